import csv
import io
import random
import re

import pytest

from host.history.spreadsheet import as_csv


def cells(data, separator):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


@pytest.mark.parametrize("separator", ",;\t")
def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text(separator):
    marked = ["=1+1", "+Ana", "-Bo", "@Cy", "\tDi", "＝1", "007", "1e5", "3/4", "(5)", "$9", ".5"]
    marked += ["May 4", "sept-12", "Dec1", "TRUE", "#N/A", "'Al", "٣", "Mai 4", "März 2020"]
    marked += ["WAHR", "Mon May 4", "CHF 5", "kr 5", "令和5年1月1日"]
    plain = ["Ana", "Ana 2", "May", "Maria 2", 'Bo, "B"', "Zoë", "美咲", "🦊", "Truett", "R2D2"]
    sheet = cells(as_csv(["name"], [[name] for name in marked + plain], separator), separator)
    assert [name for (name,) in sheet[1:]] == [f"'{name}" for name in marked] + plain


@pytest.mark.parametrize("written", ",;\t|")
def test_no_part_of_a_name_is_interpreted_whichever_separator_the_reader_splits_on(written):
    dice = random.Random(1)
    pieces = [*',,;;\t"" \'', "Ana", "=7+7", "@A7", "-7", "7", "7/7", "May 7", "TRUE"]
    names = ["".join(dice.choices(pieces, k=dice.randint(1, 6))) for _ in range(1500)]
    data = as_csv(["place", "name", "wins"], [[1, name, 2] for name in names], written)
    assert [row[1].replace("'", "") for row in cells(data, written)[1:]] == [
        name.replace("'", "") for name in names
    ]
    interpreted = re.compile(r'[ "]*([=@]|-?7|May 7|TRUE *$)')
    for split in ",;\t":
        lines = data.decode("utf-8-sig").splitlines()
        found = [cell for line in lines for cell in next(csv.reader([line], delimiter=split))]
        assert [cell for cell in found if interpreted.match(cell)] == []


def test_figures_have_one_decimal_and_are_not_quoted():
    row = [100 / 3, -0.04, -12.26, 1200, None]
    assert as_csv("abcdef", [row], ";").endswith(b"\r\n33,3;0,0;-12,3;1200;;\r\n")
    assert as_csv("abcdef", [row], ",").endswith(b"\r\n33.3,0.0,-12.3,1200,,\r\n")
