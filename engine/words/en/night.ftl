### A card night: a whole room plays one game, in several sittings. For each sitting a draw seats
### everyone afresh, and each table plays one match. The organiser is the person who runs it.

## The ways in

# $game is a game's title.
night-title = { $game } night
night-sign-in-to = Sign in to the { $game } night
night-sign-in = Sign in
night-look-in = Look in
night-signed-in = { $count } signed in
night-sitting-of = Sitting { $sitting } of { $sittings }
night-run-by = Run by { $name }
night-hold = Hold a card night
night-hold-help = Seat the whole room
night-hold-barred = You are in one already
night-new = New card night
night-past = Past nights

## Opening a night

night-format = Format
night-format-mixer = Mixer
night-format-pairs = Pairs
night-about-mixer = A new partner in each sitting.
night-about-pairs = People choose a partner, and keep them all night.
night-deals = Deals
night-straight = Straight
night-duplicate = Duplicate
night-about-straight = Each table has its own cards.
night-about-duplicate = Every table gets the same cards, and you are scored against whoever held yours. { night-par-players }
night-sittings = Sittings
night-sittings-help = A new draw for each.
night-rounds =
    { $game ->
        [spades] Hands
       *[president] Rounds
    }
night-rounds-help = In each sitting.
night-largest = Largest table
night-largest-help = Bots fill any gaps.
night-rules = Rules and bots
night-level-help = The level of the bots that fill empty seats.
night-playing-too = I am playing too
night-open = Open the night
night-duration =
    { $hours ->
        [0] { $minutes } min
       *[other]
            { $minutes ->
                [0] { $hours } h
               *[other] { $hours } h { $minutes } min
            }
    }
night-length = About { night-duration }
night-to-go = About { night-duration } to go

## How a night stands

night-sitting = Sitting { $sitting }
night-sitting-count =
    { $count ->
        [one] { $count } sitting
       *[other] { $count } sittings
    }
night-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
night-after =
    { $count ->
        [one] After { $count } sitting
       *[other] After { $count } sittings
    }
night-rounds-each =
    { $game ->
        [spades]
            { $count ->
                [one] { $count } hand a sitting
               *[other] { $count } hands a sitting
            }
       *[president]
            { $count ->
                [one] { $count } round a sitting
               *[other] { $count } rounds a sitting
            }
    }
night-begins-with = It begins with { $count } signed in
night-awaits-draw = Waiting for { $name } to make the draw
night-awaits-start = Waiting for { $name } to start
night-awaits-organiser = Waiting for an organiser
night-awaits-people = Waiting for someone to seat
night-drawing = Making the draw
night-starting = It starts in a moment
night-moment = One moment
night-par-playing = Par is still playing
# $tables lists the numbers of $count tables.
night-tables-playing =
    { $count ->
        [1] Table { $tables } is still playing
       *[other] Tables { $tables } are still playing
    }
night-many-playing = { $count } tables are still playing
night-won =
    { $count ->
        [0] The night has no winner
        [1] { $names } wins the night
       *[other] { $names } win the night
    }
night-many-won = { $count } people share first place
night-sitting-added = A sitting was added. The night now ends after sitting { $sittings }.
night-sitting-removed = A sitting was removed. The night now ends after sitting { $sittings }.
night-new-organiser =
    { $who ->
        [you] You are now the organiser, and start each sitting.
       *[one] { $name } is now the organiser.
    }

## Where the reader stands

night-next = What is next
night-you-are-in = You are signed in
night-you-look-in = You are looking in
night-you-play-next = You play in the next sitting
night-you-miss-this = You sit this one out
night-you-miss-next = You sit the next one out
night-last-sitting = This is the last sitting
night-if-added = You play if another is added.
night-go-to = Go to table { $table }
night-you-are-at = You are at table { $table }
# $partners and $rivals list names, and may end with night-bots.
night-you-partner = You partner { $partners }, against { $rivals }.
night-you-play = You play { $rivals }.
night-bots =
    { $count ->
        [1] a bot
       *[other] { $count } bots
    }
night-there = I am there
night-you-won = You win the night
# $place is such as "2nd".
night-you-came = You came { $place } of { $count }, with { $percent }.
night-unranked = You are not ranked, as you missed or left every sitting.
night-my-table = Back to my table
night-other-device = Your seat is kept for another of your devices. You can move it here once your match begins.
night-deal-me-in = Deal me in after all
night-play-too = Sign in, and play too
night-take-over = Take over as organiser
night-sit-this-out = Sit this one out
night-sit-next-out = Sit the next one out
night-sit-out-help = It gives you your mean score, but at most 40%. You are drawn for any after it.
night-sign-out = Sign out
night-sign-out-ask = Sign out of the night?
night-sign-out-help =
    A bot finishes any match of yours, and each sitting that you leave or miss gives at most 40%. { $organising ->
        [true] You go on organising until you hand the job on.
       *[false] You can sign in again.
    }

## Partners

