"""What a person can do about a night just now. The host says which things those are."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import msgspec
from rich.text import Text

from client.protocol import requests as ask
from client.protocol.night import Entrant, NightView
from client.protocol.replies import Person, Sitter
from client.terminal.pages.menus import asking, confirming
from client.terminal.pages.page import Page
from client.terminal.ui.dialog import Choice

_SCORED_SO_FAR = "is scored on the rounds that it has finished."


def usual_choices(page: Page, night: NightView) -> Iterator[Choice]:
    may, number = night.you.may, night.id
    if "sign_in" in may:
        yield asking(page, "Sign in", ask.SignIn(number))
    if "make_draw" in may and not night.draw:
        yield asking(page, "Make the draw", ask.MakeDraw(number))
    if "start_sitting" in may:
        yield asking(page, f"Start sitting {night.sitting}", ask.StartSitting(number))
    if "swap_people" in may:
        yield "Swap two people", partial(_swap, page, night)
    if "pair_up" in may:
        yield _partnering(page, night)
    if "take_over" in may:
        yield asking(page, "Take over as organiser", ask.TakeOver(number))


def rarer_choices(page: Page, night: NightView) -> Iterator[Choice]:
    may, number, out = night.you.may, night.id, night.you.sitting_out
    if "sit_out" in may:
        label = "Play the next sitting after all" if out else "Sit out the next sitting"
        yield asking(page, label, ask.SitOut(number, not out))
    if "sign_out" in may:
        gone = "A bot finishes any match of yours, and a sitting left or missed gives at most 40%."
        yield confirming(page, "Sign out", gone, ask.SignOut(number))
    if "add_sitting" in may:
        yield asking(page, "Add a sitting", ask.AddSitting(number))
    if "remove_sitting" in may:
        yield asking(page, "Remove a sitting", ask.RemoveSitting(number))
    if night.you.organising and night.stage != "finished":
        sign_in = partial(_sign_someone_in, page, night)
        yield "Sign someone in", partial(page.stay.ask, ask.ListPeople(), sign_in)
        yield _for_someone(page, night, "Sign someone out", partial(ask.SignOut, number))
    if "hand_on" in may:
        yield _for_someone(page, night, "Hand the job on", partial(ask.HandOn, number))
    if "end_night" in may:
        ended = f"Any table that is still playing {_SCORED_SO_FAR}"
        yield confirming(page, "End the night", ended, ask.EndNight(number))


def table_choices(page: Page, night: NightView, number: int) -> Iterator[Choice]:
    """For a table that is still playing."""
    table, you = night.progress[number - 1], night.you
    if number == you.table and you.signed_in:
        yield asking(page, "Go to my table", ask.Sit(table.id))
    elif not night.plan.duplicate:
        yield asking(page, "Watch", ask.Watch(table.id))
    if "hurry_table" in you.may and not table.hurried:
        yield asking(page, "Hurry it", ask.HurryTable(night.id, number))
    if "end_table" in you.may:
        yield confirming(page, "End it", f"It {_SCORED_SO_FAR}", ask.EndTable(night.id, number))


def _choose(
    page: Page,
    question: str,
    people: Sequence[Entrant | Person | Sitter],
    then: Callable[[str], object],
) -> None:
    choices: list[Choice] = [(who.name, partial(then, who.player)) for who in people if who.player]
    page.dialog(question, None if choices else Text("There is nobody."), choices)


def _for_someone(
    page: Page, night: NightView, label: str, request: Callable[[str], ask.Request]
) -> Choice:
    others = [who for who in night.people if who.player != page.me]
    return label, partial(_choose, page, label, others, lambda who: page.stay.ask(request(who)))


def _partnering(page: Page, night: NightView) -> Choice:
    present = {who.player for who in night.people}
    alone = [who for who in night.people if who.partner not in present]
    free = [who for who in alone if who.player != page.me]
    if free == alone:
        return asking(page, "Part from my partner", ask.PairUp(night.id, None))
    return "Choose a partner", partial(
        _choose, page, "Play with whom?", free, lambda who: page.stay.ask(ask.PairUp(night.id, who))
    )


def _swap(page: Page, night: NightView) -> None:
    seated = [sitter for table in night.draw for sitter in table.seats]

    def with_whom(first: str) -> None:
        others = [sitter for sitter in seated if sitter.player != first]
        swap = partial(ask.SwapPeople, night.id, first)
        _choose(page, "With whom?", others, lambda other: page.stay.ask(swap(other)))

    _choose(page, "Swap whom?", seated, with_whom)


def _sign_someone_in(page: Page, night: NightView, answer: Any) -> None:
    present = {who.player for who in night.people}
    known = msgspec.convert(answer, list[Person])
    absent = [who for who in known if not who.removed and who.player not in present]
    _choose(page, "Sign in whom?", absent, lambda who: page.stay.ask(ask.SignIn(night.id, who)))
