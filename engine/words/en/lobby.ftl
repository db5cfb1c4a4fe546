### A table before its match.

lobby-leave = Leave the table
lobby-change = Change
lobby-start = Start

## Notes under the name of the rules

lobby-rounds =
    { $game ->
        [spades]
            { $rounds ->
                [one] { $rounds } hand
               *[other] { $rounds } hands
            }
       *[president]
            { $rounds ->
                [one] { $rounds } round
               *[other] { $rounds } rounds
            }
    }
lobby-target = To { $target } points
lobby-hints = Hints allowed
lobby-no-hints = No hints
lobby-no-take-backs = No take-backs
lobby-waiting = { $count } waiting for a seat

## What happens next

lobby-seated = At the table: { $names }.
lobby-bots-fill = Bots take the free seats. Tap one to change it.
lobby-full = Every seat is taken.
lobby-awaiting = Waiting for { $name } to start.
lobby-empty = Nobody is seated.
lobby-tap-free = Tap a free seat to take it.
lobby-asked = You have asked for the next free seat.
lobby-tap-away = Tap someone who is away to ask for their seat.
lobby-will-watch = Every seat is taken, so you will watch.

## A seat

lobby-seats = Seats
lobby-free = Free seat
lobby-partner = Partner
lobby-bot-plays = This bot plays unless someone sits here.
lobby-bot-level = This bot's level
lobby-sit = Sit here
lobby-swap = Swap with { $name }
lobby-move = Move to seat { $number }
lobby-unseat = Free this seat

## Starting while $count people are away

lobby-are-away =
    { $count ->
        [one] { $names } is away
       *[other] { $names } are away
    }
# Their seats would go to the people in $names, if there are any, and then to $bots bots.
lobby-instead =
    If you deal them in, play waits for them. If not, { $bots ->
        [0] { $names } will play instead.
        [one] { $names } will play instead, with a bot.
       *[other] { $names } will play instead, with { $bots } bots.
    }
lobby-bots-instead =
    If you deal them in, play waits for them. If not, { $bots ->
        [one] a bot will play instead.
       *[other] { $bots } bots will play instead.
    }
lobby-watcher-may-ask = A watcher can ask for a bot's seat.
lobby-deal-in = Deal them in
lobby-start-without = Start without them

## Starting a Daily

lobby-attempt = Use your Daily attempt?
lobby-attempt-cost =
    You get one attempt at today's Daily, and this match would be it. { $people ->
        [1] It is ranked if you take no hint and no bot plays for you.
       *[other] With friends at the table, your score is listed but not ranked.
    }
lobby-attempt-use = Use my attempt
lobby-undecided = Waiting for { $names } to agree to use their Daily attempt.
