//! After a run: its score and rank, what the game has to say of it, and the podium.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use time::{Duration, UtcDateTime};

use crate::app::podium::Podium;
use crate::app::{Context, Screen, Transition, podium};
use crate::engine::recording::{Assist, Header};
use crate::engine::{Ending, Standing};
use crate::input::{Action, Key, Scope, Stroke};
use crate::session::{Cabinet, Launch, Scoreboard, Session};
use crate::text::{Message, grouped, msg, text};
use crate::ui::interface::Interface;
use crate::ui::painter::{Painter, centered};
use crate::ui::sound::{Cue, Sound};
use crate::ui::spans::{bold, plain, plate};
use crate::ui::widgets::footer::Hint;

/// A key that also plays counts here only after so long without it.
const QUIET: Duration = Duration::milliseconds(900);
const TALLEST: u16 = 40;
const ROOM_FOR_LARGE_DIGITS: u16 = 30;
const NARROWEST_PODIUM: u16 = 72;

pub struct Results {
    session: Box<dyn Session>,
    header: Header,
    standing: Standing,
    scoreboard: Scoreboard,
    /// When the run ended, or one of its keys was last pressed.
    last_played: UtcDateTime,
}

impl Results {
    pub fn new(session: Box<dyn Session>, scoreboard: Scoreboard, context: &Context) -> Self {
        Self {
            last_played: context.now,
            header: session.recording().header,
            standing: session.standing(),
            session,
            scoreboard,
        }
    }

    pub fn play_again(&self, context: &mut Context) -> Option<Transition> {
        context.launch(&Launch::again(
            self.scoreboard.cabinet,
            &self.header,
            &context.config,
        ))
    }

    /// Whether the key is still being held or tapped from the run.
    fn is_left_over(&mut self, key: Key, context: &Context) -> bool {
        if !self.session.plays_with(key, &context.interface) {
            return key == Key::Enter && context.repeats() >= 2;
        }
        let before = std::mem::replace(&mut self.last_played, context.now);
        (context.now - before).abs() < QUIET
    }

    fn draw_heading(&self, painter: &mut Painter, area: Rect) {
        let (heading, ink) = match self.standing.ending {
            Ending::Won => (msg!(results.victory), painter.theme.good),
            Ending::WonBy(seat) => (msg!(results.won_by, number = seat + 1), painter.theme.good),
            Ending::Drawn => (msg!(results.draw), painter.theme.text),
            Ending::Lost | Ending::ShutOut => (msg!(results.defeat), painter.theme.bad),
            Ending::Abandoned => (msg!(results.abandoned), painter.theme.dim),
            _ if self.scoreboard.cabinet.real_time => {
                (msg!(results.game_over), painter.theme.accent)
            }
            _ => (msg!(results.title), painter.theme.accent),
        };
        let board = format!("  {}", painter.language.say(&self.scoreboard.title()));
        painter.center(
            area,
            vec![
                plate(painter.language.say(&heading), ink),
                plain(board, painter.theme.dim),
            ],
        );
    }

    pub fn tune(&self) -> Option<Sound> {
        match self.standing.ending {
            Ending::Won | Ending::WonBy(_) => Some(Cue::Victory.into()),
            Ending::Lost | Ending::ShutOut => Some(Cue::Defeat.into()),
            _ => None,
        }
    }

    /// For a daily run, which friends can compare.
    pub fn line_to_share(&self) -> Option<Message> {
        let date = self.header.board.date()?;
        Some(msg!(
            results.share,
            game = self.scoreboard.cabinet.words.name,
            date = date,
            name = (self.scoreboard.cabinet.daily_name)(date)?,
            run = self.session.in_short()?,
            score = grouped(self.header.score)
        ))
    }

