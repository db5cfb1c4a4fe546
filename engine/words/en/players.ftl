### The list of a table's players.

players-title = Players

## Under a name, with dots between them

players-bot = { common-level } bot
players-idle = Idle
players-stood-in = a bot is playing
players-leads = leads the table
players-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }

## The rest

players-ask = Ask for this seat
players-waiting = Waiting for the next match: { LIST($names) }
players-unranks = If a bot plays for you, your Daily attempt is not ranked.
players-nameless = To ask for a seat, leave the table and give your name first.
# A choice of waits follows it.
players-delay = A bot stands in after
players-never = Never
players-minutes = { $count } min
players-end = End the match?
players-end-cost = Nobody wins, and it cannot be taken up again.
players-end-yes = End it
