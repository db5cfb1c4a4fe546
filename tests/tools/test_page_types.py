from enum import Enum
from typing import Literal

import pytest
from msgspec import Struct, defstruct

from client.protocol.requests import Request
from tools.page_types import COMMAND, WEB, TypeScriptFile, generated


def test_the_pages_types_are_those_of_the_python_structs():
    stale = [
        path.relative_to(WEB).as_posix()
        for path, text in generated().items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    assert not stale, f"Run `uv run {COMMAND}`, and commit what it writes."


class Colour(Enum):
    RED = "red"
    BLACK = "black"


@pytest.mark.parametrize(
    ("python", "typescript"),
    [
        (bytes | None, "Uint8Array | null"),
        (int | float, "number"),
        (tuple[int | None, ...], "readonly (number | null)[]"),
        (list[tuple[int, str]], "readonly (readonly [number, string])[]"),
        (dict[str, Literal["a", "b"]], 'Record<string, "a" | "b">'),
        (Colour, '"red" | "black"'),
    ],
)
def test_a_type_is_spelt_as_it_arrives_over_the_wire(python, typescript):
    assert TypeScriptFile("any.ts").add(python) == typescript


class Prize(Struct, tag="prize"):
    points: int = 0


class Claim(Request, frozen=True):
    reply = list[Prize]

    seat: int
    loudly: bool = False


def test_a_new_request_brings_its_reply_and_only_what_is_sent_may_lack_a_field():
    answered = TypeScriptFile("protocol/replies.ts")
    answered.add(Claim.reply)
    asked = TypeScriptFile("protocol/requests.ts", [answered], sends=True)
    asked.add_requests([Claim])

    assert 'export interface Prize {\n  type: "prize";\n  points: number;\n}' in answered.text()
    assert 'import type { Prize } from "./replies.ts";' in asked.text()
    entry = "claim: { fields: { seat: number; loudly?: boolean }; reply: readonly Prize[] };"
    assert entry in asked.text()


def test_two_structs_of_one_name_are_refused_since_typescript_would_merge_them():
    with pytest.raises(TypeError, match="the Prize of both"):
        TypeScriptFile("any.ts").add(tuple[Prize, defstruct("Prize", ["cup"])])
