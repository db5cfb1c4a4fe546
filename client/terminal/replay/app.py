"""The replay as a program of its own."""

from client.terminal.replay.viewer import Viewer
from client.terminal.ui.actions import Action
from client.terminal.ui.frame import FramedApp, Sight
from engine.record import Record


class ReplayApp(FramedApp[None]):
    def __init__(self, record: Record, seat: int | None) -> None:
        super().__init__()
        self._viewer = Viewer(self, record, seat, Action("q", "Quit", self.exit))

    def describe(self) -> Sight:
        return self._viewer.describe()
