//! After a run: its score and rank, what it has won, and the ways on from there.

mod graph;
mod view;

use ratatui::layout::Rect;

use self::graph::BestCurve;
use super::naming::Naming;
use super::replay::TAKE_OVER_KEY;
use super::room::RoomScreen;
use crate::app::race::Comparison;
use crate::app::room::Room;
use crate::app::{Context, Screen, ScreenStatus, Transition};
use crate::engine::recording::{Assist, Header, Recording, RunId};
use crate::engine::{Ending, Standing, TICKS_PER_SECOND};
use crate::game::{Cabinet, Launch, Scoreboard, Selection, Session};
use crate::goals::{FeatWords, Medal, Medals, Ship};
use crate::input::{Action, Key, Scope, Stroke};
use crate::play::ResultsView;
use crate::store::{Library, Request};
use crate::text::{Message, grouped, msg, text};
use crate::ui::painter::Painter;
use crate::ui::sound::{Cue, Sound};
use crate::ui::widgets::footer::Hint;

/// In the progress, once it has been asked.
const NAME_QUESTION: &str = "name";
const TICKS_BEFORE_DEATH: u32 = 10 * TICKS_PER_SECOND;

pub struct Results {
    session: Box<dyn Session>,
    view: Box<dyn ResultsView>,
    header: Header,
    standing: Standing,
    scoreboard: Scoreboard,
    before: Before,
    new_feats: Vec<FeatWords>,
    best_curve: Option<BestCurve>,
    asks_for_name: bool,
}

/// The board as it was without the run.
pub struct Before {
    best: Option<(RunId, i64)>,
    medals: Option<Medals>,
}

impl Before {
    pub fn of(scoreboard: &Scoreboard, library: &Library) -> Self {
        Self {
            best: library
                .scores
                .own_best(scoreboard)
                .map(|run| (run.id.clone(), run.score)),
            medals: library.medals(scoreboard),
        }
    }
}

impl Results {
    pub fn new(
        mut session: Box<dyn Session>,
        header: Header,
        scoreboard: Scoreboard,
        before: Before,
        new_feats: Vec<FeatWords>,
    ) -> Self {
        let mut standing = session.standing();
        if let (Ending::WonBy(winner), Some(line)) = (standing.ending, session.sync()) {
            let has_won = Some(winner) == line.party.own;
            standing.ending = if has_won { Ending::Won } else { Ending::Lost };
        }
        Self {
            header,
            standing,
            view: session.results(),
            session,
            scoreboard,
            before,
            new_feats,
            best_curve: None,
            asks_for_name: false,
        }
    }

    /// They are about to be shown.
    pub fn open(mut self, context: &mut Context) -> Option<Transition> {
        context.play(Vec::from_iter(self.tune(context)));
        let wants_best = self.has_graph() && context.since_lobby.rival.is_none();
        if let Some((id, _)) = self.before.best.as_ref().filter(|_| wants_best) {
            context.ask(Request::Compare(id.clone()));
        }
        if self.can_be_signed(context) && context.config.player.name.get().is_none() {
            context.make_progress(|progress| {
                self.asks_for_name = progress.learnt.insert(NAME_QUESTION.to_owned())
            });
        }
        Transition::open(self)
    }

    pub fn play_again(&self, context: &mut Context) -> Option<Transition> {
        if let Some(steps) = self.header.taken_over_at {
            return context.take_over(&self.recording(), steps);
        }
        if let Some(rival) = context.since_lobby.rival.clone() {
            return context.launch(&rival.launch);
        }
        let mut launch = Launch::again(self.scoreboard.cabinet, &self.header, &context.config);
        if launch.scoreboard.is_current() {
            launch.setup.extend(self.view.choices());
        }
        context.launch(&launch)
    }

