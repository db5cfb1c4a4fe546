"""Tables that hold nothing of their own, and can always be made afresh from the log.

A change to them, or to what goes into them, needs no migration: raise `VERSION`.
"""

from sqlite_utils import Database

VERSION = 6

_TABLES = {
    "players": """(
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        person TEXT NOT NULL -- the player that this one was merged into, or else itself
    )""",
    "resets": "(player TEXT, game TEXT, version INTEGER NOT NULL, PRIMARY KEY (player, game))",
    "seasons": "(version INTEGER PRIMARY KEY, name TEXT NOT NULL)",
    "saved_rules": """(
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        options TEXT NOT NULL,
        player TEXT NOT NULL,
        PRIMARY KEY (game, name)
    )""",
    "tables": "(id INTEGER PRIMARY KEY, closed INTEGER NOT NULL)",
    "matches": """(
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        day TEXT,
        started INTEGER NOT NULL,
        status TEXT NOT NULL,
        summary TEXT NOT NULL
    )""",
    "outcomes": """( -- of the matches that the standings take in
        match INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        started INTEGER NOT NULL,
        closed INTEGER NOT NULL,
        seats TEXT NOT NULL
    )""",
    "shared_deals": """( -- the matches of duplicate sittings
        match INTEGER PRIMARY KEY,
        tag TEXT NOT NULL,
        tables INTEGER NOT NULL, -- how many matches have this tag, once all have opened
        rounds INTEGER -- those finished, until the match ends
    )""",
    "results": """(
        match INTEGER NOT NULL,
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        variant TEXT NOT NULL, -- what keeps records of one mode apart: a date, or the options
        level TEXT NOT NULL,
        status TEXT NOT NULL,
        closed INTEGER, -- the version, in the host's stream, at which the match ended
        whole INTEGER NOT NULL, -- held one seat from start to end
        credited INTEGER NOT NULL, -- made more than half of a seat's moves
        practice INTEGER NOT NULL,
        alone INTEGER NOT NULL,
        side INTEGER NOT NULL,
        helped INTEGER NOT NULL, -- by a hint or a stand-in; this and the rest are set at the end
        won INTEGER NOT NULL,
        score INTEGER NOT NULL,
        tally TEXT NOT NULL,
        PRIMARY KEY (match, player)
    ) WITHOUT ROWID""",
}
_INDEXES = {
    "players_by_person": "players (person)",
    "tables_open": "tables (id) WHERE NOT closed",
    "matches_running": "matches (id) WHERE status = 'running'",
    "matches_by_table": "matches (table_id)",
    "shared_deals_by_tag": "shared_deals (tag)",
    "results_by_player": "results (player, game, mode, variant)",
    "results_by_day": "results (game, variant) WHERE mode = 'daily'",
}


def are_current(db: Database) -> bool:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version == VERSION and set(_TABLES) <= set(db.table_names())


def create_empty(db: Database, schema: str = "main") -> None:
    """In the schema `temp` they hide the file's own, for this connection alone."""
    for name, columns in _TABLES.items():
        db.execute(f"DROP TABLE IF EXISTS {schema}.{name}")
        db.execute(f"CREATE TABLE {schema}.{name} {columns}")
    for name, columns in _INDEXES.items():
        db.execute(f"CREATE INDEX {schema}.{name} ON {columns}")
    db.execute(f"PRAGMA {schema}.user_version = {VERSION}")
