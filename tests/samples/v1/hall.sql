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

INSERT INTO players VALUES (1, '민수', '민수', 1, 0), (2, NULL, NULL, 0, 0);
INSERT INTO keys VALUES ('SHA256:0Pf3Z8mJ1xq4Vb7Nn2Tt5Yy9Uu6Ii3Oo0Pp7Aa4Ss1D', 1);
INSERT INTO boards VALUES (1, '{"game":"shooter","revision":2,"board":{"level":1}}', NULL);
INSERT INTO runs VALUES
    (1, 1, 1, '2026-12-25-120120000-d0ad605b', 120, '2026-12-25', 0, 0, '01'),
    (2, 1, 2, '02', 90, '2026-12-26', 1, 0, '02'),
    (3, 1, 2, '03', 9000, '2026-12-26', 1, 1, '03');
INSERT INTO lines VALUES (1, 0, 1, 120, 1, 0), (1, 1, 1, 120, 1, 0), (1, 1, 2, 90, 2, 0);
INSERT INTO recordings VALUES (1, '# An oraksil recording. Watch it with `oraksil replay FILE`.
version = 1
game = "shooter"
revision = 2
id = "2026-12-25-120120000-d0ad605b"
seed = "2234770271982948439"
assists = []
outcome = "ended"
score = 120
steps = 120

[board]
level = 1

[setup]
opening_step = 0.45
porous_edge = true

[setup.settings]
bullet_speed = 18.0
bullets = 6
combo_time = 3.0
enemy_speed = 1.7
fastest_spawn_interval = 0.45
fire_interval = 0.2
kill_points = 100
kill_radius = 0.8
lives = 3
most_drops = 3
most_enemies = 40
player_speed = 5.0
reload_time = 1.0
respawn_time = 3.0
safety_time = 1.0
spawn_distance = 4.0
spawn_interval = 5.0
spawn_interval_step = 0.15
spawn_warning = 1.0

[setup.stage]
enemies = "blue"
grid = """
............
............
....oooo....
....oooo....
....ooPo....
....oooo....
............
............
"""
spawns = "steady"
wrap = false

%%
120 -
');
