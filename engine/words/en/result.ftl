### A match's result. common.ftl explains $who and $name.

# The reader's $place, such as "2nd", among $count sides.
result-place =
    { $count ->
        [2] You lose
       *[other] You came { $place } of { $count }
    }
# $points is the figure with its sign, and $count its size.
result-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
result-rank = You are number { $rank } of { $count } in this Daily.
result-unranked = Your Daily score is listed, but not ranked.
result-spent = That spent your attempt at this Daily, with no score.
result-unscored = Points do not say who won. That waits until the other tables have played these cards.
result-not-yours = You did not make most of your seat's moves, so its result is not yours.
result-loss-yours = You did not make most of your seat's moves, but its loss still counts as yours.

## What to do next

result-rematch = Rematch
# A rematch of a Daily, which does not count.
result-practise = Practise this deal
result-join = Join the next match
result-sit-out = Sit out the next match
result-leader = { $name } chooses what comes next.
result-to-night = Back to the night
# $changes is one or more of the three sentences below.
result-next = Next match: { $changes }
result-joins =
    { $who ->
        [one] { $name } joins.
       *[other] { $name } join.
    }
result-left-out =
    { $who ->
        [one] { $name } is away and left out.
       *[other] { $name } are away and left out.
    }
result-waits =
    { $who ->
        [one] { $name } waits, as there is no room.
       *[other] { $name } wait, as there is no room.
    }

## Folded away

result-take-backs =
    { $count ->
        [one] { $count } move was taken back.
       *[other] { $count } moves were taken back.
    }
result-more = More
result-another = Another game
result-see-par = See par
result-by-percent = The percentage decides: how each side did against the others who held its cards.
