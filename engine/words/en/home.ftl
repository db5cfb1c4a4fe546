### The home screen.

home-greeting = What shall we play, { $name }?
home-about-president = Shed your cards first, and rule the next round.
home-about-spades = Bid with a partner, then take your tricks.
home-daily-help = The same cards for everyone
home-daily-done = Played today
home-streak = { $days }-day streak

## The list of tables

home-tables = Tables
home-table = { $game } table
# $free counts the seats that a person can take.
home-stage-lobby =
    { $free ->
        [0] Full
        [one] { $free } seat free
       *[other] { $free } seats free
    }
home-stage-playing = Playing
home-stage-paused = Paused
home-stage-over = Match over
home-locked = You can watch once you have played these cards.
home-sit = Sit
home-return = Return
home-play-here = Play here
home-seat-waiting = Your seat is waiting for you.
home-seat-elsewhere = Your seat is being played on another device.
