"""The request for a first lesson, which is the same for everyone and changes nothing."""

from functools import cache

from client.protocol import requests as ask
from client.protocol.patch import diff
from client.protocol.replies import Lesson, LessonStep
from engine.game import AnyGame
from engine.lessons import moments
from engine.lessons.script import PLAYERS
from engine.words import worded
from host.domain.config import known_game
from host.runtime.connection import Connection


async def get_lesson(connection: Connection, request: ask.GetLesson) -> Lesson:
    return _lesson(known_game(request.game))


@cache
def _lesson(game: AnyGame) -> Lesson:
    steps, previous = [], None
    for moment in moments(game):
        patch, say = diff(previous, moment.view), worded(moment.line) if moment.line else ""
        steps.append(LessonStep(patch, moment.facts, moment.line, say, moment.move))
        previous = moment.view
    return Lesson(PLAYERS, tuple(steps))
