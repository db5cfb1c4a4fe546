"""Faces and reactions."""

from msgspec import Struct

from client.protocol import requests as ask
from host.runtime.connection import Connection
from host.runtime.people.faces import Faces
from host.runtime.tables.reactions import Reactions
from host.runtime.tables.registry import Tables


class Company(Struct, frozen=True):
    faces: Faces
    reactions: Reactions
    tables: Tables

    async def choose_face(self, connection: Connection, request: ask.ChooseFace) -> None:
        await self.faces.choose(connection, request.face)

    async def react(self, connection: Connection, request: ask.React) -> None:
        self.reactions.send(self.tables.runner_at(connection).table, connection, request.reaction)
