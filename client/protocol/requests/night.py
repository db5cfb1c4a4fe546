"""A card night. A `player` of none means oneself; anyone else is the organiser's to name."""

from msgspec import Struct

from client.protocol.night import (
    USUAL_SITTINGS,
    DealComparison,
    Format,
    NightEstimate,
    NightReport,
    NightSummary,
)
from client.protocol.requests.base import Number, Request, Word
from client.protocol.requests.lobby import Setup


class NightSetup(Struct, frozen=True):
    setup: Setup
    """The rules and the bots' level. The night sets its own `rounds`, `seats` and `decks`."""
    format: Format = "mixer"
    duplicate: bool = False
    sittings: Number = USUAL_SITTINGS
    rounds: Number | None = None
    """In each sitting. The default is the game's."""
    largest: Number | None = None
    """The most seats at a table, where the game leaves a choice."""


class EstimateNight(Request, frozen=True):
    """It is refused as `OpenNight` would be, if the setup makes no sense."""

    reply = NightEstimate

    night: NightSetup


class OpenNight(Request, frozen=True):
    """Become its organiser. The reply is its number."""

    reply = int

    night: NightSetup
    playing: bool = True
    """Whether to sign in as well."""


class FollowNight(Request, frozen=True):
    """Be shown a night without signing in, or with none put away one that is not one's own."""

    night: Number | None


class SignIn(Request, frozen=True):
    """It takes effect at the next sitting. Whoever left a match that still runs returns to it."""

    night: Number
    player: Word | None = None


class SignOut(Request, frozen=True):
    """A bot plays the rest of their match."""

    night: Number
    player: Word | None = None


class SitOut(Request, frozen=True):
    """Miss the next sitting that starts, and stay signed in."""

    night: Number
    out: bool = True
    player: Word | None = None


class PairUp(Request, frozen=True):
    """In pairs: take a partner who is alone, or part. After a partner has gone, both must ask."""

    night: Number
    partner: Word | None
    player: Word | None = None


class TakeOver(Request, frozen=True):
    """Take the job of an organiser who has been gone for some minutes."""

    night: Number


class MakeDraw(Request, frozen=True):
    """The organiser's, like those below. Later draws are made unasked."""

    night: Number


class SwapPeople(Request, frozen=True):
    """In the draw. In pairs, their partners go with them."""

    night: Number
    player: Word
    other: Word


class StartSitting(Request, frozen=True):
    """Open the draw's tables, and take everyone to theirs."""

    night: Number


class HurryTable(Request, frozen=True):
    """End its pause, and let a bot stand in for whoever keeps it waiting."""

    night: Number
    table: Number
    """Its number in the draw."""


class EndTable(Request, frozen=True):
    """It is scored on its finished rounds."""

    night: Number
    table: Number


class AddSitting(Request, frozen=True):
    """A night that is over, and is still on show, goes on for one more."""

    night: Number


class RemoveSitting(Request, frozen=True):
    """The last, unless it is the one that is being drawn or played."""

    night: Number


class EndNight(Request, frozen=True):
    """Any tables that are still playing are ended, and scored on their finished rounds."""

    night: Number


class HandOn(Request, frozen=True):
    """Make someone who is signed in the organiser."""

    night: Number
    player: Word


class ListNights(Request, frozen=True):
    """Up to 20, newest first."""

    reply = list[NightSummary]

    before: Number | None = None
    """A night's number, to get the next page."""


class GetNight(Request, frozen=True):
    reply = NightReport

    night: Number


class CompareDeal(Request, frozen=True):
    """One round of a duplicate sitting, once every table has played it."""

    reply = DealComparison

    night: Number
    sitting: Number
    round: Number
