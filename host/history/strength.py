"""Were my cards bad? A person's hands in finished rounds, against what chance deals."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from math import sqrt

from msgspec import Struct
from sqlite_utils import Database

from client.protocol.replies import Band, DealtHand, Strength
from engine.cards import Hand
from engine.game import AnyGame
from engine.match.events import MatchOpened, RoundClosed, SeatChanged
from engine.match.reading import match_decoder
from engine.registry import game_at
from engine.strength import Measure, Odds, odds
from engine.values import Dealt
from engine.words import Fact
from host.history.people import BEGUN, SAT
from host.history.withheld import open_rounds

_BANDS = 5
_FEW_HANDS = 20
_TELLING = (MatchOpened.name, SeatChanged.name, Dealt.name, RoundClosed.name)


class Held(Struct, frozen=True):
    round: int
    cards: Hand
    measure: Measure

    @property
    def points(self) -> int:
        return self.measure.of(self.cards)

    @property
    def odds(self) -> Odds:
        return odds(self.measure, len(self.cards))[self.points]


def matches_of(db: Database, person: str | None, game: str) -> list[tuple[int, str | None]]:
    """Each with its Daily's date. Practice is left out, since it can repeat the same cards."""
    query = f"""SELECT DISTINCT match, day FROM {SAT} JOIN matches ON id = match
               WHERE person = :person AND game = :game AND (day IS NULL OR match IN (
                   SELECT match FROM {BEGUN} WHERE person = :person AND counted))"""
    return db.execute(query, {"person": person, "game": game}).fetchall()


def hands_of(db: Database, game: AnyGame, number: int, person: str | None) -> Iterator[Held]:
    """Those dealt to the person's seat while they sat in it, in the rounds that are over.

    A damaged deal is left out, and any other damaged event ends the match's hands.
    """
    aliases = {row[0] for row in db.execute("SELECT id FROM players WHERE person = ?", [person])}
    rows = db.execute(
        """SELECT name, schema, data FROM events
           WHERE stream = ? AND name IN (?,?,?,?) ORDER BY version""",
        [number, *_TELLING],
    )
    held: list[Held] = []
    players: list[str | None] = []
    most = open_rounds(db, number)
    for name, schema, data in rows:
        try:
            match match_decoder(game).decode(name, schema, data):
                case MatchOpened(seats=seats, rules=rules, options=options):
                    game = game_at(game.name, rules)
                    chosen = game.read_options(options)
                    measure, pack = game.measure(chosen), Counter(game.pack(chosen))
                    players = [occupant.player for occupant in seats]
                case SeatChanged(seat=seat, occupant=occupant):
                    players[seat] = occupant.player
                case Dealt(round=dealt, hands=hands) if players and Counter(chain(*hands)) == pack:
                    pairs = zip(players, hands, strict=True)
                    held = [Held(dealt, hand, measure) for who, hand in pairs if who in aliases]
                case RoundClosed(round=closed) if closed <= most:
                    yield from (hand for hand in held if hand.round == closed)
        except (ValueError, LookupError, TypeError):
            if name != Dealt.name:
                return


def strength_of(game: AnyGame, hands: list[Held], listed: bool) -> Strength:
    """With `listed`, the answer names each hand too."""
    measure = hands[0].measure if listed and hands else game.measure(game.read_options({}))
    beats = [hand.odds.beats for hand in hands]
    average = sum(beats) / len(beats) if beats else 0.5
    # Chance spreads `beats` evenly from 0 to 1, with a variance of at most 1/12.
    margin = min(0.5, 1.96 * sqrt(1 / 12 / max(1, len(beats))))
    percent, least, most = (round(100 * share) for share in (average, 0.5 - margin, 0.5 + margin))
    each = (DealtHand(hand.round, hand.points, round(100 * hand.odds.beats)) for hand in hands)
    return Strength(
        game=game.name,
        measure=tuple(map(Fact, measure.told)),
        hands=len(hands),
        each=tuple(each) if listed else (),
        bands=_bands(hands),
        average=percent,
        usual=(least, most),
        reading=_reading(len(hands), percent, least, most),
    )


def _band(found: Odds) -> int:
    return min(int(found.beats * _BANDS), _BANDS - 1)


def _bands(hands: list[Held]) -> tuple[Band, ...]:
    got = Counter(_band(hand.odds) for hand in hands)
    expected = [0.0] * _BANDS
    for kind, count in Counter((hand.measure, len(hand.cards)) for hand in hands).items():
        for found in odds(*kind).values():
            expected[_band(found)] += count * found.chance
    return tuple(Band(got[n], round(expected[n], 1)) for n in range(_BANDS))


def _reading(hands: int, average: int, least: int, most: int) -> tuple[Fact, ...]:
    if not hands:
        return (Fact("luck-no-hands"),)
    if not least <= average <= most:
        return (Fact("luck-clear", {"weaker": average < 50}),)
    leaning = Fact("luck-leaning", {"weaker": average < 50})
    verdict = Fact("luck-average") if abs(average - 50) <= 5 else leaning
    return (verdict, Fact("luck-few")) if hands < _FEW_HANDS else (verdict,)
