"""A session as the pages use it: a typed screen that is safe to print, and requests in passing."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import lru_cache
from time import monotonic
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from client.link import Shut
from client.protocol.names import printable
from client.protocol.replies import Refused
from client.protocol.requests import Level, Request
from client.protocol.screen import GameInfo, Me, Question, Screen
from client.session import Session
from client.terminal.games import FACES
from client.terminal.news import news
from client.verifier.rounds import typed_view
from client.witness import Witness
from engine.option_words import mode_label
from engine.registry import GAMES

T = TypeVar("T")

_NO_PICTURES = {"faces": (), "reaction": None}
"""A terminal draws neither, so it need not read a long list or know a later host's codes."""
_READING_SECONDS = 8
_UNREADABLE = "This cardtable cannot read what the host sent; upgrade both."
_printable = lru_cache(maxsize=4096)(printable)


def scrubbed(value: Any) -> Any:
    """Plain data from the host, with every text in it made harmless."""
    if isinstance(value, str):
        return _printable(value)
    if isinstance(value, dict):
        return {scrubbed(key): scrubbed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [scrubbed(item) for item in value]
    return value


class Stay:
    def __init__(
        self,
        session: Session,
        spawn: Callable[[Coroutine[Any, Any, None]], object],
        changed: Callable[[], None],
    ) -> None:
        self.session = session
        self.witness = Witness(session)
        self.screen = Screen(Me(admitted=False))
        self.refusal = ""
        """The answer to the last request, for a few seconds, if it was no."""
        self.news = ""
        """What has just changed, for a few seconds."""
        self._news_until = self._answers_until = 0.0
        self.rules_read: object = None
        """The table, and its differences from the usual game, that the player last read of."""
        self._spawn = spawn
        self.changed = changed
        self._read_from = session.screen
        session.listeners.append(changed)
        self.witness.on_verdict = lambda verdict: changed()

    def catch_up(self) -> None:
        """Bring `screen` up to date. Raises Shut."""
        if self.session.screen is self._read_from:
            return
        self._read_from = self.session.screen
        try:
            screen = msgspec.convert(scrubbed(self._read_from | _NO_PICTURES), Screen)
            if screen.table and screen.table.game not in FACES:
                raise Shut("This cardtable does not know that table's game; upgrade it.")
            if play := screen.play:
                screen = replace(screen, play=replace(play, view=typed_view(play.view)))
        except msgspec.ValidationError:
            raise Shut(_UNREADABLE) from None
        before, asked, self.screen = self.screen, self.question, screen
        if self.question and self.question != asked:
            self._answers_until = monotonic() + self.question.seconds_left
        if told := " ".join(news(before, screen)):
            self.news, self._news_until = told, monotonic() + _READING_SECONDS

    def tick(self) -> None:
        """Called every second, for what changes with the time alone."""
        if self.news and monotonic() > self._news_until:
            self.news = ""
            self.changed()
        elif self.question:
            self.changed()

    @property
    def question(self) -> Question | None:
        """The table's, while it is open."""
        question = self.screen.table and self.screen.table.question
        return question if question and question.open else None

    @property
    def seconds_to_answer(self) -> float:
        return self._answers_until - monotonic()

    @property
    def games(self) -> dict[str, GameInfo]:
        """Those that both the host and this client can play."""
        games = self.screen.host.games if self.screen.host else ()
        return {game.name: game for game in games if game.name in FACES}

    @property
    def levels(self) -> tuple[str, ...]:
        return (*get_args(Level), *(self.screen.host.outside_bots if self.screen.host else ()))

    @property
    def signing_key(self) -> str:
        assert self.screen.host is not None
        return self.screen.host.signing_key

    async def answer(self, request: Request, kind: type[T]) -> T:
        """To a question, which is asked again if the connection drops. Raises Refused."""
        try:
            return msgspec.convert(scrubbed(await self.session.insist(request)), kind)
        except msgspec.ValidationError:
            raise Refused("unreadable", _UNREADABLE) from None

    def heading(self, game: str, mode: str, rules_name: str | None = None) -> str:
        if game not in GAMES:
            return game
        return ", ".join(filter(None, (GAMES[game].title, rules_name or mode_label(game, mode))))

    def ask(self, request: Request, then: Callable[[Any], object] | None = None) -> None:
        self.attempt(lambda: self.session.request(request), then)

    def attempt(
        self,
        work: Callable[[], Awaitable[Any]],
        then: Callable[[Any], object] | None = None,
        otherwise: Callable[[Refused], object] | None = None,
    ) -> None:
        async def see_through() -> None:
            try:
                answer = await work()
            except Refused as refusal:
                self.refusal = printable(refusal.text)
                if otherwise:
                    otherwise(refusal)
                self.changed()
                await asyncio.sleep(_READING_SECONDS)
                if self.refusal == printable(refusal.text):
                    self.refusal = ""
            else:
                if then:
                    then(scrubbed(answer))
            self.changed()

        self.refusal = ""
        self._spawn(see_through())
