//! The choice among several runs that can be continued.

use ratatui::layout::Rect;

use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::recording::Header;
use crate::game::Scoreboard;
use crate::input::{Key, Stroke};
use crate::store::Request;
use crate::text::{Message, grouped, msg, text};
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

const MOST_ROWS: usize = 12;

#[derive(Default)]
pub struct Unfinished {
    menu: Menu,
}

pub fn title(run: &Header, context: &Context) -> Message {
    let title =
        Scoreboard::of_run(context.catalog, run).map_or_else(Message::from, |board| board.title());
    if run.is_second_try() {
        msg!(board.title, game = title, board = text!(replay.second_try))
    } else {
        title
    }
}

fn describe(run: &Header, context: &Context) -> Message {
    let (title, score) = (title(run, context), grouped(run.score));
    msg!(unfinished.run, title = title, score = score)
}

impl Screen for Unfinished {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let runs = &context.library.unfinished;
        match stroke.key {
            Key::Esc => return Some(Transition::Back),
            Key::Enter => context.ask(Request::Continue(
                runs.get(self.menu.selected(runs.len()))?.id.clone(),
            )),
            key => self.menu.steer(key, runs.len()),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let items: Vec<_> = context
            .library
            .unfinished
            .iter()
            .map(|run| {
                (
                    painter.language.say(&describe(run, context)),
                    run.id.date_in(context.interface.zone),
                )
            })
            .collect();
        let inside = painter.popup(
            area,
            painter.get(text!(unfinished.title)),
            70,
            items.len().min(MOST_ROWS) as u16,
        );
        self.menu.draw(painter, inside, &items);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(action.r#continue)),
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(unfinished.help))
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus::popup()
    }
}
