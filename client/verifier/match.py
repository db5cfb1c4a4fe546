"""Auditing one match: its shuffle, every deal and move, every score, and its signatures."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from client.verifier import daily
from client.verifier.signed import check_signature
from engine.cards import in_deck_order
from engine.fairness import hashed
from engine.log.rows import Damaged, Row
from engine.match import causes
from engine.match.daily import bots_faced, utc_day
from engine.match.events import (
    Abandoned,
    Claimed,
    MatchEvent,
    MatchOpened,
    RoundClosed,
    SeatChanged,
    ShuffleCommitted,
    ShuffleRevealed,
    TakenBack,
)
from engine.match.reading import fold_match
from engine.match.state import Match
from engine.match.taking_back import Bar, take_back
from engine.options import DAILY
from engine.values import Dealt, Event, IllegalMove, Move
from engine.words import worded

_BARS: dict[Bar, str] = {
    "daily": "no move can be taken back in a Daily that counts",
    "turned_off": "this match does not allow a move to be taken back",
    "no_move": "the round was over, so no move could be taken back",
}


class TakeBackSeen(Struct, frozen=True):
    version: int
    player: str | None
    agreed: tuple[str, ...]


class MatchAudit:
    def __init__(
        self, key: bytes, stream: int, signature_of: Callable[[Row], bytes | None]
    ) -> None:
        self.deals = 0
        """Those that were checked against their seeds."""
        self.signatures = 0
        self.bots_moves = 0
        """Those of a Daily that were worked out again."""
        self.claims = 0
        self.take_backs: list[TakeBackSeen] = []
        self._signature_of = signature_of
        self._key = key
        self._stream = stream
        self._due: deque[Event] = deque()
        """What the rules say must come next."""
        self._chosen: list[tuple[Match, Move]] = []
        """What a Daily's bots chose, and where."""
        self._version = 1
        self._dealt_at = 0

    def follow(self, rows: Iterable[Row]) -> Iterator[Match]:
        """The match after each row, which is not taken before it is needed. Raises Damaged."""
        before = None
        try:
            for row, event, after in fold_match(self._stream, rows):
                self._version, self.last = row.version, row
                if before:
                    self._check(before, event, after, row)
                else:
                    self.first = row
                    self._check_opening(after, row)
                yield (before := after)
        except (ValueError, LookupError, OverflowError, OSError) as error:
            raise self._fault(f"it makes no sense there ({error})") from None

    def run(self, rows: Iterable[Row], now: int | None) -> Match:
        """All of it, and its bots' play. With no `now`, no clock is trusted. Raises Damaged."""
        (match,) = deque(self.follow(rows), maxlen=1)
        if self._due:
            self._version += 1
            raise self._fault(f"it is missing, and should be '{self._due[0].name}'")
        if now is not None and (early := daily.yet_to_come(match.day, now)):
            raise Damaged(self._stream, 1, early)
        for before, move in self._chosen if bots_faced(match) == match.game.daily_bots else ():
            self._version = before.version + 1
            self._refuse(daily.bot_fault(before, move))
            self.bots_moves += 1
        return match

    def _fault(self, what: str) -> Damaged:
        return Damaged(self._stream, self._version, what)

    def _refuse(self, fault: str | None) -> None:
        if fault:
            raise self._fault(fault)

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
        if match.day:
            if opened.bots is not None:
                self._check_signature(row)
            self._refuse(daily.opening_fault(match, match.day))

    def _check(self, before: Match, event: Event, after: Match, row: Row) -> None:
        if isinstance(event, Move) and (row.cause == causes.CLAIM) != bool(before.claim):
            raise self._fault("a claim's moves must be marked as such, and no others")
        if self._due:
            self._check_outcome(before, event, row)
            if before.state.in_round and not after.state.in_round:
                self._due.append(RoundClosed(after.state.round, None))
        elif before.status != "running":
            raise self._fault("it comes after the end of the match")
        elif isinstance(event, Move):
            self._check_move(before, event, row.cause)
        elif isinstance(event, Claimed):
            self._check_claim(before, event.seat)
        elif isinstance(event, Dealt):
            self._check_deal(before, event, after)
        elif isinstance(event, ShuffleCommitted | ShuffleRevealed):
            self._check_shuffle(before, event, row)
        elif isinstance(event, TakenBack):
            self._check_take_back(before, event)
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

    def _check_move(self, before: Match, move: Move, cause: str) -> None:
        game, state = before.game, before.state
        name = before.seats[move.seat].occupant.name
        try:
            own, *outcomes = game.decide(state, move.seat, move.text)
        except IllegalMove as refusal:
            why = worded(refusal.about(name)).removesuffix(".")
            raise self._fault(f"the move is illegal, as {why}") from None
        if own != move:
            raise self._fault(f"its '{move.name}' is not the one that the rules give")
        self._refuse(daily.cause_fault(before, move, cause))
        if before.day and not cause and before.seats[move.seat].occupant.level == game.daily_level:
            self._chosen.append((before, move))
        self._due.extend(outcomes)

    def _check_take_back(self, before: Match, event: TakenBack) -> None:
        """The fold has seen to it that this is the last move that can be taken back."""
        allowed = take_back(before, event.seat)
        if not isinstance(allowed, TakenBack):
            raise self._fault(_BARS[allowed])
        if event != allowed:
            raise self._fault("it does not have a yes from all the other players, and them alone")
        player = before.seats[event.seat].occupant.player
        self.take_backs.append(TakeBackSeen(self._version, player, event.agreed))

    def _check_claim(self, before: Match, seat: int) -> None:
        game, state = before.game, before.state
        if seat not in before.asked or not game.may_claim(game.view(state, seat)):
            raise self._fault("that seat could not be sure of the rest, so it could not claim")
        if not before.seats[seat].occupant.player:
            raise self._fault("a bot made this claim")
        self._due.extend(game.play_out(state, seat))
        self.claims += 1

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
