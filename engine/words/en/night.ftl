### A card night: a whole room plays one game, in several sittings. For each sitting a draw seats
### everyone afresh, and each table plays one match. The organiser is the person who runs it.

## The ways in

# $game is a game's title.
night-title = { $game } night
night-sign-in-to = Sign in to the { $game } night
night-sign-in = Sign in
night-look-in = Look in
night-return = Return
night-signed-in = { $count } signed in
night-sitting-of = Sitting { $sitting } of { $sittings }
night-run-by = Run by { $name }
night-hold = Hold a card night
night-hold-help = Seat the whole room
night-hold-barred = You are in one already
night-new = New card night
night-past = Past nights
