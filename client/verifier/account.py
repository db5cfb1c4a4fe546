"""What an audit that found no fault checked, a line each, for someone who knows no cryptography."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from client.protocol.chain import Receipt
from client.protocol.replies import Sitter
from client.verifier.match import MatchAudit
from client.verifier.report import Report
from client.wording import counted, listed, side_names
from engine.match.daily import bots_faced
from engine.match.results import results_of
from engine.match.state import Match
from engine.option_words import mode_label


def account_of(
    match: Match, audit: MatchAudit, host: str, receipts: Sequence[Receipt], withheld: bool = False
) -> list[str]:
    """For one match, whose scores are `withheld` while another table has yet to play it."""
    signed = (
        f"✓ The host whose key begins {host[:8]} signed this account of the match, "
        f"and none of its {counted(match.version, 'event')} has been changed since."
    )
    checks = (*_cards(match, audit), *_play(match, audit, withheld))
    return [_heading(match), signed, *checks, _witnessed(match, receipts)]


def _heading(match: Match) -> str:
    game, began = match.game, datetime.fromtimestamp(match.started // 1000, UTC)
    what = f"{game.title}, {match.opened.rules_name or mode_label(game.name, match.opened.mode)}"
    who = listed(one.name if one.player else f"{one.name} (bot)" for one in match.opened.seats)
    return f"Match {match.id}: {what}, begun {began:%Y-%m-%d %H:%M} UTC by {who}."


def _cards(match: Match, audit: MatchAudit) -> Iterator[str]:
    deals = counted(audit.deals, "deal")
    if match.day:
        level = match.game.daily_level.title()
        yield f"✓ The cards are those of the Daily of {match.opened.day}, in {deals}."
        yield f"✓ It had the Daily's rules, and its bots were set to {level}."
        if audit.bots_moves:
            yield f"✓ Each move that its bots chose is {level}'s: {audit.bots_moves:,} in all."
        elif bots_faced(match) != match.game.daily_bots:
            yield f"! Its bots' moves are not checked: it was not played by this version's {level}."
    elif match.values:
        values = zip(match.opened.shufflers, match.values, strict=True)
        givers = {player for player, value in values if value}
        guests = [occupant.name for occupant in match.opened.seats if occupant.player in givers]
        if others := len(givers) - len(guests):
            guests.append(f"{counted(others, 'guest')} at other tables")
        who = listed(["The host", *guests])
        yield f"✓ {who} sealed a secret number for the shuffle before any was shown."
        yield f"✓ The cards are the ones that the sealed numbers give, in {deals}."
        if not guests:
            yield "! No guest added to the shuffle, so the host could have chosen the cards."


def _play(match: Match, audit: MatchAudit, withheld: bool) -> Iterator[str]:
    if match.take_backs:
        times = counted(match.take_backs, "take-back")
        yield f"✓ The rules allow {times}, and the moves that were undone."
    if not (moves := sum(seat.all_moves for seat in match.seats)):
        return
    yield f"✓ The rules allow every move: {moves:,} in all."
    if audit.claims:
        claims = counted(audit.claims, "claim")
        yield f"✓ Whoever claimed the rest of the tricks could be sure of them: {claims} in all."
    if withheld:
        yield "✓ The scores follow from the moves. They are secret until every table has played."
        return
    sitters = map(Sitter.of, results_of(match))
    names = [f"{who.name} (bot)" if who.level else who.name for who in sitters]
    totals = zip(side_names(match.sides, names), match.state.totals, strict=True)
    yield f"✓ The scores follow from the moves: {'; '.join(f'{s} {n}' for s, n in totals)}."


def _witnessed(match: Match, receipts: Sequence[Receipt]) -> str:
    if not receipts:
        return "! With no guest's receipt, this cannot show that it is the match that was played."
    last, kept = max(receipt.version for receipt in receipts), counted(len(receipts), "receipt")
    so_far = f", as far as event {last}" if last < match.version else ""
    return f"✓ It is the match that a guest saw{so_far}, by {kept} that their device kept."


def account_of_log(report: Report) -> list[str]:
    """For many matches."""
    events, deals = counted(report.events, "event"), counted(report.deals, "deal")
    matches, tables = counted(report.matches, "match"), counted(report.tables, "table")
    lines = [
        f"✓ None of {events} has been changed, removed or put out of order.",
        f"✓ The cards are the ones that the shuffle or the date gives, in {deals}.",
        f"✓ The rules allow every move, and give every score, in {matches}.",
        "✓ Every Daily had its date's rules and bots, and nobody's attempt counts twice.",
    ]
    if report.bots_moves:
        moves = counted(report.bots_moves, "move")
        lines.append(f"✓ The Dailies' bots chose as this version's do, in {moves}.")
    if report.other_bots:
        others = counted(report.other_bots, "match")
        lines.append(f"! The Dailies' bots are not checked where another version played: {others}.")
    if report.tables:
        lines.append(f"✓ Each match is the one that its table set up, at {tables}.")
    if report.nights:
        lines.append(
            f"✓ In {counted(report.nights, 'night')}, each draw seats those who were signed in, "
            "duplicate tables share their deals, and the standings follow from the matches."
        )
    if report.receipts:
        lines.append(f"✓ The log agrees with {counted(report.receipts, 'receipt')} from guests.")
    return lines


def account_of_figures(are_current: bool) -> str:
    if are_current:
        return "✓ The lists, boards, records and standings that guests see follow from the log."
    return "! The lists and boards are not checked: a host will make them afresh when it starts."
