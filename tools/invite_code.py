"""A link and its QR code, as the terminal shows them."""

from collections.abc import Sequence
from itertools import zip_longest

import click

SCAN = ("Friends on this network scan this", "code, or open the link below it.")


def with_code(link: str, beside: Sequence[str]) -> str:
    """The code and its link fill an 80×24 terminal, so the words go beside the code."""
    from client.terminal.qr import qr_lines

    lines = [
        # Explicit colours, since a camera needs dark on light whatever the terminal's theme.
        click.style(line, fg="bright_white", bg="black") + f"  {words}".rstrip()
        for line, words in zip_longest(qr_lines(link), ["", *beside], fillvalue="")
    ]
    return "\n".join([*lines, link])