    /// The last of those that this run has earned.
    fn new_ship(&self, context: &Context) -> Option<&'static Ship> {
        let cabinet = self.scoreboard.cabinet;
        let mut before = context.library.progress.career(cabinet.id);
        before
            .feats
            .retain(|feat| self.new_feats.iter().all(|new| new.id != feat));
        let is_new = |ship: &&Ship| {
            !before.has_earned(ship)
                && self
                    .new_feats
                    .iter()
                    .any(|new| ship.earned_by.contains(&new.id))
        };
        cabinet.ships.iter().rfind(is_new)
    }

    /// What Enter starts, where that is not the same again: the next rung of a ladder, or the same
    /// level with a new ship to choose.
    fn onward(&self, context: &Context) -> Option<Selection> {
        let same = Selection::behind(&self.header.board, self.scoreboard.cabinet.modes);
        self.next_rung(context).or(self.new_ship(context).and(same))
    }

    /// Where a win on a ladder leads.
    fn next_rung(&self, context: &Context) -> Option<Selection> {
        let above = context.since_lobby.ladder?.rung_above(&self.header.board);
        above.filter(|_| self.has_won_for_good())
    }

    fn has_won_for_good(&self) -> bool {
        self.standing.ending == Ending::Won && !self.header.is_second_try()
    }

    /// Where a second try would begin: at the decision that is picked out, or before the last death.
    fn moment_to_retry(&self, context: &Context) -> Option<u32> {
        let death = self.session.course().last_death;
        let before_death = death.map(|step| step.saturating_sub(TICKS_BEFORE_DEATH));
        self.view
            .bookmark()
            .or(before_death)
            .filter(|_| context.room.is_none())
    }

    fn go_on(&self, context: &mut Context) -> Option<Transition> {
        match self.onward(context) {
            Some(next) => {
                context.launch(&Launch::new(self.scoreboard.cabinet, next, &context.config))
            }
            None => self.play_again(context),
        }
    }

    fn watch(&self) -> Option<Transition> {
        Some(Transition::Watch(self.recording(), self.view.bookmark()))
    }

    fn recording(&self) -> Box<Recording> {
        Box::new(Recording {
            header: self.header.clone(),
            ..self.session.recording()
        })
    }

    fn verdict(&self, context: &Context) -> Option<Comparison> {
        Some(
            context
                .since_lobby
                .rival
                .as_ref()?
                .verdict(self.header.score),
        )
    }

    fn tune(&self, context: &Context) -> Option<Sound> {
        let has_won_race = self
            .verdict(context)
            .is_some_and(|verdict| verdict.order.is_gt());
        match self.standing.ending {
            _ if has_won_race => Some(Cue::Victory.into()),
            Ending::Won | Ending::WonBy(_) => Some(Cue::Victory.into()),
            Ending::Lost | Ending::ShutOut => Some(Cue::Defeat.into()),
            _ => (self.is_record() || self.new_medal().is_some()).then(|| Cue::Victory.into()),
        }
    }

    /// For a daily run, which friends can compare.
    pub fn line_to_share(&self) -> Option<Message> {
        let is_own = !self.header.unranked && !self.header.assists.contains(&Assist::Seed);
        let date = self.header.board.date().filter(|_| is_own)?;
        Some(msg!(
            results.share,
            game = self.scoreboard.cabinet.words.name,
            date = date,
            name = (self.scoreboard.cabinet.daily_name)(date)?,
            run = self.view.in_short()?,
            score = grouped(self.header.score)
        ))
    }

    fn can_be_signed(&self, context: &Context) -> bool {
        context.is_at_home()
            && self.header.can_be_signed()
            && self.header.steps > 0
            && self.scoreboard.is_ranked()
    }

    fn counts(&self) -> bool {
        self.header.assists.is_empty() && !self.header.unranked && self.scoreboard.is_ranked()
    }

    fn is_record(&self) -> bool {
        let beats_best = self
            .before
            .best
            .as_ref()
            .is_some_and(|&(_, best)| self.header.score > best);
        beats_best && self.counts() && self.standing.ending.earns_praise()
    }

    /// With this run's, if it counts.
    fn medals(&self) -> Option<Medals> {
        let before = self
            .before
            .medals
            .filter(|_| !self.session.header().unranked)?;
        Some(if self.counts() {
            before
                .with(self.header.score)
                .with_deed(self.standing.has_done_deed)
        } else {
            before
        })
    }

    fn new_medal(&self) -> Option<Medal> {
        let held = self.before.medals?.best();
        self.medals()?.best().filter(|&medal| Some(medal) > held)
    }

    fn has_graph(&self) -> bool {
        self.standing.rounds.is_none() && self.session.course().score_curve.0.len() > 1
    }
}

