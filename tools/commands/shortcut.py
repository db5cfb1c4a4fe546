import sys
from pathlib import Path

import click

from tools.arguments import data_folder, database
from tools.shortcut.parts import NAME
from tools.value_types import WholeNumber

if sys.platform == "win32":
    from tools.shortcut import windows as system
elif sys.platform == "darwin":
    from tools.shortcut import macos as system
else:
    from tools.shortcut import linux as system

EXAMPLES = """\b
Examples:
  cardtable shortcut
  cardtable shortcut --remove
"""


@click.command("shortcut", epilog=EXAMPLES)
@database
@click.option("--port", type=WholeNumber(1, 65535), help="The host's port, if not the usual one.")
@click.option("--remove", is_flag=True, help="Take the icon away again. No game is deleted.")
def command(db: Path, port: int | None, remove: bool) -> None:
    """Add an icon that starts the host to the menu of programs."""
    import platformdirs

    menu = platformdirs.user_applications_path()
    if remove:
        found = system.remove(menu, data_folder())
        click.echo("Removed the icon." if found else "There was no icon to remove.")
        return
    # -P keeps a folder named `tools` or `host`, wherever it starts, from being taken for ours.
    start = [sys.executable, "-P", "-m", "tools", "host", "--db", str(db.absolute())]
    if port:
        start += ["--port", str(port)]
    menu.mkdir(parents=True, exist_ok=True)
    made = system.add(menu, data_folder(), start)
    click.echo(f"Added {made}\nTo host, open {NAME} from your menu of programs.")
