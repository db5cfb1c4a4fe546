import click

from engine.record import Record
from tools.arguments import record_file
from tools.record_input import answer_each


@click.command("check", epilog="Example: cardtable export | cardtable check -")
@record_file
def command(file: str) -> None:
    """Referee each record in FILE, and print one verdict a line."""
    answer_each(file, Record.verdict)
