//! A match's summary: the winner, the mind game, and every round.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::engine::Rules;
use crate::games::mukjjippa::rules::{Match, Side};
use crate::games::mukjjippa::words;
use crate::text::tr;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, wrap};

/// Rounds listed at once; the arrow keys bring the rest.
pub const PAGE: usize = 5;

const WIDTH: u16 = 76;
const LIST_WIDTH: u16 = 58;

pub fn draw(game: &Match, first_round: usize, painter: &mut Painter, area: Rect) -> u16 {
    let theme = painter.theme;
    let language = painter.language;
    let ink = |winner: Option<Side>| match winner {
        Some(Side::Player) => theme.good,
        Some(Side::Opponent) => theme.bad,
        None => theme.text,
    };
    let rounds = (1..).zip(&game.rounds).skip(first_round).take(PAGE);
    let rounds: Vec<Span> = rounds
        .map(|(number, &round)| {
            plain(
                language.say(&words::round_summary(number, round)),
                ink(Some(round.winner)),
            )
        })
        .collect();
    let has_pages = game.rounds.len() > PAGE;
    let remarks: Vec<String> = words::mind_game(game)
        .iter()
        .map(|line| language.say(line))
        .collect();
    let remarks = remarks.join("\n");
    let remark_rows = if remarks.is_empty() {
        0
    } else {
        wrap(&remarks, WIDTH).len() as u16
    };

    let heights = [
        u16::from(game.is_over()),
        rounds.len() as u16,
        1 + u16::from(has_pages),
    ];
    let [heading, list, page, beneath] = Layout::vertical(
        heights.map(Length).into_iter().chain([Fill(1)]),
    )
    .areas(centered(area, WIDTH, area.height));
    if game.is_over() {
        let winner = language.say(&words::final_winner(game));
        painter.center(heading, bold(winner, ink(game.leader())));
    }
    painter.lines(centered(list, LIST_WIDTH, list.height), rounds);
    if has_pages {
        let first = first_round + 1;
        let last = first_round + PAGE;
        painter.center(
            page,
            plain(
                tr!(
                    language,
                    mukjjippa.page,
                    first = first,
                    last = last,
                    rounds = game.rounds.len()
                ),
                theme.dim,
            ),
        );
    }
    painter.centered_paragraph(beneath, &remarks, theme.text);
    heights.iter().sum::<u16>() + remark_rows
}
