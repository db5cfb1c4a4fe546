### Leaving a match. Each way has a name, and then what comes of it.

leave-title = Leave the match?
leave-offline = The host is out of reach, so you are still at the table.
leave-fixed = Only the organiser can end a night's table.
leave-stay = Stay
leave-keep = Keep my seat
leave-keep-alone = The match waits for you.
leave-keep-pauses = The table pauses until someone resumes it.
leave-keep-daily = You can finish your Daily attempt later.
leave-bot = A bot plays until I am back
leave-bot-kept = Play goes on.
leave-bot-open = Play goes on, and a latecomer may get your seat.
leave-bot-daily = What it scores counts as your Daily attempt.
leave-bot-night = If it makes half of your moves, you get what it scores, but at most 40%.
# "It" is the bot that plays the seat.
leave-cost = If it makes half of your moves, a loss still counts against you, and a win is not yours.
leave-go = Leave for good
leave-go-alone = The match ends, with no winner.
leave-go-bot = A bot takes your seat.
leave-end = End the match for everyone
leave-end-cost = It has no winner, and counts for nobody.
leave-ask = Ask to end the match
leave-ask-cost = If everyone agrees, it has no winner, and counts for nobody.
leave-night = Sign out of the night
leave-night-cost = A bot finishes this match, at the same cost. Each sitting that you miss gives at most 40%.
