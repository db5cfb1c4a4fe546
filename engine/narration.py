"""What happened, in English and in the third person. The page's is client/web/words/told.ts."""

from engine.words import Fact, say


def told(fact: Fact, names: tuple[str, ...]) -> str:
    """The fact's seats become people, as told.ftl wants them."""
    code, params = fact.code, dict(fact.params)
    seats = [params.pop("seat")] if "seat" in params else params.pop("seats", ())
    if code == "match_won" and len(seats := params.pop("winners")) == len(names):
        return say("told-match_drawn")
    if seats:
        params |= {"who": "them" if seats[1:] else "one", "name": [names[seat] for seat in seats]}
    if "to" in params:
        params |= {"to": names[params["to"]], "to_who": "one"}
    return say(f"told-{code}", **params)
