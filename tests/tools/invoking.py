"""Running the command in this process."""

from click.testing import CliRunner

from tools.cli import cardtable


def invoke(*words, stdin=None):
    return CliRunner().invoke(cardtable, list(map(str, words)), stdin, catch_exceptions=False)
