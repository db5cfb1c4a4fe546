"""Small pieces of English."""

from collections.abc import Callable

Words = Callable[..., str]
