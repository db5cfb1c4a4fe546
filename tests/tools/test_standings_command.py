import csv
import json
import shutil
from collections import Counter

import pytest

from tests.commands import ROOT
from tests.tools.invoking import invoke
from tools.spreadsheet import as_csv


@pytest.fixture
def db(tmp_path):
    return shutil.copy(ROOT / "tests" / "fixtures" / "release-1" / "host.db", tmp_path)


def listed(db, *arguments):
    return json.loads(invoke("standings", "--db", db, "--json", *arguments).stdout)["standings"]


def read_csv(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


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


def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text():
    marked = ["=1+1", "+Ana", "-Bo", "@Cy", "\tDi", "＝1", "007", "1e5", "3/4", "(5)", "$9", ".5"]
    marked += ["May 4", "sept-12", "Dec1", "TRUE", "#N/A", "'Al", "٣"]
    plain = ["Ana", "Ana 2", "May", "Maria 2", 'Bo, "B"', "Zoë", "美咲", "🦊", "Truett"]
    sheet = read_csv(as_csv(["name"], [{"name": name} for name in marked + plain]))
    assert [row["name"] for row in sheet] == [f"'{name}" for name in marked] + plain
