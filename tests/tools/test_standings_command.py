import csv
import json
import re
import shutil
from collections import Counter

import pytest

from tests.commands import ROOT
from tests.tools.invoking import invoke


@pytest.fixture
def db(tmp_path):
    return shutil.copy(ROOT / "tests" / "fixtures" / "release-1" / "host.db", tmp_path)


def listed(db, *arguments):
    return json.loads(invoke("standings", "--db", db, "--json", *arguments).stdout)["standings"]


def read_csv(data, separator=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines(), delimiter=separator))


def test_the_standings_take_in_the_matches_of_an_earlier_release(db):
    played = Counter()
    for match in json.loads(invoke("matches", "--db", db, "--json").stdout):
        people = {sitter["player"] for sitter in match["players"]} - {None}
        if match["status"] == "finished" and not match["day"] and len(people) > 1:
            played.update((match["game"], person) for person in people)
    rows = listed(db)
    assert played and {(row["game"], row["player"]): row["matches"] for row in rows} == played

    sheet = read_csv(invoke("standings", "--db", db, "--csv").stdout_bytes)
    assert [(r["name"], int(r["rating"])) for r in sheet] == [
        (r["name"], r["rating"]) for r in rows
    ]
    assert f"{rows[0]['rating']}?" in invoke("standings", "--db", db).stdout
    assert invoke("rebuild", "--db", db).exit_code == 0
    assert listed(db, "--since", "0001-01-01") == rows
    assert listed(db, "--since", "9999-01-01") == []
    assert listed(db, "--game", "spades") == [row for row in rows if row["game"] == "spades"]
    assert invoke("standings", "--db", db, "--json", "--csv").exit_code == 2


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ","), ("\t", ".")])
@pytest.mark.parametrize(
    ("command", "figure"), [("standings", "mean_score"), ("nights", "percent")]
)
def test_a_spreadsheet_has_the_figures_to_one_decimal(tmp_path, command, figure, separator, mark):
    db = shutil.copy(ROOT / "tests" / "fixtures" / "database-nights" / "host.db", tmp_path)
    rows = json.loads(invoke(command, "--db", db, "--json").stdout)[command]
    if command == "nights":
        rows = [row for night in rows for row in night["standings"]]
    file = tmp_path / "sheet.csv"
    written = invoke(command, "--db", db, "--csv", "--separator", separator, "--output", file)
    assert (written.exit_code, written.stdout) == (0, "")
    sheet = read_csv(file.read_bytes(), separator)
    assert rows and [(r["name"], float(r[figure].replace(mark, "."))) for r in sheet] == [
        (r["name"], round(r[figure], 1)) for r in rows
    ]
    assert all(re.fullmatch(rf"\d+[{mark}]\d", row[figure]) for row in sheet)


@pytest.mark.parametrize("command", ["standings", "nights"])
def test_a_spreadsheet_overwrites_nothing_and_its_options_are_checked(db, command):
    again = invoke(command, "--db", db, "--csv", "--output", db)
    assert again.exit_code == 1 and "already exists" in again.stderr
    wrong = [("--csv", "--separator", separator) for separator in ("", ";;", "a", '"', ".")]
    for options in (*wrong, ("--separator", ";"), ("--output", "x.csv"), ("--csv", "--json")):
        assert invoke(command, "--db", db, *options).exit_code == 2
