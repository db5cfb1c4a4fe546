### The list of past matches.

past-title = Past matches
past-all-games = All
past-player = Player
past-anyone = Anyone
past-date = Date
past-none = No matches here.
past-no-more = No more matches here.
past-earlier = Earlier matches
past-locked = These cards cannot be seen yet.

## How a match went. $who is the reader (you), or the bot that played for them (stand_in).

past-won =
    { $who ->
        [you] You won
       *[stand_in] Your stand-in won
    }
past-lost =
    { $who ->
        [you] You lost
       *[stand_in] Your stand-in lost
    }
# $place is from 2 to 10.
past-placed =
    { $who ->
        [you] You came
       *[stand_in] Your stand-in came
    } { $place ->
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    } of { $sides }
past-winners = { $names } won
past-bots-won =
    { $count ->
        [one] A bot won
       *[other] Bots won
    }
past-draw = A draw
past-finished = Finished
past-running = Still being played
past-abandoned = Abandoned

## Under a large score

# $score is the other side's: "70 to 60".
past-against = to { $score }
past-each = each
past-points =
    { $count ->
        [one] point
       *[other] points
    }

## What kind of match it was

past-par = Par table
past-practice = Daily practice
past-practising = Practice for { $names }
past-bots = Bots

## A record file

past-open-file = Open a record file
past-file-large = That file is over 1 MB; save the one match by itself.
past-file-empty = That file is empty.
past-file-gone = Open the record file again, from Past matches.