night-partner-is = Your partner is { $name }.
night-partner-asked = You have asked { $name } to be your partner.
night-partner-asks = { $name } would like to be your partner.
night-partner-agree = Play with { $name }
night-partner-choose = Choose a partner
night-partner-change = Change partner
night-partner-help = A pair that has played stays together.
night-partner-rules = Newcomers who choose nobody are paired as they came, and anyone left over has a bot. If one of a pair has gone, the other can pair with someone who is alone, if both agree.
night-partner-nobody = Nobody else is without a partner just now.
night-partner-none = No partner

## The organiser's next step

night-invite-first = Have your guests scan the code.
night-draw-help = Make the draw once everyone is here.
night-make-draw = Make the draw
night-drawn = The draw is ready
night-start-help = Start once everyone has found their table.
night-start = Start sitting { $sitting }
night-yours-to-start = It is yours to start.
night-absent = Not connected: { $names }.
night-table-paused = Table { $table } is paused
night-table-waits = Table { $table } is waiting for { $names }
night-hurry-table = Hurry table { $table }
night-hurry-help = Hurrying ends any pause, and for the rest of the match a bot stands in for whoever takes over 15 seconds.

## The tables

night-draw = The draw
night-tables = Tables
night-table = Table { $table }
# Marks the reader's table.
night-yours = Yours
night-swap-mixer = Tap two people to swap them. If anyone comes or goes, the draw is made afresh.
night-swap-pairs = Tap two people to swap them, with their partners. If anyone comes or goes, the draw is made afresh.
night-repeat-mixer = { $names } have been partners before.
night-repeat-pairs = { $names } have met before.
night-round-of =
    { $game ->
        [spades] Hand { $round } of { $rounds }
       *[president] Round { $round } of { $rounds }
    }
night-table-running = Still playing
night-table-finished = Finished
night-table-abandoned = Ended early
night-paused = Paused
night-hurried = Hurried
night-waiting-for = Waiting for { $names }
night-watch-table = Watch table { $table }
night-hurry = Hurry
night-end = End
night-end-table = End table { $table }
night-end-table-ask = End table { $table } now?
night-end-table-help = It is scored on what it has finished. With nothing finished, its people miss the sitting.
night-end-table-yes = End the table
night-par-table =
    { $level ->
        [master] Par: Masters
       *[sharp] Par: Sharps
    }
night-par-players =
    { $level ->
        [master] Par is played by Masters.
       *[sharp] Par is played by Sharps, as this host has no Master.
    }
night-par-hidden = Scores stay hidden until every table has finished.

## People, and the organiser's other jobs

night-people = Signed in: { $count }
night-people-help = Tap someone to sit them out, sign them out, or hand them your job.
night-organiser = Organiser
night-with = With { $name }
night-sitting-out = Sitting out
night-away = Not connected
night-their-partner = Choose their partner
night-deal-them-in = Deal them in after all
night-deal-them-in-help = They play the next sitting.
night-sit-them-out = Sit them out once
night-sit-them-out-help = They miss the next sitting, which gives them at most 40%.
night-hand-on = Make them the organiser
night-hand-on-help = They start the sittings from then on, and only they can hand the job back.
night-hand-on-ask = Hand the night to { $name }?
night-sign-them-out = Sign them out
night-sign-them-out-help = A bot plays the rest of any match of theirs. Each sitting that they miss gives at most 40%.
night-sign-them-out-ask = Sign { $name } out?
night-sign-other-in = Sign someone in
night-sign-other-in-help = For a guest who is away from their phone.
night-all-in = Everyone whom the host knows is signed in.
night-length-of = Length of the night
night-add = Add a sitting
night-remove = Remove a sitting
night-would-end = The night would end after sitting { $sittings }.
night-go-on-help = The night goes on, and its winners are decided afresh.
night-go-on-ask = Go on with the night?
night-end-night = End the night
night-end-night-ask = End the night for everyone?
night-end-in-play = Every table stops, and is scored on what it has finished.
night-end-between = The standings so far become final.

## Results

night-standings-so-far = Standings so far
night-standings-final = Final standings
night-name = Name
night-margin = Margin
night-score-help = A score is the mean over the sittings, and the margin in points breaks a tie.
night-missed-help = A dash is a sitting that was missed, which gives at most 40%.
night-tie-help = The margin in points, on the right, breaks a tie
night-scan = Scan to sign in
night-compare = Compare the deals
night-results = Each table's result
night-going-on = Still going on
night-none = No card night has been held yet.
night-none-earlier = No earlier nights.
night-earlier = Earlier nights
# $table is night-table or night-par-table.
night-replay-of = Replay: { $table }
night-deals-of = The deals of sitting { $sitting }
night-compare-round =
    { $game ->
        [spades] Compare hand { $round }
       *[president] Compare round { $round }
    }
night-every-sitting = Every sitting
night-deal-before = The deal before
night-deal-after = The deal after
night-whose-cards = Whose cards
# Over the choice of a side, whose people are named as they sat at that one $table.
night-cards-at = { $table }: whose cards?
night-deal-margin = Margin { $margin }
# $others has the other side's points, or the mean of the other sides'.
night-deal-against =
    { $count ->
        [one] { $points } point against { $others }
       *[other] { $points } points against { $others }
    }
night-deal-help = The margin is a side's points less the mean of its opponents'. A score is the share of the other tables at which these cards had a lower margin. A tie counts half.
