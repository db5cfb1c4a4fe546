### The Daily: the same cards for everyone on one date.

daily-name = The Daily
daily-title = Daily { $game }
daily-today = Today's deal
daily-before = The day before
daily-after = The day after
daily-streak = Day streak
daily-best-streak = Best streak
daily-next = Next Daily

## Playing it

daily-offer = Everyone gets the same cards. Play starts your one attempt, which is ranked if you take no hint. With friends, it is listed but not ranked.
daily-earlier = An earlier day's cards can be played as practice.
daily-abandoned = Your attempt was abandoned, with no score. Another is practice.
daily-attempted = Your first attempt was the one that counts. Another is practice.
daily-play = Play
daily-practise = Practise
daily-friends = With friends
daily-carry-on = Carry on

## Its boards

daily-board = Leaderboard
daily-board-bots =
    { $version ->
        [none] Leaderboard: other bots
       *[other] Leaderboard: version { $version } bots
    }
daily-upgraded = The host was upgraded, so a place is among those who faced the same bots.
daily-nobody = Nobody is on this day's leaderboard.
daily-shared = At shared tables
daily-helped = With hints or a stand-in
daily-won = Won
daily-copy = Copy your result
# Pasted into a chat. $day is YYYY-MM-DD.
daily-share =
    cardtable Daily · { $game } · { $day }
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }{ $won ->
        [true] , won
       *[false] { "" }
    }{ $alone ->
        [true] { "" }
       *[false] , with friends
    }{ $helped ->
        [true] , with help
       *[false] { "" }
    }
daily-locked = Finish today's Daily to see its matches.
daily-locked-running = Finish your attempt to see this Daily's matches.
daily-locked-spent = Finish today's Daily as practice to see its matches.
