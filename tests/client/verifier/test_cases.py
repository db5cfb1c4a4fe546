"""The Python verifier, on the cases that the page's takes too."""

import msgspec
import pytest

from client.keyring import KeptReceipt, Pledge
from client.proof import ProofFile
from client.protocol.replies import DailyBoard, MatchSummary
from client.verifier.board import BoardCheck
from client.verifier.findings import Device, examine
from tests.fairness_cases import BOARDS, CALM, MATCHES, RED, WARNING


def examined(summary, file, now, withheld=False, receipts=(), pledge=None, **_):
    pledges = {pledge["tag"]: msgspec.convert(pledge, Pledge)} if pledge else {}
    device = Device(msgspec.convert(receipts, list[KeptReceipt]), pledges.get, now)
    proof = msgspec.json.decode(msgspec.json.encode(file), type=ProofFile | None)
    return examine(msgspec.convert(summary, MatchSummary), proof, not withheld, device)


def check(case, findings):
    marks = {finding[0] for finding in findings}
    assert case["says"] == (RED if "✗" in marks else WARNING if "⚠" in marks else CALM), findings
    assert case["words"] in " ".join(findings)


@pytest.mark.parametrize("name", MATCHES)
def test_a_match(name):
    check(MATCHES[name], examined(**MATCHES[name]).findings)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board(name):
    case = BOARDS[name]
    matches = {one["summary"]["id"]: examined(**one, now=case["now"]) for one in case["matches"]}
    board = msgspec.convert(case["board"], DailyBoard)
    check(case, list(BoardCheck(board, matches, set(matches), set(case["people"])).findings()))
