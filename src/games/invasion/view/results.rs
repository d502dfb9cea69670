//! How a run went.

use ratatui::layout::Rect;

use crate::engine::Level;
use crate::games::invasion::campaign::{WAVES, WAVES_A_SECTOR};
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
        let is_destroyed = self.phase == Phase::Over && !self.is_wave_cleared();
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
        let kit = words::kit(&self.players[0].kit, language, usize::MAX);
        let mut lines = vec![
            vec![
                bold(trail(self), theme.cool),
                plain(format!("  {}", language.say(&end)), theme.text),
            ],
            vec![plain(figures, theme.text)],
        ];
        let kit = wrap(&kit, area.width - 2)
            .into_iter()
            .filter(|line| !line.is_empty());
        lines.extend(kit.map(|line| vec![plain(line, theme.dim)]));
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
