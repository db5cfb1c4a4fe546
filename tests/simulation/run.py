"""Running one seed."""

import asyncio
import logging
from contextlib import closing, contextmanager

from tests.simulation.checks import check_world
from tests.simulation.night import NightWorld, check_night
from tests.simulation.people import PeopleWorld, check_people
from tests.simulation.world import World
from tools.bench.virtual_clock import VirtualLoop


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


@contextmanager
def no_bug_logged():
    errors = _Errors()
    logging.getLogger().addHandler(errors)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(errors)
    assert not errors.seen, errors.seen


KINDS = {
    "tables": (World, check_world),
    "nights": (NightWorld, check_night),
    "people": (PeopleWorld, check_people),
}


def simulate(seed, kind="tables"):
    """Raises AssertionError, or returns how often each thing happened."""
    make, check = KINDS[kind]
    world = make(seed)
    with closing(world.db):
        with no_bug_logged(), asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(world.play())
        check(world)
        world.counts["event"] = world.db["events"].count
    world.counts["acknowledged move"] = sum(len(guest.acknowledged) for guest in world.guests)
    return world.counts
