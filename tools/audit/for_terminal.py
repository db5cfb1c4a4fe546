"""The audit of a proof, as `join` hands it to the terminal client, which may not import it."""

import msgspec

from client.proof import ProofFile
from client.terminal.checks.audited import Audited, Played


def audit_for_terminal(proof: ProofFile) -> Audited:
    # The audit needs the host's modules, which playing should not wait for.
    from engine.log.rows import Damaged
    from host.surroundings import Surroundings
    from tools.audit.proof import BadProof, audit_proof

    try:
        report = audit_proof(proof, (), Surroundings().now())
    except (BadProof, Damaged) as fault:
        return Audited(fault=str(fault))
    without = (f"! The shuffle went without a number from {who.name}." for who in report.withheld)
    ended = (f"! It was abandoned{f' by {a.by}' if a.by else ''}." for a in report.abandoned)
    played = msgspec.convert(report.played, tuple[Played, ...], from_attributes=True)
    heading, *checked = report.checked
    return Audited(
        None, heading, (*checked, *without, *ended), played, report.totals, report.winners
    )
