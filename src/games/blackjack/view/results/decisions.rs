//! Every decision of one player, with the reason for the one that is selected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::games::blackjack::coach::review::{Decision, Grade, Judgement};
use crate::text::{Language, text};
use crate::ui::painter::Painter;
use crate::ui::spans::plain;
use crate::ui::widgets::menu::{Item, Menu};

pub fn draw(decisions: &[Decision], selected: usize, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let [heading, list, _, reason] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(2)]).areas(area);
    painter.left(
        heading,
        plain(
            format!("   {}", language.get(text!(review.round))),
            theme.dim,
        ),
    );
    let judgements: Vec<Option<Judgement>> = decisions.iter().map(Decision::judge).collect();
    let items: Vec<Item> = decisions
        .iter()
        .zip(&judgements)
        .map(|(decision, judgement)| item(decision, judgement.as_ref(), language))
        .collect();
    let ink = |index: usize| match judgements[index].as_ref().map(|judgement| judgement.grade) {
        Some(Grade::Wrong) => theme.bad,
        Some(Grade::Departed) => theme.good,
        _ => theme.text,
    };
    Menu::at(selected)
        .with_previews()
        .draw_in(painter, list, &items, &ink);
    if let Some(judgement) = &judgements[selected] {
        painter.centered_paragraph(reason, &language.say(&judgement.reason), theme.text);
    }
}

fn item(decision: &Decision, judgement: Option<&Judgement>, language: Language) -> Item {
    let (words, amount) = match judgement {
        Some(judgement) => (language.say(&judgement.choice), judgement.amount()),
        None => (
            language.get(text!(review.thinking)).to_owned(),
            String::new(),
        ),
    };
    (format!("{:<4}{words}", decision.round), amount)
}
