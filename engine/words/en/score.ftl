### Where a round's points came from.

score-failed = The deal failed its check

## President

score-points = Points
score-total = Total

## Spades

# What a player bid, and how many $tricks they won. A $bid of 0 is nil.
score-bid =
    { $bid ->
        [none] No bid, won { $tricks }
        [blind] Blind nil, won { $tricks }
        [0] Bid nil, won { $tricks }
       *[other] Bid { $bid }, won { $tricks }
    }
score-tricks =
    { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
score-made = Made { $contract }
score-missed = Missed { $contract }
# $line is one of the two above, or this one.
score-least = { $line } (the least contract)
score-ten = { $line } (ten for 200)
score-nil =
    { $made ->
        [true] Nil made
       *[false] Nil lost
    }
score-blind =
    { $made ->
        [true] Blind nil made
       *[false] Blind nil lost
    }
score-new-bags =
    { $count ->
        [one] { $count } bag
       *[other] { $count } bags
    }
score-penalty = Bag penalty
score-hand = This hand
score-bags = { $bags } of { $limit } bags
score-bags-added =
    { $old ->
        [one] { $side }: { $old } old bag and { $added } new make { $sum }.
       *[other] { $side }: { $old } old bags and { $added } new make { $sum }.
    }
score-bags-cost =
    { $bags ->
        [0] Every { $limit } cost { $cost } points, and none will carry over.
       *[other] Every { $limit } cost { $cost } points, and { $bags } will carry over.
    }
