### Why a file that somebody opened in the page cannot be replayed.
###
### $round is common-round, $why is a sentence from refused.ftl, and words in single quotes are
### commands.

file-other = This file is not the record of a match. Choose one that was downloaded from a replay.
file-proof = This file is a proof that a match was fair, and cannot be replayed. Open the match's record instead, or check the proof with 'cardtable audit --proof'.
file-receipts = This file holds receipts, and cannot be replayed. Open a match's record instead, or check them with 'cardtable audit --receipt'.
file-damaged = This record is damaged or cut short. Download it again, or ask for another copy.
file-other-game = This record is of a game that this host does not play.
file-newer = This record was made by a newer cardtable. Ask the host's owner to upgrade.
file-bad-rules = This record has rules that cannot be played. { $why }
file-bad-round = This record is damaged ({ $round }). Download it again, or ask for another copy.
file-illegal-move = This record breaks the rules ({ $round }, move { $move }). { $why }
