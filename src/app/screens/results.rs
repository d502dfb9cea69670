//! After a run: its score and rank, what the game has to say of it, and the podium.

use ratatui::layout::Rect;

use super::replay;
use crate::app::{Context, Screen, Transition, podium};
use crate::engine::recording::{Assist, Header};
use crate::input::{Action, Key, Scope, Stroke};
use crate::session::{Launch, Scoreboard, Session};
use crate::text::{Message, grouped, msg, text};
use crate::ui::painter::{Painter, bold, centered, plain, plate, row, rows};
use crate::ui::widgets::footer::Hint;

pub struct Results {
    session: Box<dyn Session>,
    header: Header,
    scoreboard: Scoreboard,
}

impl Results {
    pub fn new(session: Box<dyn Session>, scoreboard: Scoreboard) -> Self {
        Self { header: session.recording().header, session, scoreboard }
    }

    pub fn play_again(&self, context: &mut Context) -> Option<Transition> {
        context.launch(&Launch::again(self.scoreboard.cabinet, &self.header, &context.config))
    }

    fn standing(&self, context: &Context) -> Option<(Message, bool)> {
        let Header { id, assists, score, .. } = &self.header;
        let ranking = context.library.scores.ranking(&self.scoreboard, !assists.is_empty());
        let rank = ranking.iter().find(|place| place.is_run(id))?.rank;
        let mut place = msg!(results.rank, score = grouped(*score), rank = rank, runs = ranking.len());
        if let Some(name) = self.header.scorer.as_ref().filter(|_| self.header.players.len() > 1) {
            place = msg!(results.scorer, name = name, place = place);
        }
        Some(match assists.first() {
            Some(&assist) => {
                let why = match assist {
                    Assist::Seed => text!(assist.seed),
                    Assist::Rules => text!(assist.rules),
                    Assist::Help => self.scoreboard.cabinet.words.assist?,
                };
                (msg!(results.assisted, place = place, why = why), false)
            }
            None if rank == 1 && ranking.len() > 1 => (msg!(results.record, place = place), true),
            None => (place, false),
        })
    }
}

impl Screen for Results {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match (context.interface.keys.action(&Scope::RESULTS, stroke.key), stroke.key) {
            (Some(Action::WATCH), _) => replay::watch(&self.session.recording(), context),
            (Some(_), _) => Some(Transition::Lobby),
            // Enter also plays: it bets, and stops the second ship. Held, it must not skip the results.
            (_, Key::Enter) if context.repeats() < 2 => self.play_again(context),
            (_, key) => {
                self.session.browse(key);
                None
            }
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let cabinet = self.scoreboard.cabinet;
        let margin = area.height.saturating_sub(40) / 2;
        let area = rows(area, margin, area.height - 2 * margin);
        let heading = painter.get(if cabinet.real_time { text!(results.game_over) } else { text!(results.title) });
        painter.center(
            row(area, 0),
            vec![
                plate(heading, theme.accent),
                plain(format!("  {}", language.say(&self.scoreboard.title())), theme.dim),
            ],
        );
        let digits = if area.height >= 30 { 7 } else { 4 };
        painter.big_number(rows(area, 1, digits), &self.header.score.to_string(), theme.text, theme.background);
        if let Some((standing, is_record)) = self.standing(context) {
            painter.center(
                row(area, digits + 1),
                bold(language.say(&standing), if is_record { theme.gold } else { theme.text }),
            );
        }
        let rest = rows(area, digits + 3, area.height);
        let used = self.session.draw_results(painter, rest);
        let rest = rows(rest, used + 1, area.height);
        if self.scoreboard.is_ranked() && rest.height > podium::LOWEST {
            let places = context.library.scores.podium(&self.scoreboard, !self.header.assists.is_empty());
            podium::draw(painter, centered(rest, 72.max(rest.width * 2 / 3), rest.height - 1), &places, |place| {
                place.is_run(&self.header.id)
            });
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        vec![Hint::fixed("Enter", text!(hint.again)), bound(Action::LOBBY), bound(Action::WATCH)]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(results.help))
    }
}
