### The table of people.

standings-title = Standings
standings-span = Span
standings-tonight = Tonight
standings-season = Season
standings-all = All time
standings-last-evening = The last evening was on { $date }.
standings-none = No matches yet. One counts if two or more people play it.
standings-others = Everyone else
standings-night = The card night
standings-night-so-far = The card night so far
standings-fold = Wins and ratings
standings-wins-tonight = Wins tonight
standings-spreadsheet = Download for a spreadsheet

## Its columns, which must be narrow, and the note beneath

standings-wins = Wins
standings-rating = Rating
# Wins, of so many matches.
standings-of = { $wins } of { $matches }
standings-nights =
    { $count ->
        [one] { $count } night won
       *[other] { $count } nights won
    }
standings-ranked =
    { $span ->
        [all] Ranked by rating.
       *[other] Ranked by wins, then score.
    }
standings-key = Score is the share of opponents beaten. Tap a name for more.
standings-provisional = A rating with ? is provisional.

## Seasons

standings-no-season = No season has begun, so every match counts.
# The matches before the first season.
standings-before = Before { $season }
standings-from =
    { $season ->
        [0] Matches from { $date }
       *[other] Season from { $date }
    }
standings-new = Begin a new season
standings-new-cost = Every game's season starts again from nothing, and this cannot be undone. Ratings carry on, and earlier seasons can still be read.
standings-new-name = Its name
standings-begin = Begin