    fn draw_podium(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let places = context
            .library
            .scores
            .podium(&self.scoreboard, !self.header.assists.is_empty());
        let own = places.iter().find(|place| place.is_run(&self.header.id));
        let podium = Podium {
            places: &places,
            marked: own.map(|place| place.rank),
            interface: painter.interface,
        };
        let width = NARROWEST_PODIUM.max(area.width * 2 / 3);
        painter.render(&podium, centered(area, width, area.height - 1));
    }

    /// The run's place in words, and whether it is a record.
    fn place(&self, context: &Context) -> Option<(Message, bool)> {
        if self.header.unranked {
            return Some((msg!(results.unranked), false));
        }
        let Header {
            id, assists, score, ..
        } = &self.header;
        let scores = &context.library.scores;
        let rank = scores.place_of(&self.scoreboard, id)?.rank;
        let runs = scores.places(&self.scoreboard, !assists.is_empty());
        let mut place = msg!(
            results.rank,
            score = grouped(*score),
            rank = rank,
            runs = runs
        );
        if let Some(name) = self
            .header
            .scorer
            .as_ref()
            .filter(|_| self.header.players.len() > 1)
        {
            place = msg!(results.scorer, name = name, place = place);
        }
        let has_played_before = runs > self.scoreboard.cabinet.house_scores.len() + 1;
        Some(match assists.first() {
            Some(&assist) => {
                let why = match assist {
                    Assist::Seed => text!(assist.seed),
                    Assist::Rules => text!(assist.rules),
                    Assist::Help => self.scoreboard.cabinet.words.assist?,
                };
                (msg!(results.assisted, place = place, why = why), false)
            }
            None if rank == 1 && has_played_before && self.standing.ending.earns_praise() => {
                (msg!(results.record, place = place), true)
            }
            None => (place, false),
        })
    }
}

impl Screen for Results {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let action = context.interface.keys.action(&Scope::RESULTS, stroke.key);
        match (action, stroke.key) {
            (None, key) if !matches!(key, Key::Enter | Key::Esc) => {
                self.session.browse(key);
                None
            }
            (_, key) if self.is_left_over(key, context) => None,
            (Some(Action::WATCH), _) => Some(Transition::Watch(Box::new(self.session.recording()))),
            (None, Key::Enter) => self.play_again(context),
            _ => Some(Transition::Lobby),
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let Interface {
            theme, language, ..
        } = painter.interface;
        let area = area.inner(Margin::new(0, area.height.saturating_sub(TALLEST) / 2));
        let digits = if area.height >= ROOM_FOR_LARGE_DIGITS {
            7
        } else {
            4
        };
        let [heading, score, standing, rest] =
            Layout::vertical([Length(1), Length(digits), Length(2), Fill(1)]).areas(area);
        self.draw_heading(painter, heading);
        let figure = match self.standing.rounds {
            Some([own, other]) => format!("{own}:{other}"),
            None => self.header.score.to_string(),
        };
        painter.big(score, &figure, Alignment::Center, theme.text);
        if let Some((words, is_record)) = self.place(context) {
            let ink = if is_record { theme.gold } else { theme.text };
            painter.center(standing, bold(language.say(&words), ink));
        }
        let mut used = self.session.draw_results(painter, rest);
        if let Some((line, row)) = self.line_to_share().zip(rest.rows().nth(used.into())) {
            painter.center(row, bold(language.say(&line), theme.gold));
            used += 1;
        }
        let [_, room] = Layout::vertical([Length(used + 1), Fill(1)]).areas(rest);
        // A match that was not won has no place to show off.
        let is_about_score = matches!(
            self.standing.ending,
            Ending::Played | Ending::Idle | Ending::Won
        );
        if self.scoreboard.is_ranked() && is_about_score && room.height > podium::LOWEST {
            self.draw_podium(context, painter, room);
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        vec![
            Hint::fixed("Enter", text!(hint.again)),
            bound(Action::LOBBY),
            bound(Action::WATCH),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(results.help))
    }

    fn game(&self) -> Option<&'static Cabinet> {
        Some(self.scoreboard.cabinet)
    }
}
