//! A newcomer's first screen in a hall: the name that goes with their key.

use ratatui::layout::{Layout, Rect, Size};

use crate::app::hall::message::{BadClaim, HallRequest};
use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::config::Name;
use crate::engine::Choice;
use crate::input::{Key, Stroke};
use crate::netplay::link::Code;
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::spans::bold;
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::footer::Hint;

const LARGEST: Size = Size::new(66, 18);

#[derive(Default)]
pub struct Welcome {
    field: TextField,
}

impl Screen for Welcome {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        context.hall.as_mut()?.bad_claim = None;
        match stroke.key {
            Key::Esc => return Some(Transition::Back),
            Key::Tab => context.set_language(context.interface.language.cycled(1)),
            _ => {
                let typed = self
                    .field
                    .stroke(stroke)
                    .filter(|typed| !typed.trim().is_empty())?;
                match Name::typed(&typed) {
                    Err(problem) if Code::read(&typed).is_err() => {
                        self.field.problem = Some(problem)
                    }
                    _ => context.ask_hall(HallRequest::Claim(typed)),
                }
            }
        }
        None
    }

    fn paste(&mut self, text: String, _context: &mut Context) -> Option<Transition> {
        self.field.insert(&text);
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(hall.welcome));
        let [about, prompt, field, other_key] = Layout::vertical([4, 1, 6, 3]).areas(area);
        let theme = painter.theme;
        painter.centered_paragraph(about, painter.get(text!(hall.welcome_about)), theme.text);
        painter.center(prompt, bold(painter.get(text!(hall.ask_name)), theme.text));
        self.field.draw(painter, field, 22, "");
        if let Some(why) = context.hall.as_ref().and_then(|hall| hall.bad_claim) {
            let words = match why {
                BadClaim::Taken => msg!(hall.name_taken),
                BadClaim::Unfit => msg!(hall.name_unfit),
                BadClaim::WrongCode => msg!(hall.wrong_code),
            };
            let [_, beneath] = Layout::vertical([3, 2]).areas(field);
            painter.centered_paragraph(beneath, &painter.language.say(&words), theme.bad);
        }
        painter.centered_paragraph(other_key, painter.get(text!(hall.other_key)), theme.dim);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let language = match context.interface.ascii {
            true => text!(action.language),
            false => text!(lobby.other_language),
        };
        vec![
            Hint::fixed("Enter", text!(hint.save)),
            Hint::fixed("Tab", language),
            Hint::fixed("Esc", text!(hall.as_a_guest)),
        ]
    }

    fn about(&self) -> Option<Message> {
        None
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        ScreenStatus {
            is_typing: true,
            reads_hangul: true,
            ..ScreenStatus::default()
        }
    }
}
