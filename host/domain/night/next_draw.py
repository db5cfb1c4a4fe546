"""The draw that a night needs next, from all that it has done so far."""

from host.domain.night import commands
from host.domain.night.draws import draw_mixer, draw_pairs
from host.domain.night.people_rules import next_pairs
from host.domain.night.plan import layout_of
from host.domain.night.sitting_rules import ranking
from host.domain.night.state import Night


def next_draw(night: Night) -> commands.UseDraw:
    """Slow for a large night, so it is never called on the event loop."""
    earlier, pairs = [sitting.draw for sitting in night.past], next_pairs(night)
    seed = f"{night.tag}|{len(earlier)}".encode()
    later = night.sittings - len(earlier) - 1
    if night.plan.format == "pairs":
        places = {rank.player: rank.place for rank in ranking(night, str)}
        draw = draw_pairs(night.attending, pairs, earlier, places, seed, later)
    else:
        draw = draw_mixer(night.attending, layout_of(night.plan), earlier, seed, later)
    return commands.UseDraw(draw, pairs)
