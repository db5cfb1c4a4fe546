from pathlib import Path

import click
import msgspec

from client.proof import assemble, parts_of
from client.protocol.replies import Proof
from host.domain.events import Founded
from host.history.matches import find_match
from host.history.proofs import proof_of
from host.log.database import Database
from host.log.reading import host_events, load_match
from tools.arguments import MATCH, database
from tools.output import print_json
from tools.stored import browsing, check_no_spoiler


@click.command("proof", epilog="Example: cardtable proof 12 > match-12.json")
@click.argument("number", metavar="MATCH", type=MATCH)
@database
@click.option("--spoil", is_flag=True, help="Allow today's Daily.")
def command(number: int, db: Path, spoil: bool) -> None:
    """Print a match's proof, for anyone to check with 'audit --proof'."""
    with browsing(db) as opened:
        summary = find_match(opened, number)
        check_no_spoiler(summary, spoil)
        match, _ = load_match(opened, number)
        if match.status == "running":
            raise click.ClickException(f"Match {number} is still being played; ask when it ends.")
        wanted = parts_of(summary)[0 if match.values or match.opened.bots is not None else 1 :]
        parts: list[Proof] = [proof_of(opened, part) for part in wanted]
        print_json(msgspec.to_builtins(assemble(_signing_key(opened), number, parts)))


def _signing_key(db: Database) -> str:
    return next(event.signing_key for _, event in host_events(db) if isinstance(event, Founded))
