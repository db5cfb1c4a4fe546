"""Requests about the past. None of them shows a live round, or spoils today's Daily."""

import asyncio
import json

from msgspec import structs

from client.protocol import requests as ask
from client.protocol.names import printable
from client.protocol.replies import DailyBoard, MatchSummary, PlayerRecord, Proof, Refused, Replay
from client.protocol.screen import Review
from engine.record import BadRecord
from engine.record_file import read_records
from host.desks.desk import HEAVY, Desk, answers
from host.history.daily import daily_board, is_locked, locked_refusal
from host.history.matches import (
    Past,
    find_match,
    kept_seat,
    list_matches,
    load_past,
    past_of,
    proof_of,
)
from host.history.records import player_records
from host.history.replays import check_seat, position_at, replay_of
from host.history.review import decisions_of, run_review
from host.log.events import RecordReset
from host.log.recording import record_for_host
from host.tables.room import Room
from host.tables.seating import Plan, known_game
from host.visitor import Visitor

_PAGE = 50


def _read_upload(data: bytes, most_rounds: int) -> Past:
    line, record = next(read_records([data]))
    if isinstance(record, BadRecord):
        raise Refused("bad_record", printable(f"Line {line}: {record.sentence()}"))
    if record.state.round > most_rounds:
        raise Refused("limit", f"The page opens up to {most_rounds} rounds; use cardtable replay.")
    names = tuple(printable(name[:60]) for name in record.players)
    return past_of(structs.replace(record, players=names))


class Archive(Desk):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._uploads: dict[Visitor, bytearray | Past] = {}
        self._reviews: dict[Visitor, asyncio.Task[object]] = {}

    def farewell(self, visitor: Visitor) -> None:
        self._uploads.pop(visitor, None)
        self._stop_review(visitor)

    def _stop_review(self, visitor: Visitor) -> None:
        if review := self._reviews.pop(visitor, None):
            review.cancel()

    def _is_locked(self, visitor: Visitor, match: MatchSummary) -> bool:
        return is_locked(self.services, visitor.me.player, match.game, match.day)

    def _past(self, visitor: Visitor, number: int | None) -> Past:
        if number is None:
            upload = self._uploads.get(visitor)
            if not isinstance(upload, Past):
                raise Refused("no_upload", "The host no longer has that record; open it again.")
            return upload
        if self._is_locked(visitor, find_match(self.services.db, number)):
            raise locked_refusal()
        return load_past(self.services.db, number)

    @answers(ask.GetProof, cost=10)
    async def get_proof(self, visitor: Visitor, request: ask.GetProof) -> Proof:
        match, player = find_match(self.services.db, request.match), visitor.me.player
        if self._is_locked(visitor, match) and not kept_seat(self.services.db, match.id, player):
            raise locked_refusal()
        return proof_of(self.services.db, request.match, request.round)

    @answers(ask.ListMatches, cost=10)
    async def list_matches(self, visitor: Visitor, request: ask.ListMatches) -> list[MatchSummary]:
        matches = list_matches(self.services.db, request, _PAGE)
        return [structs.replace(m, locked=self._is_locked(visitor, m)) for m in matches]

    @answers(ask.GetRecord, cost=HEAVY)
    async def get_record(self, visitor: Visitor, request: ask.GetRecord) -> str:
        return json.dumps(self._past(visitor, request.match).written(), ensure_ascii=False)

    @answers(ask.Upload)
    async def upload(self, visitor: Visitor, request: ask.Upload) -> None:
        limits = self.services.limits
        data = self._uploads.pop(visitor, None)
        if request.total > limits.upload_bytes:
            size = f"{limits.upload_bytes // 10**6} MB"
            raise Refused("limit", f"The page opens files of up to {size}; use cardtable replay.")
        if request.offset == 0:
            data = bytearray()
        if not isinstance(data, bytearray) or len(data) != request.offset:
            raise Refused("no_upload", "Part of the file was lost on the way; open it again.")
        data += request.data
        upload: bytearray | Past = data
        if len(data) >= request.total:
            upload = await self.services.thinkers.aside(
                _read_upload, bytes(data), limits.upload_rounds
            )
        if len(self._uploads) >= limits.uploads:
            del self._uploads[next(iter(self._uploads))]
        self._uploads[visitor] = upload

    @answers(ask.GetReplay, cost=HEAVY)
    async def get_replay(self, visitor: Visitor, request: ask.GetReplay) -> Replay:
        past = self._past(visitor, request.match)
        return await self.services.thinkers.aside(replay_of, past, request.round, request.seat)

    @answers(ask.GetReview, cost=HEAVY)
    async def get_review(self, visitor: Visitor, request: ask.GetReview) -> None:
        record, thinkers = self._past(visitor, request.match).record, self.services.thinkers
        check_seat(record, request.seat)
        if record.state.phase != "finished":
            raise Refused("live", "Only a finished match can be reviewed.")
        decisions = await thinkers.aside(decisions_of, record, request.seat)
        self._stop_review(visitor)
        if sum(not task.done() for task in self._reviews.values()) >= self.services.limits.reviews:
            raise Refused("limit", "The host is busy with other reviews; try again in a minute.")
        review = Review(request.match, request.seat, 0, len(decisions), ())
        visitor.show(review=review)
        self._reviews[visitor] = self.services.spawn(
            run_review(thinkers, visitor, review, decisions)
        )

    @answers(ask.PlayOn, cost=HEAVY)
    async def play_on(self, visitor: Visitor, request: ask.PlayOn) -> None:
        player, record = visitor.player(), self._past(visitor, request.match).record
        check_seat(record, request.seat)
        position = await self.services.thinkers.aside(
            position_at, record, request.round, request.step
        )
        options = structs.asdict(record.options)
        mode = record.game.mode_for(options)
        plan = Plan(record.game, mode, options, request.level, hints=True, stored=False)
        table = self.room.open(plan, player)
        table.seating.sit(player, request.seat)
        async with table.lock:
            await self.room.start(table, position)
            self.room.bring(visitor, table)

    @answers(ask.GetDaily, cost=5)
    async def get_daily(self, visitor: Visitor, request: ask.GetDaily) -> DailyBoard:
        game, today = known_game(request.game), self.services.around.today()
        return daily_board(self.services.db, visitor.me.player, game, request.day or today, today)

    @answers(ask.GetRecords, cost=HEAVY)
    async def get_records(self, visitor: Visitor, request: ask.GetRecords) -> list[PlayerRecord]:
        return player_records(self.services.db, request.player or visitor.player())

    @answers(ask.ResetRecord, cost=HEAVY)
    async def reset_record(self, visitor: Visitor, request: ask.ResetRecord) -> None:
        reset, log = RecordReset(visitor.player(), known_game(request.game).name), self.services.log
        await log.write(lambda: record_for_host(log, reset))
