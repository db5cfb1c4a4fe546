"""The "Was this fair?" pages, for a match and for a Daily's board."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from client.proof import ProofFile
from client.protocol.names import printable
from client.protocol.replies import DailyBoard, MatchSummary, Refused
from client.terminal.checks.board import BoardCheck, entries_of
from client.terminal.checks.match import findings_at_the_table, findings_on, findings_on_the_shuffle
from client.terminal.checks.proofs import Examiner, save
from client.terminal.pages.page import Page
from client.terminal.past.page import PastPage
from client.terminal.past.strength import StrengthPage
from client.terminal.ui.actions import Action
from client.terminal.ui.dialog import Dialog
from client.terminal.ui.frame import Reading, Sight
from client.terminal.ui.palette import BAD, GOLD, GOOD, MUTED

_TITLE = "Was this fair?"
_MARKS = {"✓": GOOD, "✗": f"bold {BAD}", "!": GOLD}
_UNPROTECTED = (
    "Whoever runs the host can read every hand. Anyone can work out a Daily's cards ahead, "
    "and nothing stops players from showing each other theirs."
)
_BOARD_CHECKS = (
    "A ticked entry has a sound proof, with this date's cards and the Daily's bots. It is that "
    "person's only entry, is on the right list, and its moves give the score shown."
)
_BOARD_DOUBT = "! No proof shows that nobody was left off, or played before under another name."


def _ticked(findings: Iterable[str]) -> Table:
    sheet = Table.grid(Column(), Column(overflow="fold"), padding=(0, 1))
    for finding in map(printable, findings):
        mark, _, words = finding.partition(" ")
        sheet.add_row(Text(mark, _MARKS[mark]), Text(words, BAD if mark == "✗" else ""))
    return sheet


class _Fairness(PastPage):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent)
        self._examiner = Examiner(self.stay)
        self._findings: list[str] = []
        self._passed = ""
        """The answer if no check fails. Empty until the last has been made."""
        self.load(self._check)

    @abstractmethod
    async def _check(self) -> None: ...

    def _sight(self, about: str, findings: Sequence[str], actions: Sequence[Action]) -> Sight:
        if self.trouble:
            return self.waiting(_TITLE)
        findings = sorted([*findings, *self._examiner.doubts], key=lambda f: "✗✓!".index(f[0]))
        if any(finding.startswith("✗") for finding in findings):
            answer = Text("A check failed.", _MARKS["✗"])
        else:
            answer = Text(self._passed, f"bold {GOOD}") if self._passed else Text("Checking…")
        unprotected = Text.assemble(("\nNot protected: ", GOLD), (_UNPROTECTED, MUTED))
        content = Group(answer, Text(f"{about}\n", MUTED), _ticked(findings), unprotected)
        scroll = Text("↑ ↓ scroll", MUTED)
        return Sight(_TITLE, Reading(type(self).__name__, content), [*actions, self.back], scroll)


class MatchFairness(_Fairness):
    def __init__(self, parent: Page, number: int) -> None:
        self._number = number
        self._about = f"Match {number}"
        self._match: MatchSummary | None = None
        self._proof: ProofFile | None = None
        super().__init__(parent)

    async def _check(self) -> None:
        self._match = match = await self._examiner.summary(self._number)
        if match.status == "running":
            self._findings = [
                "! The whole match can be checked, and its proof saved, once it ends."
            ]
            self._passed = "This match is still being played."
            return
        if match.locked:
            raise Refused("spoiler", match.why_locked or "This match cannot be seen yet.")
        examined = await self._examiner.examine(match)
        self._findings = list(findings_on(examined, self.stay.session.keyring))
        self._about = printable(examined.audited.heading) or self._about
        self._proof, self._passed = examined.proof, "Every check that this device can make passed."

    def describe(self) -> Sight:
        actions = []
        if match := self._match:
            actions.append(
                Action("b", "Were my cards bad?", lambda: StrengthPage(self, match).open())
            )
        if self._proof:
            actions.append(Action("s", "Save the proof", self._save))
        return self._sight(self._about, [*self._findings, *self._at_the_table()], actions)

    def _at_the_table(self) -> list[str]:
        witness, table = self.stay.witness, self.stay.screen.table
        findings = list(findings_at_the_table(witness.verdicts_of(self._number)))
        if (
            self._match
            and self._match.status == "running"
            and table
            and table.match == self._number
        ):
            findings += findings_on_the_shuffle(
                table.shuffle, witness.warning, self.stay.session.keyring
            )
        return findings

    def _save(self) -> None:
        assert self._proof is not None
        try:
            path = save(self._proof, Path.cwd())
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
            raise Refused("spoiler", f"A proof shows the cards. {self._board.why_locked}")
        check, examiner, audits = BoardCheck(self._board), self._examiner, {}
        for listed, entry in entries_of(self._board):
            try:
                match = await examiner.summary(entry.match)
            except Refused as refusal:
                self._findings.append(f"✗ {entry.name}: {refusal.text}")
                continue
            if match.id not in audits:
                audits[match.id] = (await examiner.examine(match)).audited
            self._findings.append(check.finding(listed, entry, match, audits[match.id]))
            self.stay.changed()
        self._findings.append(_BOARD_DOUBT)
        self._passed = "Every entry on the board passed."

    def describe(self) -> Sight:
        board = self._board
        about = f"The {self.stay.heading(board.game, '')} Daily of {board.day}. {_BOARD_CHECKS}"
        return self._sight(about, self._findings, [])
