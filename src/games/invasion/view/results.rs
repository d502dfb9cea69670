//! How a run went.

use ratatui::layout::Rect;
use strum::VariantArray;
use toml::Table;

use crate::engine::{Choice, Level, setup_table};
use crate::games::invasion::WORDS;
use crate::games::invasion::campaign::{SectorName, ShipKind, WAVES, WAVES_A_SECTOR};
use crate::games::invasion::rules::{Phase, Player, Setup, World};
use crate::games::invasion::words::{self, PLAYERS};
use crate::goals::Career;
use crate::play::ResultsView;
use crate::text::{Message, Text, msg, tr};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, clock, plain, wrap};

pub struct Report {
    pub world: World,
    /// As it was before the run.
    pub career: Career,
}

impl ResultsView for Report {
    fn draw(&self, painter: &mut Painter, area: Rect) -> u16 {
        let (theme, language) = (painter.theme, painter.language);
        let (world, stats) = (&self.world, &self.world.stats);
        let number = world.wave.place.0 + 1;
        let is_destroyed = world.phase == Phase::Over && !world.wave.is_cleared;
        let end = match stats.last_hit_by.filter(|_| is_destroyed) {
            Some(kind) => msg!(
                invasion.fell,
                number = number,
                enemy = words::enemy(kind).name
            ),
            None => msg!(invasion.reached, number = number),
        };
        let figures = tr!(
            language,
            invasion.summary,
            time = clock(stats.length),
            kills = stats.kills,
            percent = stats.accuracy.percent(),
            multiplier = stats.best_multiplier.max(1),
            captures = stats.captures,
            parries = stats.parries
        );
        let mut lines = vec![vec![plain(figures, theme.text)]];
        if !world.setup.is_practice() {
            let end = plain(format!("  {}", language.say(&end)), theme.text);
            lines.insert(0, vec![bold(trail(world), theme.cool), end]);
        }
        for line in story(world) {
            let text = language.say(&line);
            let rows = wrap(&text, area.width - 2).into_iter();
            lines.extend(rows.map(|row| vec![plain(row.into_owned(), theme.dim)]));
        }
        let count = lines.len() as u16;
        for (row, line) in area.rows().zip(lines) {
            painter.center(row, line);
        }
        count
    }

    fn advice(&self) -> Option<Message> {
        if self.world.has_won() {
            return self
                .next_to_try()
                .filter(|_| !self.world.setup.is_practice());
        }
        let enemy = words::enemy(self.world.stats.last_hit_by?);
        Some(msg!(
            invasion.advice_enemy,
            name = enemy.name,
            about = enemy.about
        ))
    }

    fn choices(&self) -> Table {
        let mut setup = Setup::clone(&self.world.setup);
        if self.world.stats.ticks > 0 && !setup.hangar.is_empty() {
            let ships = self
                .world
                .players
                .iter()
                .map(|player| [player.kit.ship].into());
            setup.hangar = ships.collect();
            setup
                .bosses
                .retain(|&sector| sector == self.world.wave.sector);
        }
        let mut keys = setup_table(&setup);
        keys.retain(|key, _| ["hangar", "bosses"].contains(&key));
        keys
    }

    fn in_short(&self) -> Option<String> {
        Some(trail(&self.world))
    }
}

impl Report {
    /// The first gap in the grid of wins from this level up, newest ship first, and a boss that has not been met.
    fn next_to_try(&self) -> Option<Message> {
        let (world, played) = (&self.world, self.world.setup.level);
        let is_open = |&(level, ship): &(Level, ShipKind)| {
            let is_this_win =
                level == played && world.players.iter().any(|player| player.kit.ship == ship);
            level >= played && !is_this_win && !self.career.has_won(ship.name(), level)
        };
        let mut grid = Level::ALL.into_iter().flat_map(|level| {
            ShipKind::VARIANTS
                .iter()
                .rev()
                .map(move |&ship| (level, ship))
        });
        let (level, ship) = grid.find(is_open)?;
        let advice = msg!(
            invasion.advice_ship,
            level = WORDS.level_names[level.index()],
            ship = words::ship(ship).name
        );
        let is_unseen = |&sector: &SectorName| {
            !world.route.contains(&sector)
                && !self
                    .career
                    .met
                    .contains(world.edition.sector(sector).boss.kind.name())
        };
        Some(match world.edition.sector_names().find(is_unseen) {
            Some(sector) => msg!(
                invasion.advice_way,
                advice = advice,
                sector = words::sector(sector).name
            ),
            None => advice,
        })
    }
}

/// Which way the run went, and each ship with its build.
pub fn story(world: &World) -> Vec<Message> {
    let name = |&sector: &SectorName| Message::from(words::sector(sector).name);
    let sectors = world
        .route
        .iter()
        .take((WAVES / WAVES_A_SECTOR) as usize)
        .map(name);
    let route = sectors.reduce(|route, next| msg!(invasion.route, route = route, next = next));
    let boss = words::enemy(world.wave.sector().boss.kind).name.into();
    let way = if world.setup.is_practice() {
        Some(boss)
    } else {
        route
    };
    let build = |(player, name): (&Player, Text)| match (
        world.players.len(),
        words::ship_and_build(&player.kit),
    ) {
        (1, build) => build,
        (_, build) => msg!(invasion.whose, player = name, build = build),
    };
    let builds = world.players.iter().zip(PLAYERS).map(build);
    let has_begun = world.attempt.is_none() && !world.is_boarding();
    way.into_iter()
        .chain(builds)
        .filter(|_| has_begun)
        .collect()
}

/// A mark for each wave: cleared unhurt, cleared, or not.
pub fn trail(world: &World) -> String {
    let mut trail = String::new();
    for wave in 0..WAVES {
        if wave > 0 && wave.is_multiple_of(WAVES_A_SECTOR) {
            trail.push(' ');
        }
        trail.push(match world.stats.unhurt.get(wave as usize) {
            Some(true) => '★',
            Some(false) => '●',
            None => '·',
        });
    }
    trail
}
