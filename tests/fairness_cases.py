"""One set of matches and boards, honest and forged, with what a guest's device must say of each.

The Python verifier and the page's both take them. A case's `says` is the worst of its findings,
and its `words` are in one of them.
"""

from copy import deepcopy
from functools import partial

from engine.fairness import hashed
from tests.tampered_proofs import (
    EDITED,
    FAIRLY_TAKEN_BACK,
    FALSE_CLAIMS,
    SOUND,
    TAMPERED,
    UNFAIRLY_TAKEN_BACK,
    data,
    first,
    flipped,
    signed_afresh,
)

RED, WARNING, CALM = "red", "warning", "calm"
DAY = 86_400_000
NOW = max(proof["events"][-1]["at"] for proof in SOUND.values()) + 1000
BOTH_CAUSES = "restored from a backup, or its log was cut"


def named(proof, name):
    return [event["data"] for event in proof["events"] if event["name"] == name]


def totals_of(proof):
    scores = named(proof, "scored")
    rounds = [s.get("points") or [side["points"] for side in s["sides"]] for s in scores]
    return [sum(points) for points in zip(*rounds, strict=True)]


def listing(proof, **changes):
    """As an honest host lists it."""
    opened, won = data(proof, "match_opened"), named(proof, "match_won")
    return {
        **{key: opened[key] for key in ("game", "mode", "options", "day")},
        "id": proof["match"],
        "started": proof["events"][0]["at"],
        "players": [],
        "status": "finished" if won else "abandoned",
        "locked": False,
        "night": None,
        "rounds": len(named(proof, "round_closed")),
        "totals": totals_of(proof) or [0, 0],
        "winners": won[0]["winners"] if won else [],
    } | changes


def changed(name, change):
    change(proof := deepcopy(SOUND[name]))
    signed_afresh(proof)
    return proof


def cut_after(proof, name):
    """As far as the first event of that name, which the host signed."""
    version = proof["events"].index(first(proof, name)) + 1
    signatures = [signed for signed in proof["signatures"] if signed["version"] <= version]
    return proof | {"events": proof["events"][:version], "signatures": signatures}


def match(says, words, proof, listed=None, **rest):
    """`rest`: this device's `receipts`, `pledge` and clock, and whether a part was `withheld`."""
    file = proof and {key: value for key, value in proof.items() if key != "receipts"}
    case = {"says": says, "words": words, "file": file, "summary": listed or listing(proof)}
    return case | {"withheld": False, "receipts": [], "pledge": None, "now": NOW} | rest


SEEN = SOUND["with-receipts"]
TAG, HOST = (data(SEEN, "match_opened")[key] for key in ("tag", "commitment"))
SEALED = data(SEEN, "shuffle_committed")["commitments"]
OWN = data(SEEN, "shuffle_revealed")["values"][0]
KEPT = [receipt | {"tag": TAG} for receipt in SEEN["receipts"]]
LATE = "ab" * 32
DAILY = SOUND["spades-daily"]
SHUFFLED, A_ROUND = cut_after(SEEN, "shuffle_revealed"), cut_after(DAILY, "round_closed")
REWRITTEN = changed("with-receipts", lambda p: data(p, "match_opened")["seats"][0].update(name="E"))
ANOTHER = changed("with-receipts", lambda p: data(p, "match_opened").update(tag="0" * 16))
IN_DUPLICATE = changed(
    "with-receipts",
    lambda p: data(p, "match_opened").update(
        shared={
            "tag": TAG,
            "tables": 2,
            "people": [s["player"] or "x" for s in data(p, "match_opened")["seats"]],
        }
    ),
)


def pledge(value, *commitments):
    return {"tag": TAG, "value": value, "shown": [HOST, *commitments] if commitments else None}


MATCHES = {
    **{f"sound: {name}": match(CALM, "signed", proof) for name, proof in SOUND.items()},
    "seen whole": match(CALM, "in the shuffle", SEEN, receipts=KEPT, pledge=pledge(OWN, *SEALED)),
    "receipts of an earlier release": match(CALM, "receipt", SEEN, receipts=SEEN["receipts"]),
    "asleep at Start": match(CALM, "part in the shuffle", SEEN),
    "a commitment that met a full disk": match(CALM, "left out", SEEN, pledge=pledge(LATE)),
    "a clock ten years slow": match(CALM, "clock", DAILY, now=NOW - 3650 * DAY),
    "a clock ten years fast": match(CALM, "signed", DAILY, now=NOW + 3650 * DAY),
    "a new match after a restore": match(CALM, "another match", ANOTHER, receipts=KEPT),
    "a duplicate match won on the other tables' scores": match(
        CALM, "ast matches", IN_DUPLICATE, listing(SEEN, winners=[1], night=1)
    ),
    "an abandoned Daily that is still secret": match(
        CALM, "secret", A_ROUND, listing(A_ROUND, locked=True), withheld=True
    ),
    "and by a fast clock": match(
        CALM, "secret", A_ROUND, listing(A_ROUND, locked=True), withheld=True, now=NOW + 9 * DAY
    ),
    "restored in mid-match": match(
        WARNING, BOTH_CAUSES, SHUFFLED, listing(SHUFFLED, status="running"), receipts=KEPT
    ),
    "restored in mid-shuffle": match(
        WARNING, BOTH_CAUSES, SEEN, pledge=pledge(LATE, *SEALED[:2], hashed(LATE), None)
    ),
    "played anew, or rewritten": match(WARNING, BOTH_CAUSES, REWRITTEN, receipts=KEPT),
    "rewritten, by an earlier release's receipts": match(
        WARNING, BOTH_CAUSES, ANOTHER, receipts=SEEN["receipts"]
    ),
    "a log kept back": match(WARNING, "would not show", None, listing(SEEN), withheld=True),
    "its end kept back": match(WARNING, "would not show", SHUFFLED, listing(SEEN), withheld=True),
    "a commitment added after the reveal": match(
        RED, "changed", SEEN, pledge=pledge(OWN, SEALED[0], None, None, None)
    ),
    "a commitment replaced after the reveal": match(
        RED, "changed", SEEN, pledge=pledge(LATE, hashed(LATE), flipped(SEALED[1]), None, None)
    ),
    "listed with other scores": match(RED, "another result", SEEN, listing(SEEN, totals=[9, 9])),
    "listed with other winners": match(RED, "another result", SEEN, listing(SEEN, winners=[])),
}
for name, proof, needs_rules in TAMPERED:
    if "2090" in name:
        MATCHES[name] = match(CALM, "clock", proof)
    elif name not in EDITED and "receipts" not in name:
        listed = listing(proof, status="finished") if "cut off" in name else None
        MATCHES[name] = match(RED, "", proof, listed, needs_rules=needs_rules)
