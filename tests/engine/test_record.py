import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import record_file
from engine.record import FORMAT, BadRecord, referee
from engine.record_file import read_records
from tests.playing import FIXTURES

LINES = (FIXTURES / "records.jsonl").read_text(encoding="utf-8").splitlines()
RECORDS = [json.loads(line) for line in LINES]
SPADES = next(record for record in RECORDS if record["about"] == "exactly ten bags")
PRESIDENT = RECORDS[0]


def verdicts(data, chunk=1 << 16):
    data = data.encode() if isinstance(data, str) else data
    chunks = (data[start : start + chunk] for start in range(0, len(data), chunk))
    return [json.loads(json.dumps(record.verdict())) for _, record in read_records(chunks)]


def edited(record, **changes):
    return json.dumps(record | changes)


def with_move(index, move):
    record = copy.deepcopy(SPADES)
    record["rounds"][0]["moves"][index : index + 1] = [move]
    return json.dumps(record)


VARIANTS = list(map(json.loads, (FIXTURES / "variants.jsonl").read_bytes().splitlines()))


@pytest.mark.parametrize("record", RECORDS + VARIANTS, ids=lambda record: record["about"])
def test_verdicts_agree_with_a_separate_implementation(record):
    (verdict,) = verdicts(json.dumps(record))
    assert bool(verdict.pop("reason", None)) != verdict["ok"]
    assert verdict == record["expect"]


BOTH = [SPADES | {"players": ["Zoë", "Bo", "Cy", "Di"]}, PRESIDENT]
CLEAN = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in BOTH)
SAVED = {
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "two files joined": b"".join(line.encode("utf-8-sig") for line in CLEAN.splitlines(True)),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF and blank lines": "\r\n \r\n" + CLEAN.replace("\n", "\r\n\r\n"),
    "UTF-16 with a line end added in ASCII": CLEAN.encode("utf-16") + b"\n",
    "Windows-1252 after a UTF-8 mark": b"\xef\xbb\xbf" + CLEAN.encode("cp1252"),
    "Ctrl-Z at the end": CLEAN.encode("cp1252") + b"\x1a",
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "spread over lines": "\n".join(json.dumps(record, indent=2) for record in BOTH),
    "an array": json.dumps(BOTH),
    "a spread array": json.dumps(BOTH, indent="\t"),
    "lower case": CLEAN.lower(),
    "tens and symbols": CLEAN.replace("TS", "10♠️").replace("2H", "2♥").replace("KD", "k♦"),
    "full-width letters": CLEAN.replace("pass", "ｐａｓｓ").replace("KD", "ＫＤ"),
    "extra spaces": CLEAN.replace("play ", " PLAY \u00a0 ").replace("bid ", "Bid  "),
}


@pytest.mark.parametrize("chunk", [1, 700, 1 << 16])
@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(way, chunk):
    assert verdicts(SAVED[way], chunk) == [SPADES["expect"], PRESIDENT["expect"]]


def named(name, encoding):
    record = {"players": [name], "format": FORMAT, "game": "spades", "rounds": []}
    return f"{json.dumps(record, ensure_ascii=False)}\n".encode(encoding)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_name_is_kept_in_every_form_of_unicode(encoding, mark):
    ((_, record),) = read_records([mark.encode(encoding) + named("Zoë 上😊}{", encoding)])
    assert record.players[0] == "Zoë 上😊}{"


def test_joined_files_keep_their_names_though_their_encodings_differ():
    files = [("Zoë", "cp1252"), ("李雷", "utf-8"), ("Šárka", "cp1252"), ("José", "utf-8-sig")]
    found = read_records([b"".join(named(*file) for file in files)])
    assert [record.players[0] for _, record in found] == [name for name, _ in files]


def test_a_name_in_an_unknown_code_page_does_not_spoil_its_record():
    assert verdicts(named("山田", "shift-jis"))[0]["ok"]


def test_bid_0_is_nil_and_cards_come_in_any_order():
    hands = [" ".join(reversed(hand.split())) for hand in SPADES["rounds"][0]["hands"]]
    text = edited(SPADES, rounds=[{"hands": hands, "moves": [[0, "bid 0"]]}])
    ((_, record),) = read_records([text.encode()])
    assert record.events[-1].text == "nil"
    assert [" ".join(hand) for hand in record.state.hands] == SPADES["rounds"][0]["hands"]


FIRST = SPADES["rounds"][0]
BAD = {
    "": (0, 0, "no record"),
    "[]": (0, 0, "no record"),
    "[1, 2]": (0, 0, "JSON object"),
    "{“format”: 1}": (0, 0, "straight double quotes"),
    '{"a": [1,],\n"b": 2}': (0, 0, "no comma"),
    "SQLite format 3\0\x10\0\n{\n{": (0, 0, "a database"),
    "// a note": (0, 0, "no comments"),
    "```json": (0, 0, "Markdown fence"),
    '{"game": 1, "game": 2}': (0, 0, "twice"),
    '{"a": ' + "[" * 100_000: (0, 0, "nests too deeply"),
    json.dumps(SPADES)[:500]: (0, 0, "cut short"),
    edited(SPADES, format="cardtable-record/2"): (0, 0, "cardtable-record/1"),
    edited(SPADES, game="hearts"): (0, 0, "'president' or 'spades'"),
    edited(SPADES, options={"blindnil": True}): (0, 0, "nearest is 'blind_nil'"),
    edited(SPADES, options={"target": 99}): (0, 0, "from 100 to 2000"),
    edited(SPADES, options={"target": True}): (0, 0, "whole number"),
    edited(SPADES, options={"blind_nil": 1}): (0, 0, "true or false"),
    edited(SPADES, options={"floor": 0}): (0, 0, "'floor'"),
    edited(SPADES, rounds=[FIRST | {"moves": []}, FIRST]): (2, 0, "not finished"),
    edited(SPADES, options={"rounds": 1}): (2, 0, "already over"),
    edited(SPADES, rounds=[{"hands": [FIRST["hands"][0]] * 4}]): (1, 0, "twice"),
    with_move(2, "bid 3"): (1, 3, "[seat, text]"),
    with_move(2, [True, "bid 3"]): (1, 3, "[seat, text]"),
    with_move(2, [4, "bid 3"]): (1, 3, "0 to 3"),
    with_move(2, [2, "bid 14"]): (1, 3, "1 to 13"),
    with_move(2, [2, "dance"]): (1, 3, "no such move"),
    with_move(56, [0, "bid 3"]): (1, 57, "no round is being played"),
}