impl Screen for Results {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let action = context.interface.keys.action(&Scope::RESULTS, stroke.key);
        let bookmark = self.view.bookmark();
        match (action, stroke.key) {
            _ if context.cheer(stroke) => None,
            (None, Key::Tab) if self.can_be_signed(context) => {
                Transition::open(Naming::new(Some(self.recording()), context))
            }
            (None, TAKE_OVER_KEY) => {
                context.take_over(&self.recording(), self.moment_to_retry(context)?)
            }
            (None, key) if key != Key::Enter && (key != Key::Esc || bookmark.is_some()) => {
                self.view.press(key);
                None
            }
            (None, Key::Enter) if bookmark.is_some() => self.watch(),
            (Some(Action::WATCH), _) => self.watch(),
            _ if context.room.as_ref().is_some_and(Room::can_be_reentered) => {
                Some(Transition::Replace(Box::new(RoomScreen::again(context))))
            }
            (None, Key::Enter) if context.room.is_none() => self.go_on(context),
            _ => Some(Transition::Lobby),
        }
    }

    fn is_left_over(&self, key: Key, context: &Context) -> bool {
        let leaves = matches!(key, Key::Enter | TAKE_OVER_KEY)
            || context
                .interface
                .keys
                .action(&Scope::RESULTS, key)
                .is_some();
        leaves && self.view.bookmark().is_none() && self.session.plays_with(key, &context.interface)
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        self.draw_all(context, painter, area);
    }

    fn hear_of_best(&mut self, recording: Box<Recording>, context: &mut Context) {
        if self
            .before
            .best
            .as_ref()
            .is_some_and(|(id, _)| *id == recording.header.id)
        {
            self.best_curve = Some(BestCurve::work_out(
                self.scoreboard.cabinet,
                recording,
                context,
            ));
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let bound = |action: Action| Hint::bound(&context.interface, &[action], action.label);
        let retry = self
            .moment_to_retry(context)
            .map(|_| Hint::fixed(&TAKE_OVER_KEY.name(), text!(hint.second_try)));
        if self.view.bookmark().is_some() {
            let mut hints = vec![
                Hint::fixed("↑↓", text!(hint.choose)),
                Hint::fixed("Enter", text!(hint.watch_from_here)),
            ];
            hints.extend(retry);
            hints.push(Hint::fixed("Esc", text!(hint.back)));
            return hints;
        }
        let onward = match (&context.room, self.next_rung(context)) {
            (Some(room), _) if room.is_under_way() => text!(room.watch_the_rest),
            (Some(room), _) if room.can_be_reentered() => text!(room.back_to),
            (Some(_), _) => text!(action.lobby),
            (None, Some(_)) => text!(hint.next_rung),
            (None, None) if self.header.is_second_try() => text!(hint.try_again),
            (None, None) if context.since_lobby.rival.is_some() => text!(hint.race_again),
            (None, None) => text!(hint.again),
        };
        let mut hints = vec![Hint::fixed("Enter", onward)];
        hints.extend(context.room.is_none().then(|| bound(Action::LOBBY)));
        hints.push(bound(Action::WATCH));
        hints.extend(retry);
        hints.extend(
            self.can_be_signed(context)
                .then(|| Hint::fixed("Tab", text!(hint.name))),
        );
        hints
    }

    fn more_hints(&self, context: &Context) -> Vec<Hint> {
        context.cheer_hints()
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        ScreenStatus {
            guards_quit: context.room.as_ref().is_some_and(Room::has_guests),
            ..ScreenStatus::default()
        }
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(results.help))
    }

    fn game(&self) -> Option<&'static Cabinet> {
        Some(self.scoreboard.cabinet)
    }
}
