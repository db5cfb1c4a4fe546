### Par: what bots make with a match's own cards. Their $level is master or sharp.

par-bots =
    { $level ->
        [master] Masters
       *[sharp] Sharps
    }
par-is = Par is what { par-bots } make with the same cards.
par-playing =
    { $game ->
        [spades] { par-bots } are playing hand { $round } of { $rounds }…
       *[president] { par-bots } are playing round { $round } of { $rounds }…
    }
par-progress = Par worked out
# A side's names, and its percentage in duplicate.
par-share = { $name }: { $percent }

## The heads of columns

par-in-all = In all
par-made = Made

## How it is worked out

par-no-master = This host has no Master.
par-method =
    { $game ->
        [spades] { par-bots } take every seat, each seeing only its own cards. They start each hand from a level score. Bags carry over from their own play.
       *[president] { par-bots } take every seat, each seeing only its own cards. They start each round from a level score. An exchange follows from their own play.
    }
par-cut-short =
    { $game ->
        [spades] Only the first { $most } of the { $rounds } hands count.
       *[president] Only the first { $most } of the { $rounds } rounds count.
    }
par-once = They play the cards once, so a small difference means little.
par-of-night =
    { $game ->
        [spades] This is the night's own par table, which had the same deals. The percentages compare each hand with every other table, par included, and they say who won.
       *[president] This is the night's own par table, which had the same deals. The percentages compare each round with every other table, par included, and they say who won.
    }
