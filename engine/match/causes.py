"""A move's `cause` in the log, which says who made it.

a token          the person in the seat. It has letters, digits, `_` and `-` alone
empty            the bot that the seat names
bot:LEVEL        another level, which moved in that bot's place
bot:LEVEL/N      in a Daily, version N of that level, where the match began with another
claim:           nobody: it is one of the moves that play out a claim
"""

_BOT = "bot:"
CLAIM = "claim:"


def is_token(cause: str) -> bool:
    return bool(cause) and not cause.startswith((_BOT, CLAIM))


def other_bot(level: str, version: int | None = None) -> str:
    return f"{_BOT}{level}" if version is None else f"{_BOT}{level}/{version}"


def level_in(cause: str) -> str:
    """Of another bot."""
    return cause.removeprefix(_BOT).partition("/")[0]
