### The list of checks on "Was this fair?". A message that ends in -why stands in small print under
### the one before it. fault.ftl explains the terms.

## What a match passed

finding-signed = The host signed its log
finding-signed-why = The log lists every deal and move. A signature is a mark that only the host can make, and it fits one exact log.
finding-shuffle = Nobody changed their secret number
finding-daily = It had the Daily's date, rules and bots
finding-day-cards = The cards are the day's cards
finding-deals = The cards came from the shuffle
finding-deals-why =
    { $count ->
        [one] This device worked out the deal for itself, and got the same cards.
       *[other] This device worked out { $count } deals for itself, and got the same cards.
    }
finding-taken-back =
    { $count ->
        [one] The move that was taken back was allowed to be
       *[other] The { $count } moves that were taken back were allowed to be
    }
finding-taken-back-why = The log keeps the moves that were undone. Who said yes is the host's word.
finding-claims = Whoever claimed the rest of the tricks did take them
finding-cards = Everyone played only cards that they held
finding-scores = The scores follow from the cards played
finding-kept = Nothing was rewritten afterwards
finding-part-kept = The part that this device has receipts for was not rewritten
finding-kept-why = During play, this device saved receipts: the host's signatures on the log so far. The log still fits them, which a changed one would not.
finding-own = Your secret number was in the shuffle
finding-own-why = Nobody could choose the cards without knowing it, not even the host. This page sent it only after all were sealed.
finding-seen = The cards on your screen were those in the log
finding-listed = Past matches shows the same result as the log

## What it failed

finding-mislisted = Past matches shows another result than the signed log.
# $listed and $logged are each a finding-result.
finding-mislisted-why = It shows { $listed }. The log has { $logged }.
# $game is a game's title or a finding-daily-of, $names is a list, and $scores is like "3 / 5".
finding-result =
    { $status ->
        [finished] { $game }, won by { $names }, scores { $scores }
        [drawn] { $game }, won by nobody, scores { $scores }
        [abandoned] { $game }, abandoned, scores { $scores }
       *[running] { $game }, still being played, scores { $scores }
    }
finding-daily-of = Daily { $game } of { $day }
finding-cut = A part of this match is gone

## What a device cannot know

finding-chosen = Whether anyone could choose the cards
finding-no-note = This device has no note of taking part in the shuffle. It notes its last { $count } matches.
# $why is a sentence on this device's part. $names lists the $count others who took part.
finding-chosen-why =
    { $count ->
        [0] { $why } No guest's number is in the shuffle, so the host could have.
        [one] { $why } { $names } took part. To choose the cards, the host would have had to learn their secret number beforehand.
       *[other] { $why } { $names } took part. To choose the cards, the host would have had to learn all their secret numbers beforehand.
    }
finding-unopened = Why { $name }'s number was left out
finding-unopened-why = It was sealed, but never opened. A lost connection does that. So could a host, to choose between two deals.
finding-rest = The rest of the match
finding-rest-why = Cards stay secret until everyone who gets them has played them.
finding-abandoned = Why it was abandoned
finding-abandoned-why = A host can end a match whose cards it dislikes.
finding-real = Whether this is the match that was really played
finding-real-why = This device has no receipt for it: a signature of the host's, saved during play. So it would not notice if the host had made up another match. A device with a receipt would.
finding-legal = Whether every move was allowed
# A command follows.
finding-legal-why = This page does not check rules of play, such as whose turn it was. To check those too, download a match's proof and run:
finding-bots = Whether the bots played as well as usual
finding-bots-why = This page sees only the level that they were set to. The audit of a proof works out each of their moves again, if it has the same version of the bots.
finding-day = Whether this is that day's Daily

## What a Daily's board passed

finding-board-cards = Everyone got the day's cards, rules and bots
finding-board-once = Each is a first attempt, and counts once
finding-board-lists = Everyone is on the right list
finding-board-scores = Each score and place follows from the moves
finding-board-whole = Among the matches that the host lists, no finished first attempt is left off

## What it failed

finding-not-first = { $name }'s match was not a first attempt, played to its end.
finding-twice = { $name } is on the board more than once.
finding-wrong-list =
    { $list ->
        [shared] { $name } is on the wrong list, having played with other people.
        [helped] { $name } is on the wrong list, having played alone, with hints or a stand-in.
       *[ranked] { $name } is on the wrong list, having played alone, with no help.
    }
finding-other-bots = { $name } played against another version of the bots.
finding-wrong-score = The board gives { $name } { $shown } points, but the moves give { $counted }.
finding-wrong-win = The board is wrong about whether { $name } won.
finding-wrong-place = { $name } is in the wrong place for that score.
finding-no-log = No log shows { $name } finishing this Daily.
finding-left-off = { $name } finished, but is left off.
finding-other-log = Match { $match } is listed as this Daily, and has no sound log of it.
# $fault is a sentence from fault.ftl.
finding-match-failed = Match { $match } failed a check. { $fault }
finding-unshown = The host would not show its log of match { $match }.

## What a device cannot know of it

finding-renamed = Whether { $name } is the { $played } who played
finding-renamed-why = People can change their names, and the owner can join two players into one.
finding-merged = Why { $name } is left off
finding-merged-why = The owner has joined two players into one, and then only the earlier attempt counts.
finding-hidden = Whether the host hides a match
finding-hidden-why = Only a device with a receipt for a match would notice if the host hid it.
