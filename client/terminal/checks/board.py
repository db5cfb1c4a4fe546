"""The findings on a Daily's board: each entry is held to the proof of its match."""

from collections import Counter
from collections.abc import Iterator

from client.protocol.replies import BoardRow, DailyBoard, MatchSummary
from client.terminal.checks.audited import Audited, Played

RANKED, SHARED, HELPED = "Ranked", "With friends", "With help"


def entries_of(board: DailyBoard) -> list[tuple[str, BoardRow]]:
    """Each with the name of its list."""
    lists = {RANKED: board.ranked, SHARED: board.shared, HELPED: board.helped}
    return [(name, entry) for name, entries in lists.items() for entry in entries]


class BoardCheck:
    def __init__(self, board: DailyBoard) -> None:
        self._board = board
        self._entries = Counter(entry.player for _, entry in entries_of(board))
        self._proved: set[str] = set()
        """The players whom the proofs so far name, whatever the board calls them."""

    def finding(self, listed: str, entry: BoardRow, match: MatchSummary, audited: Audited) -> str:
        who = f"{entry.name}, match {entry.match}"
        if audited.fault:
            return f"✗ {who}: {audited.fault}"
        played = _part_of(entry, match, audited)
        if played is None:
            return f"✗ {who}: the proof shows no Daily of theirs."
        faults = list(self._faults(listed, entry, played))
        self._proved.add(played.player)
        if faults:
            return f"✗ {who}: {'; '.join(faults)}."
        if played.player != entry.player:
            return f"! {who}: {played.name} played it, and the host says that they are one person."
        return f"✓ {who}: {played.score} points, {listed.lower()}."

    def _faults(self, listed: str, entry: BoardRow, played: Played) -> Iterator[str]:
        board = self._board
        if (played.game, played.day) != (board.game, board.day):
            yield f"it is the {played.game.title()} Daily of {played.day}"
        if self._entries[entry.player] > 1 or played.player in self._proved:
            yield "they are on the board more than once"
        if played.practice:
            yield "it was practice"
        if played.status != "finished" or not played.whole:
            yield "they did not finish it"
        belongs = SHARED if not played.alone else HELPED if played.helped else RANKED
        if belongs != listed:
            yield f'it belongs under "{belongs}"'
        if played.score != entry.score:
            yield f"the moves give {played.score} points, and the board shows {entry.score}"
        if listed == RANKED and entry.rank != 1 + sum(e.score > entry.score for e in board.ranked):
            yield f"its score does not give it place {entry.rank}"


def _part_of(entry: BoardRow, match: MatchSummary, audited: Audited) -> Played | None:
    """A player who has since been merged into another is found by the seat that the host names."""
    seats = [seat for seat, sitter in enumerate(match.players) if sitter.player == entry.player]
    own = (played for played in audited.played if played.player == entry.player)
    merged = (played for played in audited.played if played.seat in seats)
    return next(own, None) or next(merged, None)
