"""What a crash prints. People paste it into bug reports, so it holds no value of the program's."""

from traceback import format_tb


def crash_report(error: BaseException) -> str:
    """Where it happened. Its variables, and its message too, could hold a key, invite or hand."""
    stack = "".join(format_tb(error.__traceback__))
    plea = f"Please report this bug: {type(error).__name__}."
    return f"Traceback (most recent call last):\n{stack}{plea}"
