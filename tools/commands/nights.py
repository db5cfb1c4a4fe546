from datetime import datetime
from pathlib import Path

import click

from client.protocol.names import printable
from client.protocol.night import NightReport
from client.wording import counted, listed
from engine.log.rows import Damaged
from engine.registry import GAMES
from host.history.nights import night_report
from host.history.spreadsheet import nights_csv
from host.log.reading import night_numbers
from tools.arguments import database, json_flag
from tools.csv_options import check_csv_options, csv_options, write_csv
from tools.output import print_json
from tools.stored import browsing


@click.command("nights", epilog="Example: cardtable nights --csv --output nights.csv")
@database
@json_flag
@csv_options
def command(db: Path, as_json: bool, csv: bool, output: str | None, separator: str | None) -> None:
    """List card nights, oldest first, with their matches and standings."""
    check_csv_options(as_json, csv, output, separator)
    with browsing(db) as opened:
        reports = []
        for number in night_numbers(opened):
            try:
                reports.append(night_report(opened, number))
            except Damaged as damage:
                click.echo(f"{damage} It is left out.", err=True)
    if as_json:
        print_json({"nights": [_as_json(report) for report in reports]})
    elif csv:
        write_csv(nights_csv(reports, separator or ","), output)
    elif reports:
        click.echo("\n\n".join("\n".join(_lines(report)) for report in reports))
    else:
        click.echo("No nights.", err=True)


def _as_json(report: NightReport) -> dict[str, object]:
    summary, plan = report.summary, report.summary.plan
    return {
        "id": summary.id,
        "game": plan.game,
        "format": plan.format,
        "duplicate": plan.duplicate,
        "finished": summary.finished,
        "started": summary.started,
        "options": plan.options,
        "sittings": [
            {
                "matches": [table.match for table in sitting.tables],
                "par": sitting.par.match if sitting.par else None,
            }
            for sitting in report.sittings
        ],
        "standings": [
            {"name": row.name, "percent": row.percent, "margin": row.margin, "place": row.place}
            for row in report.standings
        ],
    }


def _lines(report: NightReport) -> list[str]:
    summary, plan = report.summary, report.summary.plan
    started = datetime.fromtimestamp(summary.started / 1000)
    kind = f"{'duplicate ' * plan.duplicate}{plan.format}"
    state = "finished" if summary.finished else "unfinished"
    lines = [
        f"Night {summary.id}  {started:%Y-%m-%d %H:%M}  {GAMES[plan.game].title}, {kind}, "
        f"{state} after {counted(summary.sittings, 'sitting')}"
    ]
    for sitting in (sitting for sitting in report.sittings if sitting.tables):
        matches = "match" if len(sitting.tables) == 1 else "matches"
        numbers = listed([str(table.match) for table in sitting.tables])
        lines.append(f"  Sitting {sitting.number}: {matches} {numbers}")
        if par := sitting.par:
            lines[-1] += f"; par is {par.match}, by {str(par.players[0].level).title()}s"
    return lines + [
        f"  {row.place:>3}  {row.percent:5.1f}%  {row.margin:+7.1f}  {printable(row.name)}"
        for row in report.standings
    ]
