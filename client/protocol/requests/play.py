"""During a match."""

from client.protocol.company import Reaction
from client.protocol.requests.base import Hex32, Number, Request, Seat, Seconds, Word
from engine.bots.advice import Advice, Worth


class Commit(Request, frozen=True):
    tag: Word
    commitment: Hex32


class Reveal(Request, frozen=True):
    tag: Word
    value: Hex32


class MakeMove(Request, frozen=True):
    """Acknowledged by `play.done` becoming `token`. Only a refusal or a repeat gets a reply."""

    token: Word
    """Random, and the same for every resend of this move."""
    tag: Word
    version: Number
    """With `tag`, from the `play` that this move answers."""
    move: str


class ClaimRest(Request, frozen=True):
    """Take the rest of the round, while `play.may_claim` offers it. A repeat changes nothing."""

    tag: Word
    version: Number
    """With `tag`, from the `play` that made the offer."""


class Ready(Request, frozen=True):
    """This round's score has been read."""

    round: Number


class Hint(Request, frozen=True):
    """What a good bot would do in this seat, and why."""

    reply = Advice


class Coach(Request, frozen=True):
    """At a coached table: what each suit of the hand is worth."""

    reply = list[Worth]


class React(Request, frozen=True):
    """Show it at one's own seat, to everyone who is at the table just now."""

    reaction: Reaction


class Pause(Request, frozen=True):
    pass


class Resume(Request, frozen=True):
    pass


class Abandon(Request, frozen=True):
    """Ask the table to end the match. An owner who has never had a seat in it need not ask."""


class Undo(Request, frozen=True):
    """Take back one's last move, or ask the table to allow it. The reply waits for no answer."""

    version: Number | None = None
    tag: Word | None = None
    """With `version`, from the `play` on show. With them, a repeat changes nothing."""


class Answer(Request, frozen=True):
    """To the table's open `question`."""

    question: Number
    yes: bool


class StandIn(Request, frozen=True):
    """Let a bot play for oneself, or for someone who is away or idle."""

    seat: Seat


class AutoStandIn(Request, frozen=True):
    """Let a bot stand in for whoever keeps the table waiting this long; none turns it off."""

    after: Seconds | None


class TakeBack(Request, frozen=True):
    """End a bot's standing in. Returning from away, or making a move, does so too."""


class GiveUp(Request, frozen=True):
    """Leave one's seat to a bot for good. The last person to do so abandons the match."""


class AskSeat(Request, frozen=True):
    """A watcher asks for a seat that a bot is playing, or whose player is away."""

    seat: Seat


class AnswerSeat(Request, frozen=True):
    """Any seated player answers for the table."""

    player: Word
    agree: bool
