"""The findings on a Daily's board, which is held to the signed log of every attempt at it."""

from collections.abc import Iterator, Mapping

from client.protocol.replies import LONGEST_BOARD, BoardRow, DailyBoard
from client.verifier.findings import Examined
from client.verifier.report import Attempt, report_on
from engine.words import say

RANKED, SHARED, HELPED = "ranked", "shared", "helped"
_LABELS = {RANKED: "ranked", SHARED: "with friends", HELPED: "with help"}


def entries_of(board: DailyBoard) -> list[tuple[str, BoardRow]]:
    """Each with the name of its list."""
    lists = {RANKED: board.ranked, SHARED: board.shared, HELPED: board.helped}
    return [(name, entry) for name, entries in lists.items() for entry in entries]


def _list_of(attempt: Attempt) -> str:
    return SHARED if not attempt.alone else HELPED if attempt.helped else RANKED


def _earns_a_place(attempt: Attempt) -> bool:
    return attempt.status == "finished" and attempt.whole and not attempt.practice


class BoardCheck:
    def __init__(
        self,
        board: DailyBoard,
        matches: Mapping[int, Examined],
        finished: set[int],
        people: set[str],
    ) -> None:
        """`finished`: before the board was read. A player not among `people` has been merged."""
        self._matches, self._finished, self._people = matches, finished, people
        self._entries = entries_of(board)
        self._attempts = [
            attempt
            for match in matches.values()
            if match.sound
            for attempt in report_on(match.sound.match, match.sound.audit, board.day).played
            if attempt.game == board.game
        ]

    def findings(self) -> Iterator[str]:
        unplaced = list(self._attempts)
        for listed, entry in self._entries:
            who, examined = f"{entry.name}, match {entry.match}", self._matches.get(entry.match)
            found = examined.findings if examined else ()
            troubles = [finding for finding in found if finding[0] in "✗⚠"]
            yield from (f"{trouble[0]} {who}: {trouble[2:]}" for trouble in troubles)
            if examined and examined.is_early:
                yield f"! {who}: {say('fair-early')}"
            if attempt := self._attempt_of(entry, unplaced):
                unplaced.remove(attempt)
                yield self._finding(who, listed, entry, attempt)
            elif not examined:
                yield f"⚠ {entry.name}: {say('finding-unshown', match=entry.match)}"
            elif not troubles:
                yield f"✗ Match {entry.match}: {say('finding-no-log', name=entry.name)}"
        for attempt in filter(_earns_a_place, unplaced):
            yield from self._left_off(attempt)
        known = {a.match for a in self._attempts if a.status == "finished"}
        for number in sorted(self._finished - known - {entry.match for _, entry in self._entries}):
            marks = {finding[0] for finding in self._matches[number].findings}
            mark = "⚠" if "⚠" in marks and "✗" not in marks else "✗"
            yield f"{mark} {say('finding-other-log', match=number)}"
        yield f"! {say('finding-hidden-why')}"

    def _attempt_of(self, entry: BoardRow, unplaced: list[Attempt]) -> Attempt | None:
        """A merged player's id is in no entry, so theirs is told by its score."""
        at_table = [a for a in unplaced if a.match == entry.match and a.status == "finished"]
        theirs = (a for a in at_table if a.player == entry.player or a.player not in self._people)
        return min(
            theirs, key=lambda a: (a.player != entry.player, a.score != entry.score), default=None
        )

    def _finding(self, who: str, listed: str, entry: BoardRow, attempt: Attempt) -> str:
        if faults := list(self._faults(listed, entry, attempt)):
            return f"✗ Match {entry.match}: {' '.join(faults)}"
        if (attempt.player, attempt.name) != (entry.player, entry.name):
            return f"! {who}: {attempt.name} played it, and the host says that they are one person."
        return f"✓ {who}: {attempt.score} points, {_LABELS[listed]}."

    def _faults(self, listed: str, entry: BoardRow, attempt: Attempt) -> Iterator[str]:
        earlier = {a.player for a in self._attempts if a.match < entry.match}
        if not _earns_a_place(attempt) or earlier & {attempt.player, entry.player}:
            yield say("finding-not-first", name=entry.name)
        if sum(other.player == entry.player for _, other in self._entries) > 1:
            yield say("finding-twice", name=entry.name)
        if _list_of(attempt) != listed:
            yield say("finding-wrong-list", name=entry.name, list=_list_of(attempt))
        if attempt.bots != entry.bots:
            yield say("finding-other-bots", name=entry.name)
        if attempt.score != entry.score:
            yield say(
                "finding-wrong-score", name=entry.name, shown=entry.score, counted=attempt.score
            )
        elif attempt.won != entry.won:
            yield say("finding-wrong-win", name=entry.name)
        rivals = (e for name, e in self._entries if name == RANKED and e.bots == entry.bots)
        if entry.rank != (
            1 + sum(e.score > entry.score for e in rivals) if listed == RANKED else None
        ):
            yield say("finding-wrong-place", name=entry.name)

    def _left_off(self, attempt: Attempt) -> Iterator[str]:
        shown = [(e.bots or 0, e.score) for name, e in self._entries if name == _list_of(attempt)]
        fell_off = len(shown) == LONGEST_BOARD and (attempt.bots or 0, attempt.score) <= shown[-1]
        if fell_off or attempt.match not in self._finished:
            return
        earlier = (a for a in self._attempts if a.match < attempt.match)
        if any({a.player, attempt.player} - self._people for a in earlier):
            yield f"! {attempt.name} is left off, which joining two players into one can cause."
        else:
            yield f"✗ {say('finding-left-off', name=attempt.name)}"
