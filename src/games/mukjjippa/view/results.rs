//! A match's summary: the winner, the mind game, and every round.

use ratatui::layout::Rect;

use crate::games::mukjjippa::rules::{Match, Side, wins};
use crate::games::mukjjippa::words;
use crate::text::tr;
use crate::ui::painter::{Painter, bold, centered, plain, row, rows, wrap};

/// Rounds listed at once; the arrow keys bring the rest.
pub const PAGE: usize = 5;

pub fn draw(game: &Match, first_round: usize, painter: &mut Painter, area: Rect) -> u16 {
    let (theme, language, area) = (painter.theme, painter.language, centered(area, 76, area.height));
    let ink = |winner: Option<Side>| {
        winner.map_or(theme.text, |side| if side == Side::Player { theme.good } else { theme.bad })
    };
    let tally = format!("   {} : {}", wins(&game.rounds, Side::Player), wins(&game.rounds, Side::Computer));
    painter.center(row(area, 0), bold(language.say(&words::final_winner(game)) + &tally, ink(game.leader())));
    let mut used = 2;
    for (index, &round) in game.rounds.iter().enumerate().skip(first_round).take(PAGE) {
        let line = language.say(&words::round_summary(index + 1, round));
        painter.left(centered(row(area, used), 58, 1), plain(line, ink(Some(round.winner))));
        used += 1;
    }
    if game.rounds.len() > PAGE {
        let page = tr!(
            language,
            mukjjippa.page,
            first = first_round + 1,
            last = first_round + PAGE,
            rounds = game.rounds.len()
        );
        painter.center(row(area, used), plain(page, theme.dim));
        used += 1;
    }
    used += 1;
    for line in words::mind_game(game) {
        let line = language.say(&line);
        painter.centered_paragraph(rows(area, used, 2), &line, theme.text);
        used += wrap(&line, area.width).len() as u16;
    }
    used
}
