### A table during its match. common.ftl explains $who and $name.

table-take-a-seat = Take a seat
table-shuffling = Shuffling
table-no-cards = No cards were dealt
table-practice-lost = Practice is not stored, and that table has closed.

## The menu

table-scores = Scores
table-pause = Pause
table-speed = Speed
table-speed-name =
    { $speed ->
        [relaxed] Relaxed
        [fast] Fast
       *[normal] Normal
    }
table-speed-is =
    { $speed ->
        [relaxed] Relaxed play
        [fast] Fast play
       *[normal] Normal speed
    }
# $game is the game's name.
table-help = How to play { $game }
table-recall =
    { $game ->
        [spades] Last trick
       *[president] Cards played
    }

## While nobody can move

table-paused = { $name } paused the table
table-resume = Resume
table-next-round =
    { $game ->
        [spades] Next hand
       *[president] Next round
    }
# $name lists the $count people who are still reading the score.
table-waiting =
    { $count ->
        [0] Dealing
       *[other] Waiting for { $name }
    }

## How a match ended

table-wins =
    { $who ->
        [one] { $name } wins
       *[other] { $name } win
    }
table-draw = It is a draw
table-ended = { $name } ended the match
table-abandoned = The match was abandoned
table-finished = Your table has finished
table-attempts-lost =
    { $who ->
        [one] { $name } loses the one attempt at this Daily, with no score.
       *[other] { $name } lose the one attempt at this Daily, with no score.
    }

## Seats

table-stand-in = Let a bot play
table-take-back = Take back my seat
table-request = Request for a seat
# $held says who has the seat: the reader, a bot, or a person whose name is $holder.
table-wants-seat =
    { $held ->
        [you] { $name } asks for your seat. You would lose it.
        [bot] { $name } asks to take over from { $holder }, a bot.
        [standIn] { $name } asks for { $holder }'s seat, where a bot is standing in. { $holder } would lose it.
       *[away] { $name } asks for { $holder }'s seat. { $holder } is away, and would lose it.
    }
table-whose-result = Its result goes to whoever makes most of its moves.
table-agree = Agree
table-your-seat = Your seat
table-no-seat =
    { $notice ->
        [declined] The table said no to your request for a seat.
        [freed] The table's leader freed your seat.
        [handed_on] While you were not playing, the table gave your seat to someone else.
        [absent] You were away, so the table went on without you.
       *[taken] Somebody is playing the seat that you asked for.
    }
table-just-watch = Just watch
table-find-seat = Find a seat

## A question to the table

table-question = Question to the table
table-undo = Take back my move
table-took-back =
    { $who ->
        [you] You took back a move.
       *[one] { $name } took back a move.
    }
table-asks-undo =
    { $who ->
        [you] You ask to take back { table-move }.
       *[one] { $name } asks to take back { table-move }.
    }
table-move =
    { $verb ->
        [play] { CARDS($cards) }
        [pass] a pass
        [bid] a bid of { $bid }
        [nil] a bid of nil
       *[none] a move
    }
table-asks-end =
    { $who ->
        [you] You ask to end the match, with no winner.
       *[one] { $name } asks to end the match, with no winner.
    }
table-awaited =
    { $who ->
        [you] Play waits for you. Silence is a no.
        [us] { $name } have yet to answer. Silence is a no.
       *[other] Play waits for { $name }. Silence is a no.
    }
table-seconds = { $count } s
table-withdraw = Withdraw
table-withdrew =
    { $who ->
        [you] You withdrew the question.
       *[one] { $name } withdrew the question.
    }
table-said-no =
    { $who ->
        [you] You said no.
       *[one] { $name } said no.
    }
table-silent =
    { $who ->
        [you] You did not answer in time.
       *[other] { $name } did not answer in time.
    }
table-asker-left =
    { $who ->
        [you] You asked, and then left.
       *[one] { $name } asked, and then left.
    }

## Before something takes a Daily attempt off the leaderboard

table-unranked = Your Daily score would still be listed, but not ranked.
table-hint-ask = Take a hint?
table-hint-yes = Take the hint
table-bot-ask = Let a bot play for you?
table-bot-yes = Let it play
table-delay-ask = Let a bot stand in by itself?
table-delay-cost = It would step in whenever you took that long over a move. { table-unranked }
table-delay-yes = Let it stand in
