"""One seeded card night on the same bad network and disk, and what must hold after it."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.log.streams import Kind
from engine.values import Move
from host.domain.night.commands import Open
from host.domain.night.events import Drawn, NightEnded
from host.domain.night.plan import plan_from
from host.history.matches import find_match
from host.log.reading import last_event, night_numbers, replay_match, replay_night
from tests.simulation.checks import check_plays, check_verdicts_and_log
from tests.simulation.world import World

RULES = [
    ("spades", {}, "mixer", None),
    ("spades", {}, "pairs", None),
    ("spades", {"seats": 3}, "mixer", None),
    ("president", {"clear_on_eight": True}, "mixer", 4),
]
PEOPLE = [1, 2, 2, 3, 3, 4, 5]


class NightWorld(World):
    def __init__(self, seed):
        super().__init__(seed)
        dice = self.dice
        game, options, kind, largest = dice.choice(RULES)
        self.people = dice.choice(PEOPLE)
        setup, sittings = ask.Setup(game, "house", options), dice.choice([1, 2])
        self.setup = ask.NightSetup(setup, kind, dice.random() < 0.5, sittings, 1, largest)
        self.organised = dice.random() < 0.6
        """Or else it runs by itself."""
        self.draws_shown = set()

    def is_open(self):
        return self.organised or night_numbers(self.db)

    async def open(self, host):
        plan, wait_for = (
            plan_from(self.setup, host.services.surroundings.today()),
            self.people // 2 + 1,
        )
        await host.nights.open_unattended(plan, Open(self.setup.sittings, wait_for=wait_for))

    @property
    def is_over(self):
        return any(
            last_event(self.db, Kind.NIGHT.stream(number)) == NightEnded.name
            for number in night_numbers(self.db)
        )

    async def attend(self, group):
        for guest in self.guests:
            guest.listeners.append(lambda guest=guest: self._note_draw(guest.screen["night"]))
        playing = {bot: group.create_task(self._come_and_play(bot)) for bot in self.players}
        organising = group.create_task(self._organise(self.guests[0]))
        while not self.is_over:
            await asyncio.sleep(0.5)
        # Whoever came too late for it is still waiting for somewhere to play.
        await asyncio.gather(*(task for bot, task in playing.items() if bot.night))
        for task in (organising, *playing.values()):
            task.cancel()

    def _note_draw(self, night):
        if night and night["draw"]:
            draw = tuple(tuple(seat["player"] for seat in t["seats"]) for t in night["draw"])
            self.draws_shown.add((night["sitting"], night["stage"] != "drawn", draw))

    async def _come_and_play(self, bot):
        await asyncio.sleep(self.dice.choice([0, 0, 0, 0.5]))
        self.counts[await bot.play_match("Guest", None, lambda _: None)] += 1

    async def _organise(self, guest):
        while self.organised:
            await asyncio.sleep(self.dice.random() * 0.3)
            night = (await guest.connected())["night"]
            if request := self._whim(night) if night else self._opening():
                with suppress(Refused):
                    await guest.request(request)
                    self.counts[request.__struct_config__.tag] += 1

    def _opening(self):
        return None if night_numbers(self.db) else ask.OpenNight(self.setup)

    def _whim(self, night):
        """Mostly what moves the night on, and now and then anything else that is allowed."""
        dice, number, people = self.dice, night["id"], [one["player"] for one in night["people"]]
        if dice.random() < (0.002 if people else 0.1):
            return ask.EndNight(number)
        if not people:
            return None
        one, other, table = dice.choice(people), dice.choice(people), dice.choice([1, 2])
        if dice.random() < 0.15:
            return dice.choice(
                [
                    *(ask.SwapPeople(number, one, other), ask.PairUp(number, other, one)),
                    *(ask.SitOut(number, True, one), ask.SignOut(number, one)),
                    *(ask.HurryTable(number, table), ask.EndTable(number, table)),
                ]
            )
        return {
            "gathering": ask.MakeDraw(number),
            "drawing": ask.SitOut(number, False, one),
            "drawn": ask.StartSitting(number),
        }.get(night["stage"])


def check_night(world):
    (number,) = night_numbers(world.db)
    history = list(replay_night(world.db, number))
    night = history[-1][2]
    check_draws(world.draws_shown, history)
    matches = [list(replay_match(world.db, n + 1)) for n in range(world.db["matches"].count)]
    assert len(matches) == sum(len(s.begun.tables) for s in night.past), "a table too many or few"
    assert all(match[-1][2].status != "running" for match in matches), "a table was left playing"
    tokens = Counter(row.cause for m in matches for row, event, _ in m if isinstance(event, Move))
    # A short night can be over before someone has once got through.
    for guest in (guest for guest in world.guests if guest.screen):
        assert all(tokens[token] <= 1 for token in guest.sent), "a move was made twice"
        assert all(tokens[token] for token in guest.acknowledged), "an acknowledged move was lost"
        for match in matches:
            opened, seat = match[0][2].opened, match[0][2].seat_of(guest.screen["me"]["player"])
            plays = [play for play in guest.seen if play["tag"] == opened.tag]
            assert seat is not None or not plays, "someone was shown another table"
            check_plays(plays, seat, match)
            check_winners(world.db, plays, match[-1][2].id)
    check_verdicts_and_log(world)
    world.counts += Counter(sitting=len(night.past), table=len(matches))
    world.counts["duplicate" if night.plan.duplicate else "straight"] += 1


def check_winners(db, plays, number):
    named = {tuple(play["view"]["winners"]) for play in plays}
    assert named <= {(), find_match(db, number).winners}, (
        "a table named other winners than the list"
    )


def check_draws(shown, history):
    """A draw stands, whatever crashes, unless somebody comes or goes or the organiser swaps two."""
    stored = {(len(n.past) + 1, False, n.draw) for _, _, n in history}
    stored |= {(len(n.past) + 1, True, n.current.draw) for _, _, n in history if n.current}
    assert shown <= stored, "a draw was shown that the log does not hold"
    for (_, _, before), (_, event, _) in pairwise(history):
        if isinstance(event, Drawn) and before.draw:
            moved = sum(
                a != b for a, b in zip(sum(before.draw, ()), sum(event.draw, ()), strict=True)
            )
            assert moved <= 4, "a draw was made twice"
