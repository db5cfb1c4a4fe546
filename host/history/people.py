"""Results by person, taking in every player that was merged into them."""

RESULTS = """(
    SELECT person, r.*, NOT practice AND NOT (mode = 'daily' AND EXISTS (
        SELECT 1 FROM players AS alias JOIN results AS earlier ON earlier.player = alias.id
        WHERE alias.person = players.person AND alias.id != r.player AND earlier.match < r.match
        AND (earlier.game, earlier.mode, earlier.variant) = (r.game, r.mode, r.variant)
    )) AS counted
    FROM results AS r JOIN players ON players.id = r.player
)"""
"""Select from this in place of `results`. It adds `person`, and `counted`, which is false for
practice. Two merged players may each have begun one Daily, and then only the earlier counts."""