for name, (_, _, words) in UNFAIRLY_TAKEN_BACK.items():
    MATCHES[f"a take-back {name}"]["words"] = words
for name, (_, _, words) in FALSE_CLAIMS.items():
    MATCHES[f"a claim {name}"]["words"] = words
for name, (original, change) in FAIRLY_TAKEN_BACK.items():
    MATCHES[f"taken back: {name}"] = match(CALM, "undone", changed(original, change))


def attempt(number, player, bots=None, *, practice=False, hinted=False, mixed=False):
    """The stored Daily as another's. No real version of the bots has a number as high as these."""
    proof = deepcopy(DAILY) | {"match": number}
    opened = data(proof, "match_opened")
    opened["seats"][0].update(player=player, name=player)
    opened.update(bots=bots, practising=[player] * practice, tag=f"{number:016}")
    if hinted:
        proof["events"].insert(
            2, first(proof, "dealt") | {"name": "hint_taken", "data": {"seat": 0}}
        )
    if mixed:
        next(e for e in proof["events"] if e["data"].get("seat") == 1)["cause"] = "bot:sharp/902"
    signed_afresh(proof)
    return proof


def row(proof, rank=1, **changes):
    opened, (ours, theirs) = data(proof, "match_opened"), totals_of(proof)
    who = opened["seats"][0]
    entry = {"rank": rank, "match": proof["match"], "player": who["player"], "name": who["name"]}
    return entry | {"score": ours, "won": ours > theirs, "bots": opened.get("bots")} | changes


def board(says, words, proofs, ranked, helped=(), people=("Ana", "Bo", "Cy"), now=NOW):
    day = data(DAILY, "match_opened")["day"]
    shown = {"game": "spades", "day": day, "ranked": ranked, "shared": [], "helped": helped}
    unchecked = {"today": day, "next_at": 0, "attempt": None, "streak": 0, "best_streak": 0}
    case = {"says": says, "words": words, "board": shown | unchecked | {"share": None}}
    matches = [{"summary": listing(proof), "file": proof} for proof in proofs]
    return case | {"matches": matches, "people": people, "now": now}


ANA, BO, CY = attempt(1, "Ana"), attempt(2, "Bo", 901), attempt(3, "Cy", 901, mixed=True)
AGAIN, PRACTICE = attempt(4, "Ana"), attempt(4, "Ana", practice=True)
HINTED = attempt(1, "Ana", hinted=True)
OTHER_GAME = SOUND["president-daily"]
STACKED = next(case.proof for case in TAMPERED if case.name == "a Spades Daily's score")
red = partial(board, RED)

BOARDS = {
    "three ways to name the bots": board(
        CALM, "", [ANA, BO, CY, PRACTICE], [row(BO), row(ANA), row(CY, bots=None)]
    ),
    "with a hint": board(CALM, "", [HINTED], [], [row(HINTED, None)]),
    "a slow clock": board(CALM, "clock", [ANA], [row(ANA)], now=NOW - 9 * DAY),
    "renamed": board(CALM, "played", [ANA], [row(ANA, name="Anna")]),
    "merged": board(CALM, "left off", [ANA, BO], [row(ANA, player="Bo")], people=["Bo"]),
    "a match with no log": board(WARNING, "would not show", [], [row(ANA)]),
    "ranked behind other bots": red("place", [ANA, BO], [row(BO), row(ANA, 2)]),
    "ranked among other bots": red("another version", [ANA, BO], [row(BO), row(ANA, bots=901)]),
    "two versions taken for one": red("another version", [CY], [row(CY)]),
    "a better score": red("999", [ANA], [row(ANA, score=999)]),
    "a wrong winner": red("wrong about whether", [ANA], [row(ANA, won=not row(ANA)["won"])]),
    "practice": red("not a first attempt", [PRACTICE], [row(PRACTICE)]),
    "a second attempt": red("not a first attempt", [ANA, AGAIN], [row(AGAIN)]),
    "twice": red("more than once", [ANA, AGAIN], [row(ANA), row(AGAIN)]),
    "ranked with a hint": red("", [HINTED], [row(HINTED)]),
    "unranked without one": red("", [ANA], [], [row(ANA, None)]),
    "left off": red("finished, but is left off", [ANA, BO], [row(BO)]),
    "another's match": red("finishing this Daily", [ANA], [row(ANA, player="Bo")]),
    "another game's match": red(
        "finishing this Daily", [OTHER_GAME], [row(ANA, match=OTHER_GAME["match"])]
    ),
    "a forged match": red("", [STACKED], [row(STACKED)]),
}
