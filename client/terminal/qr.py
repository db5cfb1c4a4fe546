"""A QR code in half blocks, two modules to a character."""

import segno


def qr_lines(link: str) -> list[str]:
    """To be drawn white on black, whatever the terminal's theme: the blocks are the light parts."""
    rows = [
        list(row) for row in segno.make(link, error="l", boost_error=False).matrix_iter(border=2)
    ]
    return [
        "".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False)
    ]
