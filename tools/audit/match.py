"""Auditing one match: its shuffle, every deal and move, every score, and its signatures."""

from collections import deque
from collections.abc import Callable, Iterable

from client.protocol.chain import head_claim, is_signed
from engine.cards import in_deck_order
from engine.fairness import hashed
from engine.log.rows import Damaged, Head, Row
from engine.match.daily import seat_order, utc_day
from engine.match.events import (
    Abandoned,
    MatchEvent,
    MatchOpened,
    RoundClosed,
    SeatChanged,
    ShuffleCommitted,
    ShuffleRevealed,
)
from engine.match.reading import fold_match
from engine.match.state import Match
from engine.options import DAILY
from engine.values import Dealt, Event, IllegalMove, Move

# A Daily's date is read a moment before its first event is written, perhaps across midnight.
_MOMENT = 60_000
_DAY = 86_400_000


def is_signed_row(key: bytes, signature: bytes, row: Row) -> bool:
    return is_signed(key, signature, head_claim(row.stream, row.version, row.hash))


def check_signature(key: bytes, signature: bytes | None, row: Row) -> None:
    if not is_signed_row(key, signature or b"", row):
        raise Damaged(row.stream, row.version, "the host's signature of it is missing or wrong")


class MatchAudit:
    def __init__(
        self, key: bytes, stream: int, signature_of: Callable[[Row], bytes | None], now: int
    ) -> None:
        self.deals = 0
        """Those that were checked against their seeds."""
        self.signatures = 0
        self.needs_table = False
        """Whether it was opened by a host that keeps its tables in the log."""
        self._signature_of = signature_of
        self._now = now
        self._key = key
        self._stream = stream
        self._due: deque[Event] = deque()
        """What the rules say must come next."""
        self._version = 1
        self._dealt_at = 0

    def run(self, rows: Iterable[Row], first_head: str | None = None) -> tuple[Match, Head]:
        """Raises Damaged."""
        events = fold_match(self._stream, rows)
        row, _, before = next(events)
        self.needs_table = row.schema > 1
        if first_head not in (None, row.hash.hex()):
            raise self._fault("it is not the event that the host's own stream records")
        try:
            self._check_opening(before, row)
            for row, event, after in events:
                self._version = row.version
                self._check(before, event, after, row)
                before = after
        except (ValueError, LookupError, OverflowError, OSError) as error:
            raise self._fault(f"it makes no sense there ({error})") from None
        if self._due:
            self._version += 1
            raise self._fault(f"it is missing, and should be '{self._due[0].name}'")
        return before, row.head

    def _fault(self, what: str) -> Damaged:
        return Damaged(self._stream, self._version, what)

    def _check_opening(self, match: Match, row: Row) -> None:
        opened = match.opened
        if (opened.mode == DAILY) != (opened.day is not None) or bool(opened.day) == bool(
            opened.commitment
        ):
            raise self._fault("a match must have either a Daily's date or the host's commitment")
        # Anyone may have signed a proof, so its mode and its time may make no sense.
        match.game.mode(opened.mode)
        utc_day(row.at)
        if len(opened.seats) != match.state.seats:
            raise self._fault("it has another number of players than its options give")
        if opened.shared and (opened.day or not set(match.sat) <= set(opened.shared.people)):
            raise self._fault("it shares a shuffle that is not its own players'")
        if not match.day:
            return
        if opened.bots is not None:
            self._check_signature(row)
        game, bots = match.game, {seat.level for seat in opened.seats if not seat.player}
        standard = game.read_options(opened.options) == game.read_options(game.mode(DAILY).options)
        if not standard or bots - {game.daily_level}:
            raise self._fault("this Daily does not have the Daily's options and bots")
        players, day = tuple(seat.player for seat in opened.seats), match.day
        if players != seat_order(players):
            raise self._fault("its lone player has another seat's cards than everyone else had")
        # A host that could name any date could choose among thousands of deals.
        if day > utc_day(self._now + _DAY):
            raise self._fault(
                f"it is the Daily of {day}, which by this computer's clock is yet to come"
            )
        counted = set(match.sat) - set(opened.practising)
        if day > utc_day(row.at) or (counted and day < utc_day(row.at - _MOMENT)):
            raise self._fault(f"it counts as the Daily of {day}, and began on {utc_day(row.at)}")

    def _check(self, before: Match, event: Event, after: Match, row: Row) -> None:
        if self._due:
            self._check_outcome(before, event, row)
            if before.state.in_round and not after.state.in_round:
                self._due.append(RoundClosed(after.state.round, None))
        elif before.status != "running":
            raise self._fault("it comes after the end of the match")
        elif isinstance(event, Move):
            self._check_move(before, event)
        elif isinstance(event, Dealt):
            self._check_deal(before, event, after)
        elif isinstance(event, ShuffleCommitted | ShuffleRevealed):
            self._check_shuffle(before, event, row)
        elif isinstance(event, Abandoned):
            if before.state.in_round:
                self._check_seed(before, event.link)
            self._check_signature(row)
        elif isinstance(event, SeatChanged) and before.day:
            if event.occupant.player or event.occupant.level != before.game.daily_level:
                raise self._fault("a Daily's seat can go only to one of the Daily's bots")
        elif not isinstance(event, MatchEvent) or isinstance(event, RoundClosed | MatchOpened):
            raise self._fault(f"no move led to this '{event.name}'")

    def _check_outcome(self, before: Match, event: Event, row: Row) -> None:
        due = self._due.popleft()
        if (
            isinstance(due, RoundClosed)
            and isinstance(event, RoundClosed)
            and due.round == event.round
        ):
            self._check_seed(before, event.link)
            self._check_signature(row)
        elif event.name != due.name:
            raise self._fault(f"the rules give '{due.name}' here, and the log has '{event.name}'")
        elif event != due:
            raise self._fault(f"its '{event.name}' is not the one that the rules give")

    def _check_move(self, before: Match, move: Move) -> None:
        game, state = before.game, before.state
        name = before.seats[move.seat].occupant.name
        try:
            own, *outcomes = game.decide(state, move.seat, move.text)
        except IllegalMove as refusal:
            raise self._fault(f"the move is illegal, as {name} {refusal.rule}") from None
        if own != move:
            raise self._fault(f"its '{move.name}' is not the one that the rules give")
        self._due.extend(outcomes)

    def _check_deal(self, before: Match, dealt: Dealt, after: Match) -> None:
        if before.shuffling or before.state.in_round or dealt.round != before.state.round + 1:
            raise self._fault("no deal was due")
        pack = in_deck_order(before.game.pack(before.options))
        if in_deck_order(card for hand in dealt.hands for card in hand) != pack:
            raise self._fault(f"the hands are not the {len(pack)} cards")
        self._dealt_at = self._version
        self._due.extend(before.game.deal(before.state, dealt.hands)[1:])
        if before.day:
            if dealt.hands != after.hands_for(dealt.round, None):
                raise self._fault(f"these are not the cards of the Daily of {before.opened.day}")
            self.deals += 1

    def _check_shuffle(
        self, before: Match, event: ShuffleCommitted | ShuffleRevealed, row: Row
    ) -> None:
        committing, opened = isinstance(event, ShuffleCommitted), before.opened
        if not before.shuffling or committing != (before.commitments is None):
            raise self._fault("the shuffle's steps are out of order")
        if isinstance(event, ShuffleCommitted):
            offers = zip(event.commitments, opened.shufflers, strict=True)
            if any(commitment and not player for commitment, player in offers):
                raise self._fault("a bot's seat has a commitment")
            return
        names = {seat.player: seat.name for seat in opened.seats}
        parts = zip(opened.shufflers, event.values, before.commitments or (), strict=True)
        for player, value, commitment in parts:
            if value is not None and hashed(value) != commitment:
                name = names.get(player, "another table")
                raise self._fault(f"{name}'s value is not the one that was committed to")
        self._check_signature(row)

    def _check_seed(self, match: Match, link: str | None) -> None:
        if match.day:
            return
        number = match.state.round
        if link is None or hashed(link, number) != match.opened.commitment:
            raise self._fault(f"round {number}'s link is not the one that the host committed to")
        if match.state.dealt != match.hands_for(number, link):
            what = f"round {number}'s hands are not the ones that its seed gives"
            raise Damaged(self._stream, self._dealt_at, what)
        self.deals += 1

    def _check_signature(self, row: Row) -> None:
        check_signature(self._key, self._signature_of(row), row)
        self.signatures += 1
