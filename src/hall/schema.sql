-- Version 1 of a hall's database.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Both are null once the operator has removed the name.
    name TEXT,
    look TEXT UNIQUE,
    allows_watching INTEGER NOT NULL DEFAULT 0,
    -- Their folder may hold runs that have not been ranked.
    open_visits INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    -- The game, the ruleset and the board, as JSON.
    key TEXT NOT NULL UNIQUE,
    -- Of a daily run.
    day TEXT
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The id in its recording.
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    day TEXT NOT NULL,
    is_from_home INTEGER NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    -- What a copy of it would still have in common with it.
    likeness TEXT NOT NULL,
    UNIQUE (player, name, is_from_home)
) STRICT;
CREATE INDEX runs_by_score ON runs (board, player, is_from_home, score DESC);
CREATE INDEX runs_by_likeness ON runs (likeness);

-- Of each player's best few on each board.
CREATE TABLE recordings (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;

-- Each board twice: with the runs from home, and without.
CREATE TABLE lines (
    board INTEGER NOT NULL REFERENCES boards,
    with_home INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    score INTEGER NOT NULL,
    run INTEGER NOT NULL,
    -- The newest run in the hall when its player last looked at the board.
    seen INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, board, with_home)
) STRICT;
CREATE INDEX lines_by_rank ON lines (board, with_home, score DESC, run);

PRAGMA user_version = 1;
