### Stepping through a past match.

replay-of = { $game } replay
replay-download = Download the record
replay-all-hands = All hands
replay-review = Review
replay-play-on = Play on
replay-play-on-help = Play on from here, as practice
replay-leave = Leave your table?
replay-leave-cost = Playing on opens a practice table, so you would miss a rematch at this one.
replay-leave-confirm = Leave and play on

## The controls

replay-dealt = The cards are dealt.
replay-back = Step back
replay-forward = Step forward
replay-play = Play
replay-pause = Pause
replay-position = Position
replay-position-of = Step { $step } of { $steps }
replay-seat = Watch from
replay-rounds =
    { $game ->
        [spades] Hand
       *[president] Round
    }
replay-steps =
    { $game ->
        [spades] Trick
       *[president] Pile
    }
replay-step =
    { $number ->
        [0] Deal
       *[other] { $game ->
            [spades] Trick { $number }
           *[president] Pile { $number }
        }
    }

## Who made a move, as the subject of a sentence, when the seat is named for somebody else

replay-mover = { $name }
replay-in-seat = { $mover } (in { $name }'s seat)

## The chart of the score

replay-chart = The score after each round
replay-start = Start
replay-unscored = No round of this match was scored.
# For a screen reader. The final total follows.
replay-totals = By round: { $totals }. In all:
replay-duplicate = In duplicate, the percentage wins.
