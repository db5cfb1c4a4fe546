"""What a client may ask. On the wire each is a map of its fields, with its name under `do`."""

import re
from datetime import date
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from client.protocol.night import (
    USUAL_SITTINGS,
    DealComparison,
    Format,
    NightEstimate,
    NightReport,
    NightSummary,
)
from client.protocol.replies import (
    DailyBoard,
    DailyMonth,
    GameTotal,
    Lesson,
    LinkedDevice,
    MatchSummary,
    Person,
    PlayerRecord,
    Proof,
    Replay,
    Strength,
)
from client.protocol.standings import Profile, Span, Standings
from engine.bots.advice import Advice, Worth

Number = Annotated[int, Meta(ge=0, lt=2**53)]
Seat = Annotated[int, Meta(ge=0, le=15)]
Word = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,32}\Z")]
Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Bytes32 = Annotated[bytes, Meta(min_length=32, max_length=32)]
Level = Literal["casual", "steady", "sharp", "master"]
Claim = Literal["new", "me", "namesake"]
Seconds = Annotated[int, Meta(ge=1, le=3600)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Request(Struct, frozen=True, kw_only=True, tag_field="do", tag=_snake_case):
    reply: ClassVar[object] = None
    """The type of what the host answers with. The page's types are generated from it."""

    id: Number = 0
    """Comes back in the reply."""


# Getting in


class Hello(Request, frozen=True):
    """The first request, and the only one that may be first."""

    key: Bytes32
    """The device's Ed25519 public key."""
    proof: bytes
    """Its signature of `cardtable/device/1` followed by the handshake hash."""
    device: Annotated[str, Meta(max_length=60)] = ""
    """What the owner should see it listed as, such as "Safari on an iPhone"."""
    big_screen: bool = False
    """As if `BigScreen` had been sent already, so that no hand is ever shown on it."""
    asks_first: bool = False
    """No Daily attempt of its player's is to be spent until it has sent `Agree`."""
    edition: Number = 1
    """Of the rules that it knows (see `engine.editions`). It is shown nothing of a later one."""


class Ping(Request, frozen=True):
    pass


class Presence(Request, frozen=True):
    """Sent when the page is hidden or shown again, so that the others see who is away."""

    here: bool


class Name(Request, frozen=True):
    """Become a player, or change one's name. Refused with `name_taken` unless `numbered`."""

    name: str
    numbered: bool = False
    """If the name is taken, accept it with a number after it."""


class Knock(Request, frozen=True):
    """Ask the owner to let this device in, as a new player or as the one who has this name.

    The reply is the host's 32-byte nonce.
    """

    reply = bytes

    name: str
    commitment: Bytes32
    """SHA-256 of the nonce that `KnockReveal` will bring."""
    claim: Claim | None = None
    """Start with `new`. If that is refused with `name_taken`, ask the person which they are."""


class KnockReveal(Request, frozen=True):
    nonce: Bytes32


class BigScreen(Request, frozen=True):
    """Show tables to the room, and play no seat. A device with no name gets a key of its own."""

    on: bool = True


# The owner's


class Admit(Request, frozen=True):
    knock: Number
    player: Word | None = None
    """The existing player to link the device to; none makes a new one."""


class Decline(Request, frozen=True):
    knock: Number


class Remove(Request, frozen=True):
    """Shut a player's devices out, and give their seats to bots."""

    player: Word


class Unlink(Request, frozen=True):
    """Forget one device. Its player keeps their name, seats and records."""

    device: Word


class Merge(Request, frozen=True):
    """Two players are one person, who keeps the name of `into`, and both records."""

    player: Word
    into: Word


class ListDevices(Request, frozen=True):
    reply = list[LinkedDevice]


class ChangeInvite(Request, frozen=True):
    pass


# Before a match


class Setup(Struct, frozen=True):
    game: Word
    mode: Word
    options: dict[str, bool | int | Word | None] = {}
    """Only those that the mode leaves free are used."""
    level: Word = "steady"
    """A `Level`, or one of the host's `outside_bots`."""
    hints: bool = True
    day: date | None = None
    """For a Daily: an earlier date, to play it as practice."""
    rules_name: str | None = None
    """The host names House rules by their options. Of several names that fit, it prefers this."""


class SaveRules(Request, frozen=True):
    """Keep these options under a name, for everyone to pick."""

    game: Word
    name: str
    options: dict[str, bool | int | Word | None]
    replace: bool = False
    """Without it, a name that is in use is refused with `rules_exist`, if the asker may replace."""


class DeleteRules(Request, frozen=True):
    """For whoever saved them, or an owner. Tables and matches keep the name that they have."""

    game: Word
    name: str


class GetLesson(Request, frozen=True):
    """The whole of a game's first lesson."""

    reply = Lesson

    game: Word


class Open(Request, frozen=True):
    """Open a table and sit at it."""

    setup: Setup


class Sit(Request, frozen=True):
    """Take a free seat, move to one, or return to one's own. This device then plays it."""

    table: Number
    seat: Seat | None = None


class Watch(Request, frozen=True):
    """Needs no name. A device that plays a seat in the table's match returns to it instead."""

    table: Number


class Leave(Request, frozen=True):
    """Back to the list of tables. A seat in a running match stays one's own."""


class Configure(Request, frozen=True):
    """The leader's. A changed `level` applies to every bot."""

    setup: Setup


class SetLevel(Request, frozen=True):
    """The leader's."""

    seat: Seat
    level: Word


class Swap(Request, frozen=True):
    """The leader's."""

    seat: Seat
    other: Seat


class Unseat(Request, frozen=True):
    """The leader's. The player stays, to watch. In a match, only for someone who has gone."""

    seat: Seat


class Start(Request, frozen=True):
    """The leader's. After a match, it starts a rematch."""


class Reopen(Request, frozen=True):
    """The leader's. After a match, back to the table's lobby with the same people."""


class Agree(Request, frozen=True):
    """In a Daily's lobby: the player knows that starting spends their one attempt at this date."""

    day: date


class JoinNext(Request, frozen=True):
    """A watcher asks for a seat in the table's next match, or takes that back."""

    wanted: bool = True


class Commit(Request, frozen=True):
    tag: Word
    commitment: Hex32


class Reveal(Request, frozen=True):
    tag: Word
    value: Hex32


# During a match


class MakeMove(Request, frozen=True):
    """Acknowledged by `play.done` becoming `token`. Only a refusal or a repeat gets a reply."""

    token: Word
    """Random, and the same for every resend of this move."""
    tag: Word
    version: Number
    """With `tag`, from the `play` that this move answers."""
    move: str


class Ready(Request, frozen=True):
    """This round's score has been read."""

    round: Number


class Hint(Request, frozen=True):
    """What a good bot would do in this seat, and why."""

    reply = Advice


class Coach(Request, frozen=True):
    """At a coached table: what each suit of the hand is worth."""

    reply = list[Worth]


class Pause(Request, frozen=True):
    pass


class Resume(Request, frozen=True):
    pass


class Abandon(Request, frozen=True):
    """The leader's or the owner's."""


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
    """A watcher asks for a bot's seat, or for one in which a bot is standing in."""

    seat: Seat


class AnswerSeat(Request, frozen=True):
    """Any seated player answers for the table."""

    player: Word
    agree: bool


# A card night. A `player` of none means oneself, and anyone else is the organiser's to name.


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
    """In pairs: take a partner who has none or, before playing together, part."""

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


# From the log. A `match` of none means the record that this connection uploaded.


class GetProof(Request, frozen=True):
    """The proof of a finished round, or for round 0 of the finished shuffle."""

    reply = Proof

    match: Number
    round: Number
    to_abandonment: bool = False
    """Take the match's abandonment as the end of the round after its last finished one."""


class ListPeople(Request, frozen=True):
    reply = list[Person]


class ListMatches(Request, frozen=True):
    """Up to 50, newest first."""

    reply = list[MatchSummary]

    game: Word | None = None
    player: Word | None = None
    since: Number | None = None
    until: Number | None = None
    """With `since`, bounds on the start, in milliseconds since 1970."""
    before: Number | None = None
    """A match's number, to get the next page."""


class GetRecord(Request, frozen=True):
    """The match record, as JSON text."""

    reply = str

    match: Number


class Upload(Request, frozen=True):
    """The next piece, of up to 3,000 bytes, of a record file of up to 1 MB. Its first is read."""

    offset: Number
    total: Number
    data: bytes


class GetReplay(Request, frozen=True):
    """One round of a match."""

    reply = Replay

    match: Number | None
    round: Number = 1
    seat: Seat | None = None


class GetReview(Request, frozen=True):
    """Start the review of a finished match. It fills in the screen's `review`."""

    match: Number | None
    seat: Seat


class GetPar(Request, frozen=True):
    """Have a finished match's par worked out. It fills in the screen's `par`."""

    match: Number | None


class PlayOn(Request, frozen=True):
    """Open a practice table at a step of a replay, counted from 0, and sit at it."""

    match: Number | None
    round: Number
    step: Number
    seat: Seat
    level: Level = "sharp"


class GetDaily(Request, frozen=True):
    reply = DailyBoard

    game: Word
    day: date | None = None


class GetTotals(Request, frozen=True):
    """A record for each game played. They are the asker's, unless another player is named."""

    reply = list[GameTotal]

    player: Word | None = None


class GetDailyMonth(Request, frozen=True):
    """A month of the calendar that goes with a Daily record in `GetTotals`."""

    reply = DailyMonth

    game: Word
    month: date | None = None
    """Any day of it. The default is today."""
    player: Word | None = None


class GetRecords(Request, frozen=True):
    """The parts of `GetTotals`, but with a record for each date of the Daily, however many."""

    reply = list[PlayerRecord]

    player: Word | None = None


class GetStrength(Request, frozen=True):
    """How strong the asker's hands were in one match."""

    reply = Strength

    match: Number


class GetOverallStrength(Request, frozen=True):
    """The same over all their matches of a game, but for practice and a locked Daily."""

    reply = Strength

    game: Word


class ResetRecord(Request, frozen=True):
    game: Word


class GetStandings(Request, frozen=True):
    reply = Standings

    game: Word | None = None
    """The default is the game of the last match that counted."""
    span: Span = "tonight"
    season: Number | None = None
    """With the span `season`: its number, from 1. The default is the present one."""


class GetProfile(Request, frozen=True):
    """It is the asker's, unless another player is named."""

    reply = Profile

    game: Word
    player: Word | None = None


class BeginSeason(Request, frozen=True):
    """The owner's. Each match that ends from now on is in this season."""

    name: str


REQUESTS: tuple[type[Request], ...] = tuple(
    kind for kind in globals().values() if isinstance(kind, type) and Request in kind.__bases__
)
