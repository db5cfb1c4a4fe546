### "Were my cards bad?": the reader's hands against what chance deals.

luck-title = Were my cards bad?
luck-locked = Finish this Daily to see.
luck-not-played = You did not play in this match.
luck-more = More about your cards
luck-overall = In all your { $game } matches

## The host's reading: one of these, and perhaps luck-few after it

luck-no-hands = You have no finished hands here.
luck-average = Your cards were about average.
luck-leaning =
    { $weaker ->
        [true] Your cards were weaker than average, but within ordinary luck.
       *[false] Your cards were stronger than average, but within ordinary luck.
    }
luck-clear =
    { $weaker ->
        [true] Your cards were clearly weaker than average. Fair deals stray this far from it at most one time in 20.
       *[false] Your cards were clearly stronger than average. Fair deals stray this far from it at most one time in 20.
    }
luck-few = A few hands prove little.

## The charts. $share, $average, $least and $most are percentages.

luck-each = The share of all hands that yours beats. The line is average.
luck-under = <{ $share }
luck-each-spoken = strength { $points }, better than { $share } of hands
luck-band =
    { $band ->
        [0] Very weak
        [1] Weak
        [2] Middling
        [3] Strong
       *[4] Very strong
    }
luck-spread = How many of your hands were of each kind. The lines are what chance gives.
luck-spread-spoken =
    { $hands ->
        [one] { $hands } hand, where chance gives { $expected }
       *[other] { $hands } hands, where chance gives { $expected }
    }
# $hands is at least 2.
luck-range = On average yours beat { $average } of hands. Over { $hands } deals, anything from { $least } to { $most } is ordinary luck.

## How a hand's strength is counted. Those that apply stand side by side.

luck-measured = The host measures each hand as it was dealt.
luck-president = Before the exchange, a jack counts 1, a queen 2, a king 3, an ace 4 and a two 8, and a pair adds 8, three of a kind 16 and four 24.
luck-decks = Each further card of a rank adds 8.
luck-jokers = A joker counts 12.
luck-spades = A jack counts 1, a queen 2, a king 3 and an ace 4, and each spade counts 3 more.
luck-trumps = Each trump above the ace counts 8 in all.
