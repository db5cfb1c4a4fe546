"""The findings on one match: the audit of its proof, and what only this device can add."""

from collections.abc import Iterator

from client.keyring import Keyring
from client.proof import ProofFile
from client.protocol.screen import Shuffle
from client.terminal.checks.proofs import Examined
from client.terminal.wording import counted
from client.verifying import Unfair, check_own_part
from client.witness import Verdict

_OWN_PART = "✓ This device's own number is in the shuffle, so nobody could choose the cards."
_NO_PART = (
    "! This device added no number to this shuffle, or no longer remembers it. So it cannot know "
    "that the numbers are really those of the people named: only their own devices can tell."
)


def findings_on(examined: Examined, keyring: Keyring) -> Iterator[str]:
    if examined.audited.fault or not examined.proof:
        yield f"✗ {examined.audited.fault}"
        return
    yield from examined.audited.lines
    yield from _own_part(examined.proof, keyring)


def _own_part(proof: ProofFile, keyring: Keyring) -> Iterator[str]:
    events = {event.name: event.data for event in proof.events}
    if "shuffle_revealed" not in events:
        return
    opened = events["match_opened"]
    tag = (opened.get("shared") or opened)["tag"]
    pledge = keyring.pledge(tag)
    try:
        check_own_part(events, pledge, keyring.awaited(tag))
    except Unfair as reason:
        yield f"✗ This device had a seat, but {reason}, so others could have chosen the cards."
    except LookupError:
        yield "✗ The seat that this device had is not in the host's account of the match."
    else:
        yield _OWN_PART if pledge else _NO_PART


def findings_on_the_shuffle(
    shuffle: Shuffle | None, warning: str | None, keyring: Keyring
) -> Iterator[str]:
    """For a match that is still being played, and so has no proof yet."""
    if warning:
        yield f"✗ {warning}"
    elif shuffle and shuffle.step == "done":
        # Only a finished round shows that the cards came from these numbers.
        own = "✓ This device's own number is among those that the host shows for the shuffle."
        yield own if keyring.pledge(shuffle.tag) else _NO_PART


def findings_at_the_table(verdicts: dict[int, Verdict]) -> Iterator[str]:
    """A proof cannot show these: they compare it with what was on this screen."""
    if passed := sum(verdict.ok for verdict in verdicts.values()):
        deals = counted(passed, "deal")
        yield f"✓ At the table, this device checked {deals} against the cards that it was shown."
    yield from (f"✗ Deal {v.round}: {v.text}" for v in verdicts.values() if not v.ok)
