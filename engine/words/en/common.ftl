### Words that many screens use.
###
### A message about people has their $name, and $who they are: the reader (you), the reader with
### others (us), somebody else (one), or several others (them).

common-you = You
common-game-president = President
common-game-spades = Spades
# An outside bot has the name that its host gave it.
common-level =
    { $level ->
        [casual] Casual
        [steady] Steady
        [sharp] Sharp
        [master] Master
       *[outside] { $level }
    }
common-round =
    { $game ->
        [spades] Hand { $round }
       *[president] Round { $round }
    }
