"""What every request has, and the limits on the kinds of field that they share."""

import re
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

Number = Annotated[int, Meta(ge=0, lt=2**53)]
Seat = Annotated[int, Meta(ge=0, le=15)]
Word = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,32}\Z")]
Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Bytes32 = Annotated[bytes, Meta(min_length=32, max_length=32)]
Level = Literal["casual", "steady", "sharp", "master"]
Seconds = Annotated[int, Meta(ge=1, le=3600)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Request(Struct, frozen=True, kw_only=True, tag_field="do", tag=_snake_case):
    reply: ClassVar[object] = None
    """The type of what the host answers with. The page's types are generated from it."""

    id: Number = 0
    """Comes back in the reply."""
