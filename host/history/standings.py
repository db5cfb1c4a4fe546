"""The standings, as a snapshot of the database gives them."""

from collections.abc import Iterator, Sequence
from math import inf

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from client.protocol.refusals import Refusal
from client.protocol.standings import Placing, Profile, Season, Span, Standings
from engine.bots.anchors import ANCHORS
from engine.log.streams import HOST_STREAM
from engine.registry import GAMES
from host.domain.standings.outcomes import Finish, Outcome
from host.domain.standings.placings import placings, tonight
from host.domain.standings.profiles import best_partner, closest_rival, rating_points
from host.domain.standings.ratings import Rated, rated
from host.history.withheld import WITHHELD
from host.log.rows import read_head

_SEATS = msgspec.json.Decoder(tuple[Finish, ...])


class Ledger(Struct, frozen=True):
    """All that the standings are drawn from. It is the same for everyone who asks."""

    version: int = 0
    """Of the host's stream, which has an event for all that can change the rest."""
    matches: Sequence[Rated] = ()
    """In the order in which they ended."""
    names: dict[str, str] = {}
    person_of: dict[str, str] = {}
    seasons: dict[int, Season] = {}
    """By the version at which each began, oldest first."""

    def standings(self, game: str | None, span: Span, season: int | None = None) -> Standings:
        """With no game named, that of the last match. With no season, the present one."""
        game = game or (self.matches[-1].outcome.game if self.matches else next(iter(GAMES)))
        matches, number = self.matches, None
        if span == "tonight":
            matches = tonight(matches)
        elif span == "season" and (self.seasons or season is not None):
            number = len(self.seasons) if season is None else season
            matches = self._in_season(number)
        rows = placings(_of_game(game, matches), self.names, by_rating=span == "all")
        latest = max((match.outcome.started for match in matches), default=None)
        return Standings(game, span, rows, latest, number, tuple(self.seasons.values()))

    def since(self, game: str, start: float) -> tuple[Placing, ...]:
        matches = [match for match in self.matches if match.outcome.started >= start]
        return placings(_of_game(game, matches), self.names, by_rating=True)

    def profile(self, game: str, player: str) -> Profile:
        if (person := self.person_of.get(player)) is None:
            raise Refusal.NO_PLAYER()
        own = [match for match in _of_game(game, self.matches) if person in match.shown]
        return Profile(
            game=game,
            player=person,
            name=self.names[person],
            placing=next((row for row in self.since(game, -inf) if row.player == person), None),
            ratings=rating_points(person, own),
            partner=best_partner(person, own, self.names),
            rival=closest_rival(person, own, self.names),
            anchors=ANCHORS.get(game, {}),
        )

    def _in_season(self, number: int) -> list[Rated]:
        if not 1 <= number <= len(self.seasons):
            raise Refusal.NO_SEASON(season=number)
        began, ended = [*self.seasons, inf][number - 1 : number + 1]
        return [match for match in self.matches if began < match.outcome.closed < ended]


def _of_game(game: str, matches: Sequence[Rated]) -> list[Rated]:
    return [match for match in matches if match.outcome.game == game]


def read_ledger(db: Database, earlier: Ledger | None = None) -> Ledger:
    """Rating a long history takes seconds, so what still holds of an `earlier` one is kept."""
    version = read_head(db, HOST_STREAM).version
    if earlier and earlier.version == version:
        return earlier
    players = db.execute("SELECT id, name, person FROM players").fetchall()
    person_of = {player: person for player, _, person in players}
    seasons = db.execute(
        """SELECT version, seasons.name, at FROM seasons JOIN events USING (version)
           WHERE stream = ? ORDER BY version""",
        [HOST_STREAM],
    )
    return Ledger(
        version=version,
        matches=tuple(rated(_outcomes(db, person_of), earlier.matches if earlier else ())),
        names={player: name for player, name, _ in players},
        person_of=person_of,
        seasons={began: Season(n, name, at) for n, (began, name, at) in enumerate(seasons, 1)},
    )


def _outcomes(db: Database, person_of: dict[str, str]) -> Iterator[Outcome]:
    """With merged players as one person, and each person's resets marked."""
    resets = {(who, game): at for who, game, at in db.execute("SELECT * FROM resets")}
    query = f"""SELECT game, started, closed, seats FROM outcomes
                WHERE match NOT IN {WITHHELD} ORDER BY closed"""
    for game, started, closed, stored in db.execute(query):
        seats, people, hidden = [], set(), []
        for seat in _SEATS.decode(stored):
            person = person_of.get(seat.player or "")
            if person in people:
                # Two players of this match were merged, and one person has only one result.
                person = None
            if seat.player and person:
                people.add(person)
                if closed < max(resets.get((seat.player, game), 0), resets.get((person, game), 0)):
                    hidden.append(person)
            seats.append(replace(seat, player=person))
        if len(people) > 1:
            yield Outcome(game, started, closed, tuple(seats), tuple(hidden))
