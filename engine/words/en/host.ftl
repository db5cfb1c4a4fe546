### What the host reports of itself and its bots. Words in single quotes are commands.

# Why writing failed, in brackets in a sentence. $error is the system's own name for it.
host-cause =
    { $error ->
        [SQLITE_FULL] the disk is full
        [ENOSPC] the disk is full
        [SQLITE_BUSY] another program is using the database
        [SQLITE_READONLY] it is read-only
        [EROFS] it is read-only
        [EACCES] permission is denied
       *[other] { $error }
    }
# numba is a library's name.
host-needs-numba = { $level } needs numba, which is left out where it has no build for the computer and its Python; Sharp is the strongest level without it.
host-par-stopped = Par's worker stopped; try again.
host-review-stopped = The review's worker stopped; try again.
host-review-no-files = The host has too many files and connections open to review now; try again later.

## Copies of the database

# $why is one of the sentences that follow.
host-no-copy = No automatic copy was made. { $why }
host-copy-no-file = This host's database is not in a file.
host-copy-no-room = The disk is too full for a copy in { $folder }; free some space.
# $error is host-cause.
host-copy-unwritable = Cannot write { $place } ({ $error }); check it.
host-copy-unreadable = The database { $path } is gone, or is no longer this host's; check it.
host-copy-damaged = The database { $path } is damaged; restore a backup with 'cardtable restore'.
# $made is a date and a time.
host-copy-restore = The database { $path } is damaged; restore its newest good copy, of { $made }, with '{ $command }'.

## Somebody else's program that plays a seat. $bot is its name.

host-bot-gone = The bot { $bot } is no longer on this host, so Sharp is playing for it.
host-bot-too_many = The bot { $bot } could not be started, since the host runs too many already, so Sharp is playing for it.
host-bot-not_started = The bot { $bot } could not be started, so Sharp is playing for it.
host-bot-silent = The bot { $bot } gave no answer within { $seconds } s, so Sharp is playing for it.
host-bot-stopped = The bot { $bot } stopped, so Sharp is playing for it.
host-bot-no_move = The bot { $bot } answered with something that is not a move, so Sharp is playing for it.
host-bot-illegal = The bot { $bot } chose an illegal move, so Sharp is playing for it.
