//! A match's summary: the winner, the mind game, and every round.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::side_ink;
use crate::engine::Rules;
use crate::games::mukjjippa::rules::{Match, Round, Side, wins};
use crate::games::mukjjippa::words;
use crate::input::Key;
use crate::play::ResultsView;
use crate::text::tr;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, wrap};

/// Rounds listed at once; the arrow keys bring the rest.
const PAGE: usize = 5;

const WIDTH: u16 = 76;
const LIST_WIDTH: u16 = 58;

pub struct Results {
    game: Match,
    first_round_listed: usize,
}

impl Results {
    pub fn new(game: &Match) -> Self {
        Self {
            game: game.clone(),
            first_round_listed: 0,
        }
    }
}

impl ResultsView for Results {
    fn press(&mut self, key: Key) {
        let first = match key {
            Key::Up | Key::PageUp => self.first_round_listed.saturating_sub(PAGE),
            Key::Down | Key::PageDown => self.first_round_listed + PAGE,
            _ => return,
        };
        self.first_round_listed = first.min(self.game.rounds.len().saturating_sub(PAGE));
    }

    fn draw(&self, painter: &mut Painter, area: Rect) -> u16 {
        let game = &self.game;
        let area = centered(area, WIDTH, area.height);
        let rows = if game.is_first_to() {
            draw_strip(game, painter, area)
        } else {
            draw_list(game, self.first_round_listed, painter, area)
        };
        let remarks = words::mind_game(game, &painter.interface.company);
        let remarks: Vec<String> = remarks
            .iter()
            .map(|line| painter.language.say(line))
            .collect();
        let [_, beneath] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        painter.centered_paragraph(beneath, &remarks.join("\n"), painter.theme.text);
        let remark_rows = remarks
            .iter()
            .map(|remark| wrap(remark, WIDTH).len() as u16);
        rows + remark_rows.sum::<u16>()
    }
}

/// The score after each round, and the throw that ended it.
fn draw_strip(game: &Match, painter: &mut Painter, area: Rect) -> u16 {
    let round = |(index, round): (usize, &Round)| {
        let [own, other] = wins(&game.rounds[..=index]);
        let throw = painter.get(words::short_name(round.throw));
        plain(
            format!(" {own}:{other} {throw} "),
            side_ink(painter.theme, round.winner),
        )
    };
    let rounds: Vec<Span> = game.rounds.iter().enumerate().map(round).collect();
    painter.center(area, rounds);
    1
}

fn draw_list(game: &Match, first_round: usize, painter: &mut Painter, area: Rect) -> u16 {
    let (theme, language) = (painter.theme, painter.language);
    let ink = |winner: Option<Side>| match winner {
        Some(Side::Player) => theme.good,
        Some(Side::Opponent) => theme.bad,
        None => theme.text,
    };
    let rounds = (1..).zip(&game.rounds).skip(first_round).take(PAGE);
    let line = |(number, &round): (usize, &Round)| {
        let summary = words::round_summary(number, round);
        plain(language.say(&summary), ink(Some(round.winner)))
    };
    let rounds: Vec<Span> = rounds.map(line).collect();
    let has_pages = game.rounds.len() > PAGE;

    let heights = [
        1,
        rounds.len() as u16,
        u16::from(has_pages),
        u16::from(game.is_over()),
    ];
    let [heading, list, page, verdict] = Layout::vertical(heights).areas(area);
    painter.center(heading, plain(tr!(language, mukjjippa.summary), theme.dim));
    if game.is_over() {
        let winner = language.say(&words::final_winner(game));
        painter.center(verdict, bold(winner, ink(game.leader())));
    }
    painter.lines(centered(list, LIST_WIDTH, list.height), rounds);
    if has_pages {
        let words = tr!(
            language,
            mukjjippa.page,
            first = first_round + 1,
            last = first_round + PAGE,
            rounds = game.rounds.len()
        );
        painter.center(page, plain(words, theme.dim));
    }
    heights.iter().sum()
}
