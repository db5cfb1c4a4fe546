"""The standings, as a snapshot of the database gives them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from client.protocol.refusals import Refusal
from client.protocol.standings import Placing, Profile, Season, Span, Standings
from engine.bots.anchors import ANCHORS
from engine.log.streams import HOST_STREAM
from engine.registry import GAMES
from host.domain.standings.outcomes import Finish, Outcome
from host.domain.standings.placings import NightWinners, placings, tonight
from host.domain.standings.profiles import best_partner, closest_rival, friends_of, rating_points
from host.domain.standings.ratings import Rated, rated
from host.history.nights import night_winners
from host.log.rows import read_head

_RATED = """
    SELECT match, game, started, closed, night, began, player, counts_for, level, side, won, score
    FROM matches AS m JOIN results ON match = m.id LEFT JOIN night_tables AS t ON t.id = table_id
    WHERE score IS NOT NULL AND day IS NULL ORDER BY closed, seat
"""


class Ledger(Struct, frozen=True):
    """All that the standings are drawn from. It is the same for everyone who asks."""

    version: tuple[int, int] = (0, 0)
    """That of the host's stream, and how many of the nights' tables have ended."""
    matches: Sequence[Rated] = ()
    """In the order in which they ended."""
    names: dict[str, str] = {}
    person_of: dict[str, str] = {}
    seasons: dict[int, Season] = {}
    """By the version at which each began, oldest first."""
    winners: NightWinners = {}

    def standings(self, game: str | None, span: Span, season: int | None = None) -> Standings:
        """With no game named, that of the last match. With no season, the present one."""
        game = game or (self.matches[-1].outcome.game if self.matches else next(iter(GAMES)))
        matches, number = self.matches, None
        if span == "tonight":
            matches = tonight(matches)
        elif span == "season" and (self.seasons or season is not None):
            number = max(one.number for one in self.seasons.values()) if season is None else season
            matches = self._in_season(number)
        rows = placings(_of_game(game, matches), self.names, self.winners, by_rating=span == "all")
        latest = max((match.outcome.started for match in matches), default=None)
        nights = (match.outcome.night for match in reversed(matches) if span == "tonight")
        night, seasons = next(filter(None, nights), None), tuple(self.seasons.values())
        return Standings(game, span, rows, latest, number, seasons, night)

    def since(self, game: str, start: float) -> tuple[Placing, ...]:
        matches = [match for match in self.matches if match.outcome.started >= start]
        return placings(_of_game(game, matches), self.names, self.winners, by_rating=False)

    def profile(self, game: str, player: str) -> Profile:
        if (person := self.person_of.get(player)) is None:
            raise Refusal.NO_PLAYER()
        own = [match for match in _of_game(game, self.matches) if person in match.shown]
        friends = friends_of(person, (match.outcome.seats for match in own), self.names)
        all_time = self.standings(game, "all").rows
        return Profile(
            game=game,
            player=person,
            name=self.names[person],
            placing=next((row for row in all_time if row.player == person), None),
            ratings=rating_points(person, own),
            partner=best_partner(friends),
            rival=closest_rival(friends),
            anchors=ANCHORS.get(game, {}),
        )

    def _in_season(self, number: int) -> list[Rated]:
        began = next((at for at, season in self.seasons.items() if season.number == number), None)
        if began is None:
            raise Refusal.NO_SEASON(season=number)
        ended = next((at for at in self.seasons if at > began), inf)
        return [match for match in self.matches if began < match.outcome.closed < ended]


def _of_game(game: str, matches: Sequence[Rated]) -> list[Rated]:
    return [match for match in matches if match.outcome.game == game]


def read_ledger(db: Database, earlier: Ledger | None = None) -> Ledger:
    """Rating a long history takes seconds, so what still holds of an `earlier` one is kept."""
    ledger = _rate(db, earlier)
    # A night ends after its last table, and a merge can change who won it.
    known = dict(earlier.winners) if earlier and earlier.person_of == ledger.person_of else {}
    nights = {night for match in ledger.matches if (night := match.outcome.night)}
    return replace(ledger, winners=known | night_winners(db, nights - set(known)))


def _rate(db: Database, earlier: Ledger | None) -> Ledger:
    ended = db.execute("SELECT count(*) FROM night_tables WHERE ended").fetchone()[0]
    version = (read_head(db, HOST_STREAM).version, ended)
    if earlier and earlier.version == version:
        return earlier
    players = db.execute("SELECT id, name, person FROM players").fetchall()
    person_of = {player: person for player, _, person in players}
    matches = tuple(rated(_outcomes(db, person_of), earlier.matches if earlier else ()))
    names = {player: name for player, name, _ in players}
    return Ledger(version, matches, names, person_of, _seasons(db, matches))


def _seasons(db: Database, matches: Sequence[Rated]) -> dict[int, Season]:
    rows = db.execute(
        """SELECT version, seasons.name, at FROM seasons JOIN events USING (version)
           WHERE stream = ? ORDER BY version""",
        [HOST_STREAM],
    ).fetchall()
    seasons = {began: Season(n, name, at) for n, (began, name, at) in enumerate(rows, 1)}
    if rows and matches and matches[0].outcome.closed < rows[0][0]:
        return {0: Season(0, None, matches[0].outcome.started)} | seasons
    return seasons


def _outcomes(db: Database, person_of: dict[str, str]) -> Iterator[Outcome]:
    """A night's, and those in which two people began or have a result, with resets marked."""
    resets = {(who, game): at for who, game, at in db.execute("SELECT * FROM resets")}
    for (_, game, started, closed, night), rows in groupby(
        db.execute(_RATED), itemgetter(slice(5))
    ):
        seats, hidden = [], []
        people: set[str] = set()
        for *_, began, player, counts_for, level, side, won, score in rows:
            people.update(person_of[who] for who in (began, player) if who)
            person = person_of.get(counts_for)
            seats.append(Finish(person, level, side, bool(won), score))
            if person and closed < max(resets.get((who, game), 0) for who in (counts_for, person)):
                hidden.append(person)
        if (night or len(people) > 1) and any(seat.player for seat in seats):
            yield Outcome(game, started, closed, tuple(seats), tuple(hidden), night)
