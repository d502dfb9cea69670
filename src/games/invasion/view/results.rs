//! How a run went.

use ratatui::layout::Rect;

use crate::engine::Level;
use crate::games::invasion::campaign::{SectorName, WAVES, WAVES_A_SECTOR};
use crate::games::invasion::rules::{Phase, World};
use crate::games::invasion::{WORDS, words};
use crate::play::ResultsView;
use crate::text::{Message, msg, tr};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, clock, plain, wrap};

impl ResultsView for World {
    fn draw(&self, painter: &mut Painter, area: Rect) -> u16 {
        let (theme, language) = (painter.theme, painter.language);
        let stats = &self.stats;
        let number = self.wave.place.0 + 1;
        let is_destroyed = self.phase == Phase::Over && !self.wave.is_cleared;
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
        if !self.setup.is_practice() {
            let end = plain(format!("  {}", language.say(&end)), theme.text);
            lines.insert(0, vec![bold(trail(self), theme.cool), end]);
        }
        for line in story(self) {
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
        match (self.has_won(), self.setup.level) {
            (true, Level::Three) => None,
            (true, level) => Some(msg!(
                invasion.advice_level,
                name = WORDS.level_names[level.index() + 1]
            )),
            (false, _) => {
                let enemy = words::enemy(self.stats.last_hit_by?);
                Some(msg!(
                    invasion.advice_enemy,
                    name = enemy.name,
                    about = enemy.about
                ))
            }
        }
    }

    fn in_short(&self) -> Option<String> {
        Some(trail(self))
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
    let builds = world
        .players
        .iter()
        .map(|player| words::ship_and_build(&player.kit));
    route
        .filter(|_| !world.setup.is_practice())
        .into_iter()
        .chain(builds)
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
