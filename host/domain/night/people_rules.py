"""A night's rules for who is in it: signing in and out, partners, and the organiser's job."""

from msgspec.structs import replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from engine.values import Event
from host.domain.commands import SeeOff
from host.domain.night import commands, scoring
from host.domain.night.events import (
    HandedOn,
    NightOpened,
    Paired,
    Parted,
    Proposed,
    Renamed,
    SatOut,
    SignedIn,
    SignedOut,
)
from host.domain.night.state import Night
from host.domain.now import Now


def open_night(night: Night, command: commands.Open, now: Now) -> list[Event]:
    if now.by:
        _check_in_no_other(night, now.by, now)
    tag, wait_for = now.entropy.hex(), command.wait_for
    opened = NightOpened(night.plan, command.sittings, now.by, wait_for, tag, scoring.VERSION)
    return [opened, SignedIn(now.player)] if command.playing else [opened]


def is_organising(night: Night, player: str | None, owner: bool) -> bool:
    return owner or (player is not None and player == night.organiser)


def check_organiser(night: Night, now: Now) -> None:
    if not is_organising(night, now.by, now.by_owner):
        if night.organiser is None:
            raise Refusal.NO_ORGANISER()
        raise Refusal.NOT_ORGANISER(organiser=now.host.name(night.organiser))


def _subject(night: Night, named: str | None, now: Now) -> str:
    """Whom a request is about."""
    if named is None or named == now.by:
        return now.player
    check_organiser(night, now)
    return named


def _check_signed_in(night: Night, player: str, now: Now) -> None:
    if player not in night.people:
        raise Refusal.NOT_SIGNED_IN(name=now.host.name(player))


def _check_in_no_other(night: Night, player: str, now: Now) -> None:
    if now.host.night_of(player) in (None, night.id):
        return
    if player == now.by:
        raise Refusal.YOU_ARE_IN_A_NIGHT()
    raise Refusal.IN_ANOTHER_NIGHT(name=now.host.name(player))


# Coming and going


def sign_in(night: Night, request: ask.SignIn, now: Now) -> list[Event]:
    player = _subject(night, request.player, now)
    if player in night.people:
        return []
    _check_in_no_other(night, player, now)
    if len(night.people) >= now.host.limits.night_people:
        raise Refusal.NIGHT_FULL(most=now.host.limits.night_people)
    return [SignedIn(player)]


def sign_out(night: Night, request: ask.SignOut, now: Now) -> list[Event]:
    return _signing_out(night, _subject(night, request.player, now))


def _signing_out(night: Night, player: str) -> list[Event]:
    if player not in night.people:
        return []
    partner = night.partners.get(player)
    parting = [Parted(player)] if partner and not night.have_partnered(player, partner) else []
    return [*parting, SignedOut(player)]


def sit_out(night: Night, request: ask.SitOut, now: Now) -> list[Event]:
    player = _subject(night, request.player, now)
    _check_signed_in(night, player, now)
    return [] if request.out == (player in night.sitting_out) else [SatOut(player, request.out)]


def see_off(night: Night, command: SeeOff, now: Now) -> list[Event]:
    """Someone who was removed. A merged player's place goes to the person that they are."""
    player, into = command.player, now.host.person(command.player)
    if now.host.is_former(into) or now.host.night_of(into) not in (None, night.id):
        parting = [Parted(player)] if player in night.partners else []
        return list(dict.fromkeys([*parting, *leaving(night, player)]))
    own, theirs = night.partners.get(player), night.partners.get(into)
    if not (own and theirs):
        return [Renamed(player, into)]
    # One person has one partner, and a pair that has played comes first.
    return [Parted(into if night.have_partnered(player, own) else player), Renamed(player, into)]


def leaving(night: Night, player: str) -> list[Event]:
    events = _signing_out(night, player)
    return [*events, HandedOn(None)] if player == night.organiser else events


def renamed(night: Night, player: str, into: str) -> Night:
    def new(name: str) -> str:
        return into if name == player else name

    past = (
        replace(s, draw=tuple(tuple(p and new(p) for p in table) for table in s.draw))
        for s in night.past
    )
    # The player that they are signed in as says whether they are sitting out.
    out = night.sitting_out - {into} if player in night.people else night.sitting_out
    return replace(
        night,
        organiser=night.organiser and new(night.organiser),
        people=tuple(dict.fromkeys(map(new, night.people))),
        sitting_out=frozenset(map(new, out)),
        partners={new(a): new(b) for a, b in night.partners.items()},
        past=tuple(past),
        draw=None,
    )


# Partners


def pair_up(night: Night, request: ask.PairUp, now: Now) -> list[Event]:
    if night.plan.format != "pairs":
        raise Refusal.NOT_PAIRS()
    player, partner = _subject(night, request.player, now), request.partner
    _check_signed_in(night, player, now)
    before = night.partners.get(player)
    if partner == before:
        return []
    if before and before in night.people and night.have_partnered(player, before):
        raise Refusal.PAIR_HAS_PLAYED()
    if partner is None:
        return [Parted(player)]
    if partner == player:
        raise Refusal.PAIRING_SELF()
    _check_signed_in(night, partner, now)
    if not night.is_alone(partner):
        raise Refusal.HAS_PARTNER(name=now.host.name(partner))
    paired = [one for one in (player, partner) if one in night.partners]
    # To replace a partner who has gone, both must agree. The organiser may speak for them.
    if any(map(night.is_alone, paired)) and now.by == player != night.proposals.get(partner):
        return [] if night.proposals.get(player) == partner else [Proposed(player, partner)]
    return [*map(Parted, paired), Paired(player, partner)]


def new_pairs(night: Night) -> list[tuple[str, str]]:
    """Newcomers who chose nobody, two by two as they came. Whoever had a bot keeps it."""
    if night.plan.format != "pairs":
        return []
    settled = {*night.partners, *(player for sitting in night.begun for player in sitting.people)}
    alone = [player for player in night.attending if player not in settled]
    return list(zip(alone[::2], alone[1::2], strict=False))


def next_pairs(night: Night) -> tuple[tuple[str, str], ...]:
    return (*((a, b) for a, b in night.partners.items() if a < b), *new_pairs(night))


# The organiser's job


def hand_on(night: Night, request: ask.HandOn, now: Now) -> list[Event]:
    check_organiser(night, now)
    if request.player == night.organiser:
        return []
    _check_signed_in(night, request.player, now)
    return [HandedOn(request.player)]


def is_job_open(night: Night, organiser_is_gone: bool) -> bool:
    """A night that runs by itself needs no organiser, so no guest can make themselves one."""
    return night.wait_for is None and (night.organiser is None or organiser_is_gone)


def take_over(night: Night, request: ask.TakeOver, now: Now) -> list[Event]:
    if now.player == night.organiser:
        return []
    _check_signed_in(night, now.player, now)
    if not is_job_open(night, now.organiser_is_gone):
        if night.organiser and not now.by_owner:
            raise Refusal.ORGANISER_PRESENT(name=now.host.name(night.organiser))
        check_organiser(night, now)
    return [HandedOn(now.player)]
