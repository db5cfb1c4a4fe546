### The big screen: a television that the whole room looks at.

screen-sideboard = Score and invite
screen-scan = Scan to join
screen-leave = Leave the big screen
