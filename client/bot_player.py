"""A bot in a person's place: it takes a seat over the network and plays one match, or one night."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from typing import Any

from client.link import Shut
from client.protocol.replies import Refused
from client.protocol.requests import (
    Agree,
    Answer,
    GetNight,
    Leave,
    ListMatches,
    Name,
    Ready,
    Request,
    SignIn,
    Sit,
    TakeBack,
)
from client.session import Session
from client.verifier.rounds import typed_view
from client.witness import Witness
from engine.values import View

Chooser = Callable[[View], Awaitable[str]]

_VERDICT_SECONDS = 3
_SECOND_THOUGHTS = ("stale", "turn", "paused", "disk", "no_match", "no_table", "not_seated")


class BotPlayer:
    def __init__(
        self, session: Session, choose: Chooser, pace: float, say: Callable[[str], None]
    ) -> None:
        self.witness = Witness(session)
        self.night: int | None = None
        """The card night that it has signed in to, if it found one and no table."""
        self._session = session
        self._choose = choose
        self._pace = pace
        self._say = say

    async def play_match(self, name: str, table: int | None, check: Callable[[str], None]) -> str:
        """Returns how the match or the night ended. `check` may refuse its game. Raises Shut."""
        await self._get_in(name)
        tag = match = None
        while True:
            screen = await self._session.connected()
            if not (tag or table) and (night := self.night or _own_night(screen)):
                return await self._play_night(night, check)
            at = screen["table"]
            seated = at and at["seat"] is not None
            if tag and seated and screen["play"] and screen["play"]["tag"] == tag:
                if at["stage"] == "over":
                    await self._see_last_verdict()
                    return "abandoned" if at["abandoned"] else "finished"
            elif tag and (status := await self._status_of(match)) != "running":
                return status
            if seated and at["stage"] != "over":
                check(at["game"])
                tag, match = screen["play"] and screen["play"]["tag"], at["match"]
                await self._act(screen)
            else:
                await self._sit(table, check)

    async def _play_night(self, number: int, check: Callable[[str], None]) -> str:
        session, self.night = self._session, number
        while _own_night(screen := await session.connected()) == number:
            night, at = screen["night"], screen["table"]
            check(night["plan"]["game"])
            if at and at["seat"] is not None and at["stage"] != "over":
                await self._act(screen)
            elif not at and screen["me"]["spare"] and (own := _own_table(night)):
                await self._try(Sit(own))
            else:
                await session.until(lambda now: now is not screen)
        with suppress(TimeoutError):
            async with asyncio.timeout(_VERDICT_SECONDS):
                await self.witness.caught_up()
        report = await session.insist(GetNight(number))
        return "finished" if report["summary"]["finished"] else "going on without this bot"

    async def _get_in(self, name: str) -> None:
        session = self._session
        me = await session.until(lambda screen: screen["me"])
        if not me["admitted"]:
            raise Shut("A bot cannot knock; give it the whole invite, with the part after the #.")
        if not me["player"]:
            await session.insist(Name(name, numbered=True))

    async def _status_of(self, match: int | None) -> str:
        """Asked when the table has gone, as it does if the host restarts just after a match."""
        found = match and await self._session.insist(ListMatches(before=match + 1))
        return str(found[0]["status"]) if found else "abandoned"

    async def _sit(self, wanted: int | None, check: Callable[[str], None]) -> None:
        session = self._session
        if session.screen["table"]:
            await session.insist(Leave())
        if wanted is not None:
            for card in session.screen["lobby"]:
                if card["id"] == wanted:
                    check(card["game"])
            await session.insist(Sit(wanted))
            return
        if not _somewhere_to_play(session.screen):
            self._say("Waiting for a table with a free seat.")
        card = await session.until(lambda screen: screen["table"] or _somewhere_to_play(screen))
        check(card["game"])
        if "sittings" not in card:
            await self._try(Sit(card["id"]))
        elif await self._try(SignIn(card["id"])):
            self.night = card["id"]
            self._say(f"Signed in to card night {self.night}.")

    async def _try(self, request: Request) -> bool:
        """Someone else may have been quicker, and then it pauses before looking again."""
        try:
            await self._session.request(request)
        except Refused as refusal:
            if refusal.code == "limit":
                raise
            await asyncio.sleep(0.2)
            return False
        return True

    async def _act(self, screen: dict[str, Any]) -> None:
        session, table, play = self._session, screen["table"], screen["play"]
        seat = table["seats"][table["seat"]]
        try:
            if seat["undecided"]:
                await session.insist(Agree(date.fromisoformat(table["day"])))
            elif (question := table["question"]) and question["open"]:
                if any(one["player"] == seat["player"] for one in question["awaited"]):
                    await session.insist(Answer(question["number"], True))
            elif not play or table["paused_by"] or screen["host"]["trouble"]:
                pass
            elif seat["stood_in"]:
                await session.insist(TakeBack())
            elif table["seat"] in play["view"]["turn"]:
                pause = asyncio.sleep(self._pace)
                move, _ = await asyncio.gather(self._choose(typed_view(play["view"])), pause)
                await session.move(move, play)
            elif play["view"]["phase"] == "scored" and not seat["ready"]:
                await session.insist(Ready(play["view"]["round"]))
        except Refused as refusal:
            if refusal.code not in _SECOND_THOUGHTS:
                raise
            await asyncio.sleep(0.05)
            return
        await session.until(lambda now: now is not screen)

    async def _see_last_verdict(self) -> None:
        screen = self._session.screen
        if screen["table"] and screen["table"]["match"] and not screen["table"]["abandoned"]:
            with suppress(TimeoutError):
                async with asyncio.timeout(_VERDICT_SECONDS):
                    await self.witness.verdict_on(screen["play"]["view"]["round"])


def _own_night(screen: dict[str, Any]) -> int | None:
    night = screen["night"]
    is_in = night and night["you"]["signed_in"] and night["stage"] != "finished"
    return night["id"] if night and is_in else None


def _own_table(night: dict[str, Any]) -> int | None:
    place = night["you"]["table"]
    opened = night["progress"][place - 1 : place] if place else []
    return next((table["id"] for table in opened if table["status"] == "running"), None)


def _somewhere_to_play(screen: dict[str, Any]) -> dict[str, Any] | None:
    """A table's card, or else a night's."""
    return _open_table(screen) or next(iter(screen["nights"]), None)


def _open_table(screen: dict[str, Any]) -> dict[str, Any] | None:
    mine = (card for card in screen["lobby"] if card["mine"] and card["stage"] != "over")
    free = (card for card in screen["lobby"] if card["stage"] == "lobby" and card["bots"])
    return next(mine, None) or next(free, None)
