"""The findings on one match: the audit of its proof, and what only this device can add."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from client.keyring import KeptReceipt, Pledge
from client.proof import ProofFile
from client.protocol.replies import MatchSummary
from client.verifier.account import account_of
from client.verifier.daily import yet_to_come
from client.verifier.report import report_on
from client.verifier.rounds import Unfair
from client.verifier.signed import is_genuine
from client.verifier.whole import BadProof, Sound, audit_log
from engine.log.rows import Damaged
from engine.match.state import Match
from engine.words import say


class Device(Struct, frozen=True):
    """What one has kept of a host."""

    receipts: Sequence[KeptReceipt]
    pledge: Callable[[str], Pledge | None]
    now: int


class Examined(Struct, frozen=True):
    findings: Sequence[str] = ()
    heading: str = ""
    sound: Sound | None = None
    proof: ProofFile | None = None
    """Only a whole match's, with the receipts that it fits."""
    is_early: bool = False
    """Whether it is a Daily whose date, by this device's clock, is yet to come."""


def on_the_deal(match: Match, pledge: Pledge | None, now: int) -> str:
    """Whether anyone could choose the cards, as far as this device can tell. Raises Unfair.

    A missing value contradicts nothing: it may have come late, or met a full disk.
    """
    if yet_to_come(match.day, now):
        return f"! {say('fair-early')}"
    if match.values is None:
        return ""
    if not pledge:
        return f"! {say('fair-no-part')}"
    logged = (match.opened.commitment, *(match.commitments or ()))
    is_used = pledge.value in match.values
    if pledge.shown not in (None, logged):
        # A host that is restored in mid-shuffle collects commitments again, and this one stays out.
        pairs = zip(pledge.shown or (), logged, strict=False)
        if is_used or any(then and later and then != later for then, later in pairs):
            raise Unfair(say("fault-resealed"))
        return f"⚠ {say('fair-cut')}"
    if not is_used:
        return f"! {say('fair-left-out')}"
    return "✓ This device's own number is in the shuffle, so nobody could choose the cards."


def lost(*numbers: int) -> str:
    matches = f"Match{'es' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
    return f"⚠ {matches}: {say('fair-lost-why')}"


def examine(
    listed: MatchSummary, proof: ProofFile | None, is_whole: bool, device: Device
) -> Examined:
    """`is_whole`: the host gave every part of the proof that its list says there is."""
    kept = [r for r in device.receipts if r.match == listed.id and is_genuine(r)]
    may_be_secret = listed.locked and (listed.day or listed.night)
    findings = [] if is_whole or may_be_secret else [f"⚠ {say('fair-withheld')}"]
    if listed.status == "running":
        findings.append("! The whole match can be checked, and its proof saved, once it ends.")
    if may_be_secret and not is_whole:
        findings.append("! The host keeps cards secret that others may still be playing.")
    if not proof:
        return Examined([*findings, lost(listed.id)] if kept and not may_be_secret else findings)
    is_ended = is_whole and listed.status != "running"
    try:
        sound = audit_log(proof, None)
    except (BadProof, Damaged) as fault:
        evidence = replace(proof, receipts=tuple(r.plain for r in kept)) if is_ended else None
        return Examined([f"✗ {fault}"], proof=evidence)

    match = sound.match
    held = [r for r in kept if sound.heads.get(r.version) == bytes.fromhex(r.head)]
    lacking = [r for r in kept if r not in held and (is_whole or r.version <= match.version)]
    if any(receipt.tag in (None, match.opened.tag) for receipt in lacking):
        findings.append(lost(listed.id))
    elif lacking:
        findings.append(f"! {say('fair-reused-why')}")
    heading, *checked = account_of(match, sound.audit, proof.host, held)
    findings += [*checked, *_beyond_the_audit(match, sound, device)]
    if is_ended:
        findings.append(_as_listed(listed, match))
    whole = replace(proof, receipts=tuple(r.plain for r in held)) if is_ended else None
    is_early = bool(yet_to_come(match.day, device.now))
    return Examined([*filter(None, findings)], heading, sound, whole, is_early)


def _beyond_the_audit(match: Match, sound: Sound, device: Device) -> Iterator[str]:
    try:
        yield on_the_deal(match, device.pledge(match.chain_tag), device.now)
    except Unfair as reason:
        yield f"✗ {reason} So others could have chosen the cards."
    report = report_on(match, sound.audit, None)
    yield from (f"! The shuffle went without a number from {who.name}." for who in report.withheld)
    yield from (f"! It was abandoned{f' by {a.by}' if a.by else ''}." for a in report.abandoned)


def _as_listed(listed: MatchSummary, match: Match) -> str:
    if match.status == "running":
        return f"✗ {say('fault-unfinished')}"
    if listed.locked:
        return "! Past matches shows no result for it yet, so there is none to compare."
    # Who won in duplicate depends on the other tables, which this proof does not show.
    winners = listed.winners if match.opened.shared else match.state.winners
    logged = (match.opened.game, match.opened.day, match.status, match.state.totals, winners)
    if logged == (listed.game, listed.day, listed.status, listed.totals, listed.winners):
        return f"✓ {say('finding-listed')}."
    return f"✗ {say('finding-mislisted')} The host's owner can mend it: cardtable rebuild."
