### What a check of a deal, a match or a Daily's board found wrong.
###
### The host is the computer that runs the game. Its log lists every deal and move, and a proof is
### the signed log of one match. To shuffle, each device seals a secret number and then opens it.

fault-unreadable = The host's proof cannot be read.
fault-form = The host's proof is not in the form that a proof has.
fault-unsigned = The log is not the one that the host signed.
fault-unsigned_round = The host's signature does not cover this round's log.
fault-order = The log has steps missing, or out of order.
fault-unfinished = The log stops before the end of the match.
fault-incomplete = The round's log is incomplete.
fault-gap = This round's log does not follow on from the round before.
fault-other_match = The host's log is of another match than the one that you were shown.
fault-no_shuffle = The match is neither a Daily nor shuffled.

## The shuffle

fault-seats = The shuffle is not of this table's seats.
fault-bot_number = The host put a number of its own in a bot's seat.
fault-number = A number in the shuffle is not the one that was sealed.
fault-host_number = The host did not use the number that it had sealed.
fault-resealed = The host changed a sealed number in the shuffle.
fault-other_shuffle = The shuffle in the log is not the one that you were shown.

## The cards

fault-deal = The host dealt other cards than the shuffle gives.
fault-hand = The host gave you other cards than the shuffle gives.
fault-extra_card = Your hand held a card that the log never gave you.
fault-not_held = Someone played a card that they did not hold.
fault-other_plays = The log shows other cards played than the ones you saw.
fault-scores = The log's scores are not the ones that the cards give.

## Taking back a move, and claiming the rest of the tricks

fault-back_in_daily = A move was taken back in a Daily that counts.
fault-back_turned_off = A move was taken back in a match that does not allow it.
fault-back_too_far = The log undoes something that was not a move which could be taken back then.
fault-back_unasked = A move was taken back without a yes from all the other players.
fault-claim_marks = The moves that are marked as a claim's are not those that follow one.
fault-claim_lost = Someone claimed the rest of the tricks, and could not be sure of them.

## Receipts, which are the host's signatures that a device saved during play

fault-receipt = A receipt is damaged, or is another match's.
fault-cut = The end of the match has been cut from the log.
fault-rewritten = The log was rewritten after it was played.

## A Daily

fault-date = This Daily is not of the day on which it began.
fault-rules = It was not played under the Daily's rules.
fault-seat = It was played from another seat's cards.
fault-joined = Someone joined it after it had begun.
fault-bots = Its bots were not set to the Daily's level.
