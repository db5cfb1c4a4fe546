"""The night that one is in or follows: where to go, how the tables are doing, and who leads."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from client.protocol.night import DrawnTable, NightView
from client.terminal.night.choices import rarer_choices, table_choices, usual_choices
from client.terminal.night.past import open_report
from client.terminal.night.telling import (
    plan_line,
    progress_words,
    standing_line,
    what_now,
    who_plays,
)
from client.terminal.pages.invite import show_invite
from client.terminal.pages.menus import host_choices
from client.terminal.past.page import PastPage
from client.terminal.ui.actions import Action
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import BAD, GOLD, MUTED
from client.terminal.ui.rows import Row
from client.wording import counted, listed
from engine.registry import GAMES


class NightPage(PastPage):
    def describe(self) -> Sight:
        stay, night = self.stay, self.stay.screen.night
        if night is None:
            return self.waiting("Card night")
        now = what_now(night, self.me)
        intro = Text.assemble((plan_line(stay, night.plan), MUTED), "\n", (now, "bold"))
        if night.repeats:
            what = "met" if night.plan.format == "pairs" else "been partners"
            intro.append(
                f"\nThese have {what} before: {'; '.join(map(listed, night.repeats))}.", BAD
            )
        rows = [Row(Text(label, GOLD), run, id=label) for label, run in usual_choices(self, night)]
        rows += [self._table_row(night, table) for table in night.draw] or self._people(night)
        if night.standings:
            rows.append(
                Row(Text("Standings: mean percentage, mean margin, and each sitting", MUTED))
            )
        rows += [Row(standing_line(line, self.me)) for line in night.standings]
        actions = [
            Action("r", "Results" * bool(night.standings), partial(open_report, self, night.id)),
            Action("i", "Invite", partial(show_invite, self)),
            Action("m", "Menu", partial(self._menu, night)),
            self.back,
        ]
        over = night.stage == "finished"
        title = "Card night" + ("" if over else f" · Sitting {night.sitting} of {night.sittings}")
        corner = None if over else Text(f"about {night.minutes_left} min to go", MUTED)
        form = Form(f"night {night.stage}", intro, rows, refusal=stay.refusal)
        return Sight(title, form, actions, corner)

    def _people(self, night: NightView) -> Iterator[Row]:
        if night.stage == "finished":
            return
        names = {who.player: who.name for who in night.people}
        yield Row(Text(f"{counted(len(names), 'player')} signed in", MUTED))
        for who in night.people:
            partner = f"with {names[who.partner]}" if who.partner in names else ""
            notes = (partner, "sitting out" * who.sitting_out, "away" * (who.player in night.away))
            note = (", ".join(filter(None, notes)), MUTED)
            yield Row(Text.assemble("  ", fitted(who.name, 26), note), id=who.player)

    def _table_row(self, night: NightView, table: DrawnTable) -> Row:
        number, players = table.number, who_plays(night.sides, table.seats)
        state, run = "shuffling" if night.stage == "shuffling" else "", None
        if number <= len(night.progress):
            progress = night.progress[number - 1]
            word = GAMES[night.plan.game].round_word
            state = progress_words(progress, night.plan, word)
            if progress.status == "running" and (choices := [*table_choices(self, night, number)]):
                run = partial(self.dialog, f"Table {number}", choices=choices)
        label = fitted(f"Table {number}", 9, GOLD if number == night.you.table else "")
        text = Text.assemble(label, fitted(players, 42), (f" {state}", MUTED))
        return Row(text, run, help=players, id=number)

    def _menu(self, night: NightView) -> None:
        self.dialog("Menu", choices=[*rarer_choices(self, night), *host_choices(self)])
