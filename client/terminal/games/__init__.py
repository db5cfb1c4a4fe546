"""Each game's face, by the name that the engine gives it."""

from typing import Any

from client.terminal.games.face import Face
from client.terminal.games.president import PresidentFace
from client.terminal.games.spades import SpadesFace

FACES: dict[str, Face[Any]] = {
    "president": PresidentFace(),
    "spades": SpadesFace(),
}
