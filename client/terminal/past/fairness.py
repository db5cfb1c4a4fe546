"""The "Was this fair?" pages, for a match and for a Daily's board."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

import msgspec
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from client.protocol.names import printable
from client.protocol.replies import DailyBoard, MatchSummary, Refused
from client.terminal.pages.page import Page
from client.terminal.past.page import PastPage
from client.terminal.past.strength import open_strength
from client.terminal.ui.actions import Action
from client.terminal.ui.dialog import Dialog
from client.terminal.ui.frame import Reading, Sight
from client.terminal.ui.palette import BAD, GOLD, GOOD, MUTED
from client.verifier.examiner import Examiner
from client.verifier.findings import Examined
from client.wording import counted
from engine.words import worded

_TITLE = "Was this fair?"
_MARKS = {"✗": f"bold {BAD}", "⚠": f"bold {GOLD}", "✓": GOOD, "!": GOLD}
"""In the order in which they are shown."""
_ANSWERS = {"✗": "A check failed.", "⚠": "No check failed, but there is a warning."}
_UNPROTECTED = (
    "Whoever runs the host can read every hand. Anyone can work out a Daily's cards ahead, "
    "and nothing stops players from showing each other theirs."
)
_BOARD_CHECKS = (
    "A ticked entry has a sound proof, with this date's cards and the Daily's bots. It is that "
    "person's first attempt, is on the right list, and its moves give the score and place shown."
)


def _ticked(findings: Iterable[str]) -> Table:
    sheet = Table.grid(Column(), Column(overflow="fold"), padding=(0, 1))
    for finding in map(printable, findings):
        mark, _, words = finding.partition(" ")
        sheet.add_row(Text(mark, _MARKS[mark]), Text(words, BAD if mark == "✗" else ""))
    return sheet


class _Fairness(PastPage):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent)
        self._examiner = Examiner(self.stay.session)
        self._findings: list[str] = []
        self._passed = ""
        """The answer if no check fails. Empty until the last has been made."""
        self.load(self._check)

    @abstractmethod
    async def _check(self) -> None: ...

    def _sight(self, about: str, findings: Sequence[str], actions: Sequence[Action]) -> Sight:
        if self.trouble:
            return self.waiting(_TITLE)
        findings = sorted([*findings, *self._examiner.doubts], key=lambda f: [*_MARKS].index(f[0]))
        if findings and (worst := findings[0][0]) in _ANSWERS:
            answer = Text(_ANSWERS[worst], _MARKS[worst])
        else:
            answer = Text(self._passed, f"bold {GOOD}") if self._passed else Text("Checking…")
        unprotected = Text.assemble(("\nNot protected: ", GOLD), (_UNPROTECTED, MUTED))
        content = Group(answer, Text(f"{about}\n", MUTED), _ticked(findings), unprotected)
        scroll = Text("↑ ↓ scroll", MUTED)
        return Sight(_TITLE, Reading(type(self).__name__, content), [*actions, self.back], scroll)


class MatchFairness(_Fairness):
    def __init__(self, parent: Page, number: int) -> None:
        self._number = number
        self._match: MatchSummary | None = None
        self._examined = Examined()
        super().__init__(parent)

    async def _check(self) -> None:
        self._match = match = await self._examiner.summary(self._number)
        if not match:
            raise Refused("no_match", f"The host does not list match {self._number}.")
        if match.why_locked and match.status != "running":
            raise Refused("spoiler", worded(match.why_locked))
        self._examined = await self._examiner.examine(match)
        self._findings = list(self._examined.findings)
        self._passed = "Every check that this device can make passed."
        if match.status == "running":
            self._passed = "This match is still being played."

    def describe(self) -> Sight:
        actions = []
        if match := self._match:
            actions.append(Action("b", "Were my cards bad?", lambda: open_strength(self, match)))
        if self._examined.proof:
            actions.append(Action("s", "Save the proof", self._save))
        about = printable(self._examined.heading) or f"Match {self._number}"
        return self._sight(about, [*self._findings, *self._at_the_table()], actions)

    def _at_the_table(self) -> list[str]:
        """A proof cannot show these: they compare it with what was on this screen."""
        sound = self._examined.sound
        verdicts = self.stay.witness.verdicts_of(
            self._number, sound.match.opened.tag if sound else None
        )
        findings = [f"✗ Deal {v.round}: {v.text}" for v in verdicts if not v.ok]
        if passed := sum(verdict.ok and verdict.checked for verdict in verdicts):
            deals = counted(passed, "deal")
            findings.append(f"✓ At the table, this device checked {deals} against what it saw.")
        return findings

    def _save(self) -> None:
        names = (f"cardtable-proof-{self._number}{f'-{n}' * (n > 1)}.json" for n in count(1))
        try:
            path = next(Path.cwd() / name for name in names if not Path(name).exists())
            with path.open("xb") as file:
                file.write(msgspec.json.encode(self._examined.proof) + b"\n")
        except OSError as error:
            advice = f"{error.strerror}. It is saved in the folder where cardtable was started."
            self.app.push_screen(Dialog("The proof was not saved", Text(advice)))
            return
        text = (
            f"{printable(str(path))}\n\nIt holds this device's receipts for the match, and no "
            "secret. Anyone can check it, away from the host, with\n\n"
            f"cardtable audit --proof {path.name}"
        )
        self.app.push_screen(Dialog("The proof is saved", Text(text)))


class BoardFairness(_Fairness):
    def __init__(self, parent: Page, board: DailyBoard) -> None:
        self._board = board
        super().__init__(parent)

    async def _check(self) -> None:
        if self._board.why_locked:
            raise Refused("spoiler", f"A proof shows the cards. {worded(self._board.why_locked)}")
        self._findings = await self._examiner.examine_board(self._board.game, self._board.day)
        self._passed = "Every entry on the board passed."

    def describe(self) -> Sight:
        board = self._board
        about = f"The {self.stay.heading(board.game, '')} Daily of {board.day}. {_BOARD_CHECKS}"
        return self._sight(about, self._findings, [])
