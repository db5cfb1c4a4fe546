"""A record file that a guest opens in the page."""

from datetime import date
from functools import partial

from msgspec.structs import replace

from client.protocol.names import printable
from client.protocol.refusals import Refusal
from client.protocol.replies import Sitter
from engine.bots.roster import LEVELS
from engine.record import BadRecord, steps
from engine.record_file import read_records
from host.domain.seating import BOT_NAMES
from host.domain.sources import source_of_record
from host.history.past import Past


def read_upload(data: bytes, most_rounds: int, today: date) -> Past:
    line, record = next(read_records([data]))
    if isinstance(record, BadRecord):
        raise Refusal.BAD_RECORD(line=line, fault=printable(record.sentence()))
    if record.state.round > most_rounds:
        raise Refusal.UPLOAD_TOO_LONG(most=most_rounds)
    names = tuple(printable(name[:60]) for name in record.shown_names)
    players = tuple(
        Sitter(None, name, written if written in LEVELS and name in BOT_NAMES else None)
        for name, written in zip(names, record.players, strict=True)
    )
    heading, source = replace(record, names=names, events=()), source_of_record(record, today)
    return Past(None, heading, players, source, partial(steps, record))
