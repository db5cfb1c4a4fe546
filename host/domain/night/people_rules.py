"""A night's rules for who is in it: signing in and out, partners, and the organiser's job."""

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from engine.values import Event
from host.domain.night import commands
from host.domain.night.events import (
    HandedOn,
    NightOpened,
    Paired,
    Parted,
    SatOut,
    SignedIn,
    SignedOut,
)
from host.domain.night.state import Night, Now


def open_night(night: Night, command: commands.Open, now: Now) -> list[Event]:
    if now.by:
        _check_in_no_other(night, now.by, now)
    opened = NightOpened(night.plan, command.sittings, now.by, command.wait_for, now.entropy.hex())
    return [opened, SignedIn(now.player)] if command.playing else [opened]


def is_organising(night: Night, player: str | None, owner: bool) -> bool:
    return owner or (player is not None and player == night.organiser)


def check_organiser(night: Night, now: Now) -> None:
    if not is_organising(night, now.by, now.by_owner):
        name = now.host.name(night.organiser) if night.organiser else "the host's owner"
        raise Refusal.NOT_ORGANISER(organiser=name)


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
    if now.night_of(player) in (None, night.id):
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


def withdraw(night: Night, command: commands.Withdraw, now: Now) -> list[Event]:
    """Whoever they were merged into takes their place, unless that person is in another night."""
    player, into = command.player, command.into
    if into and now.night_of(into) not in (None, night.id):
        into = None
    events = _signing_out(night, player)
    if events and into and into not in night.people:
        events.append(SignedIn(into))
    return [*events, HandedOn(into)] if player == night.organiser else events


# Partners


def pair_up(night: Night, request: ask.PairUp, now: Now) -> list[Event]:
    if night.plan.format != "pairs":
        raise Refusal.NOT_PAIRS()
    player, partner = _subject(night, request.player, now), request.partner
    _check_signed_in(night, player, now)
    before = night.partners.get(player)
    if partner == before:
        return []
    if before and night.have_partnered(player, before):
        raise Refusal.PAIR_HAS_PLAYED()
    parting: list[Event] = [Parted(player)] if before else []
    if partner is None:
        return parting
    if partner == player:
        raise Refusal.PAIRING_SELF()
    _check_signed_in(night, partner, now)
    if partner in night.partners:
        raise Refusal.HAS_PARTNER(name=now.host.name(partner))
    return [*parting, Paired(player, partner)]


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
