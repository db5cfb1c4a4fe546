"""What the table needs to know of a game. A face words and draws a view, and decides nothing."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from rich.console import RenderableType
from rich.text import Text

from client.terminal.table.canvas import Canvas
from client.terminal.table.scene import Scene
from client.terminal.wording import Names
from engine.cards import Card, Hand
from engine.values import View

ViewT = TypeVar("ViewT", bound=View)


class Face(ABC, Generic[ViewT]):
    bout_word: str
    """What a round is made of: a trick or a pile."""
    rules: str

    @abstractmethod
    def bout(self, view: ViewT) -> int:
        """The trick or pile being played, from 1; 0 before the first."""

    @abstractmethod
    def draw_felt(self, felt: Canvas, scene: Scene, view: ViewT) -> None:
        """Everything on the felt but the seats."""

    @abstractmethod
    def seat_details(self, view: ViewT, seat: int) -> list[tuple[Text, Text]]:
        """The left and right of each line under a seat's name."""

    @abstractmethod
    def prompt(self, view: ViewT, names: Names, move: str | None) -> str:
        """What is asked of a seat that has legal moves, given the one that it has chosen."""

    @abstractmethod
    def why_not(self, view: ViewT, code: str) -> str: ...

    @abstractmethod
    def pick(self, view: ViewT, chosen: Hand, card: Card) -> Hand:
        """What is chosen after a press on a card that may go."""

    @abstractmethod
    def move_for(self, view: ViewT, chosen: Hand) -> str | None:
        """The move that these cards make, if `legal` allows one."""

    @abstractmethod
    def ending(self, view: ViewT, names: Names) -> Text:
        """One line on how a finished round ended, since its score covers the cards."""

    @abstractmethod
    def look_back(self, view: ViewT, names: Names) -> RenderableType:
        """The last trick or pile, and whatever else a player may look at again."""

    @abstractmethod
    def score_sheet(self, view: ViewT, names: Names) -> RenderableType:
        """The last finished round, with each point explained."""

    def gathers(self, view: ViewT) -> bool:
        """Whether the move is put together card by card."""
        return False

    def gauges(self, view: ViewT) -> tuple[float, ...]:
        """For each card of the hand, its strength from 0 to 1."""
        return ()

    def arranged(self, view: ViewT, hand: Hand) -> Hand:
        """An open hand in the order in which its holder sees it."""
        return hand

    def unseen(self, view: ViewT) -> int:
        """How many of the seat's own cards lie face down."""
        return 0

    def first_word(self, words: tuple[str, ...]) -> str:
        """Where the cursor starts among moves that are not cards."""
        return words[0]

    def word_key(self, word: str) -> str:
        """What to type for a move that is not cards: its number, or else its first letter."""
        last = word.split()[-1]
        return last if last.isdigit() else word[0]
