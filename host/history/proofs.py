"""The signed parts of a match's stream, which a guest's device checks."""

from sqlite_utils import Database

from client.protocol.refusals import Refusal
from client.protocol.replies import Proof, ProofEvent
from client.protocol.requests import GetProof
from engine.log.rows import GENESIS
from engine.match.events import Abandoned, MatchOpened, RoundClosed, ShuffleRevealed
from host.domain.sources import ALL_ROUNDS
from host.history.withheld import open_rounds


def proof_of(db: Database, wanted: GetProof) -> Proof:
    number, round_number = wanted.match, wanted.round
    if round_number > (most := open_rounds(db, number)) and most < ALL_ROUNDS:
        raise Refusal.WITHHELD()
    closing = RoundClosed.name if round_number else ShuffleRevealed.name
    ending = Abandoned.name if wanted.to_abandonment else closing
    closings = db.execute(
        """SELECT version, hash, signature FROM signatures CROSS JOIN events USING (stream, version)
           WHERE stream = ? AND name IN (?, ?) ORDER BY version""",
        [number, closing, ending if round_number else MatchOpened.name],
    ).fetchall()
    if len(closings) < max(1, round_number):
        raise Refusal.ROUND_NOT_OVER()
    before, previous, _ = closings[round_number - 2] if round_number > 1 else (0, GENESIS, None)
    last, _, signature = closings[round_number - 1]
    rows = db.execute(
        """SELECT name, schema, at, cause, data, salt FROM events
           WHERE stream = ? AND version > ? AND version <= ? ORDER BY version""",
        [number, before, last],
    )
    events = tuple(ProofEvent(*row) for row in rows)
    return Proof(number, round_number, before + 1, previous, events, signature)
