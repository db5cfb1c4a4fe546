### A device's settings.

settings-rename = Rename
settings-theme = Theme
settings-theme-auto = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-large-print = Large print
settings-large-print-help = Cards with big indices and strong contrast.
settings-four-colour = Four-colour suits
settings-four-colour-help = Blue diamonds and green clubs.
settings-sound = Sounds
settings-buzz = Buzz on my turn

## Each game's switch for making a move when there is no other

settings-forced-president = Pass automatically
settings-forced-president-help = In President, when nothing can be played. It also leads your last card, unless that is a joker.
settings-forced-spades = Play a forced card
settings-forced-spades-help = In Spades, when only one card can be played.