@pytest.mark.parametrize("text", BAD, ids=lambda text: BAD[text][2])
def test_a_bad_record_says_where_and_why(text):
    (verdict,) = verdicts(text)
    round_number, move, words = BAD[text]
    assert (verdict["ok"], verdict["round"], verdict["move"]) == (False, round_number, move)
    assert words in verdict["reason"]


@pytest.mark.parametrize("chunk", [50, 1 << 16])
def test_reading_goes_on_after_a_bad_record_and_knows_each_line(chunk):
    spread = json.dumps(SPADES, indent=1).replace('"moves":', '"moves"', 1)
    data = "\n".join([LINES[0][:900], "not json", LINES[0], spread, LINES[0]]).encode()
    found = read_records(data[at : at + chunk] for at in range(0, len(data), chunk))
    lines = [(line, not isinstance(record, BadRecord)) for line, record in found]
    assert lines == [(1, False), (2, False), (3, True), (4, False), (5 + spread.count("\n"), True)]


def test_an_array_that_was_cut_between_records_is_reported():
    assert [verdict["ok"] for verdict in verdicts(json.dumps(BOTH)[:-1])] == [True, True, False]


def test_an_oversized_record_is_refused_and_the_next_is_read():
    large = edited(SPADES, about="x" * record_file.LARGEST_RECORD)
    refused, following = verdicts(f"{large}\n{LINES[0]}")
    assert "larger than 10 MB" in refused["reason"]
    assert following == PRESIDENT["expect"]


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(record_file, "LARGEST_RECORD", 30_000)
    monkeypatch.setattr(record_file, "_MOST_HELD", 60_000)
    monkeypatch.setattr(record_file, "_PIECE", 8192)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("start", "filling", "words"),
    [
        (f'{{"format": "{FORMAT}", "about": "', "x", "larger than"),
        (f'[{{"format": "{FORMAT}", "rounds": [', "1,\n", "larger than"),
        ("", "name,score\n", "no record in"),
        ("", " ", "no record in"),
        ("", "\0", "not a text file"),
    ],
)
def test_input_that_never_ends_is_refused_at_the_limit(
    start, filling, words, encoding, small_limits
):
    data = (start + filling * 400_000).encode(encoding)
    chunks = (data[at : at + 1000] for at in range(0, len(data), 1000))
    ((_, fault),) = read_records(chunks)
    assert words in fault.reason
    assert len(data) - sum(map(len, chunks)) < 160_000


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be", "utf-32"])
def test_an_array_far_longer_than_what_is_held_keeps_its_names_and_lines(
    encoding, indent, small_limits
):
    names = ["Bo"] * 35 + ["Šárka" if encoding == "cp1252" else "李😊" * 30] * 15
    records = [SPADES | {"players": [name, "b", "c", "d"]} for name in names]
    text = json.dumps(records, indent=indent, ensure_ascii=False).replace("\n", "\r\n")
    if encoding != "cp1252":
        text = re.sub(r"(?<=[2-9TJQKA])[CDHS]\b", lambda m: "♣♦♥♠"["CDHS".index(m[0])], text)
    assert len(text) > 2 * record_file._MOST_HELD
    found = list(read_records([text.encode(encoding)]))
    assert [record.players[0] for _, record in found] == names
    starts = [number for number, line in enumerate(text.split("\r\n"), 1) if line == " {"]
    assert [line for line, _ in found] == (starts or [1] * len(names))


def test_records_on_lines_are_read_one_at_a_time():
    chunks = iter([f"{line}\n".encode() for line in LINES])
    next(read_records(chunks))
    assert len(list(chunks)) == len(LINES) - 2


def test_utf_16_that_was_cut_in_mid_character_is_read_up_to_the_cut():
    assert [verdict["ok"] for verdict in verdicts(SAVED["UTF-16"][:-99])] == [True, False]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


@settings(max_examples=150)
@given(st.sampled_from(RECORDS), st.data())
def test_any_value_anywhere_in_a_record_gets_a_verdict(record, data):
    holder = root = copy.deepcopy(record)
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (
            isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4))
        ):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON)
    assert len(verdicts(json.dumps(root))) == 1


@settings(max_examples=150)
@given(st.integers(0, len(LINES[9])), st.integers(0, 30), st.binary(max_size=20))
def test_any_damage_to_a_file_gets_a_verdict(start, length, noise):
    data = LINES[9].encode()
    assert verdicts(data[:start] + noise + data[start + length :], chunk=100)


@pytest.mark.parametrize("names", ["our league", ["Ana"], ["Ana", "Bo", 3, "Di"], list("AB D")])
def test_names_are_ignored_unless_every_seat_has_one(names):
    raw = {"format": "cardtable-record/1", "game": "spades", "rounds": [], "players": list("WXYZ")}
    assert referee(raw | {"names": names}).shown_names == tuple("WXYZ")
