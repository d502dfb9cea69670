//! A run in play, and when it is saved.

mod feats;
mod saving;

use std::collections::VecDeque;
use std::sync::Arc;

use ratatui::layout::Rect;

use self::feats::Feats;
use self::saving::Ended;
use super::race::Rival;
use super::{Context, Pause, Screen, ScreenStatus, Transition};
use crate::engine::recording::{Recording, RunId};
use crate::engine::{Board, TICKS_PER_SECOND};
use crate::game::{Cabinet, Launch, Scoreboard, Selection, Session};
use crate::goals::Targets;
use crate::input::{Action, Key, Stroke};
use crate::netplay::{Incoming, PlayerMessage};
use crate::play::Input;
use crate::text::{Message, msg, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::widgets::footer::Hint;

/// Each number of the count before play goes on.
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 3;
/// In a second try the player comes into a fight cold.
const SLOW_BEAT_TICKS: u32 = 2 * BEAT_TICKS;
const BEATS: u32 = 3;
const OTHER_MOVEMENT_KEY: Key = Key::Char('m');
const MOST_TYPED_AHEAD: usize = 4096;

pub struct InPlay {
    scoreboard: Scoreboard,
    session: Box<dyn Session>,
    saved_steps: u32,
    saves_under_way: u32,
    /// Keys that came while a move was being saved.
    typed_ahead: VecDeque<Input>,
    /// Ticks until a real-time run that was covered goes on.
    count: u32,
    was_helped: bool,
    feats: Feats,
    rival: Option<Arc<Rival>>,
    ended: Option<Ended>,
}

impl InPlay {
    pub fn new(scoreboard: Scoreboard, session: Box<dyn Session>, context: &mut Context) -> Self {
        context.want_scores([&scoreboard]);
        let mut run = Self {
            scoreboard,
            saved_steps: session.header().steps,
            was_helped: session.standing().helped,
            session,
            count: 0,
            feats: Feats::default(),
            rival: context.since_lobby.rival.clone(),
            ended: None,
            saves_under_way: 0,
            typed_ahead: VecDeque::new(),
        };
        if run.has_just_been_taken_over() {
            // Its steps are on file only as the other run's.
            run.saved_steps = 0;
            if run.scoreboard.cabinet.real_time {
                run.count_in();
            }
        }
        run.hear_of_scores(context);
        run
    }

    pub fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        if !self.session.is_withholding() {
            self.session.input(&input, &context.interface);
        } else if self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push_back(input);
        }
        self.follow_up(context)
    }

    pub fn recording(&self) -> Recording {
        self.session.recording()
    }

    pub fn id(&self) -> &RunId {
        &self.session.header().id
    }

    pub fn steps(&self) -> u32 {
        self.session.steps()
    }

    pub fn has_result(&self) -> bool {
        self.session.has_result()
    }

    /// People at other machines are in it, so it is ticked even beneath a pop-up.
    pub fn is_remote(&self) -> bool {
        self.session.sync().is_some()
    }

    pub fn be_away(&mut self, is_away: bool) {
        self.session.hear(Incoming::Away(is_away));
    }

    pub fn hear(&mut self, incoming: Incoming, context: &mut Context) -> Option<Transition> {
        self.session.hear(incoming);
        self.follow_up(context)
    }

    pub fn take_outgoing(&mut self) -> Vec<PlayerMessage> {
        self.session.take_outgoing()
    }

    /// The game, if this is its lesson.
    pub fn lesson_of(&self) -> Option<&'static Cabinet> {
        self.scoreboard
            .is_lesson()
            .then_some(self.scoreboard.cabinet)
    }

    fn offers_other_movement(&self, interface: &Interface) -> bool {
        self.scoreboard.is_lesson()
            && !interface.releases
            && !self.session.plays_with(OTHER_MOVEMENT_KEY, interface)
    }

    /// It waits for a count, as after a pause.
    pub fn count_in(&mut self) {
        self.count = BEATS * self.beat_ticks();
    }

    pub fn is_continued(&self) -> bool {
        self.session.header().steps > 0 && !self.has_just_been_taken_over()
    }

    fn has_just_been_taken_over(&self) -> bool {
        self.session.header().taken_over_at == Some(self.session.steps())
    }

    fn beat_ticks(&self) -> u32 {
        if self.has_just_been_taken_over() {
            SLOW_BEAT_TICKS
        } else {
            BEAT_TICKS
        }
    }

    pub fn pause(&self) -> Pause {
        Pause::new(
            self.scoreboard.cabinet,
            self.is_remote(),
            self.session.summary(),
        )
    }

    /// Another screen is about to cover this one.
    pub fn cover(&mut self, context: &mut Context) {
        self.session.input(&Input::LetGo, &context.interface);
        if self.scoreboard.cabinet.real_time && !self.is_remote() {
            self.count_in();
        }
        self.save(context);
    }

    pub fn note_what_was_met(&self, context: &mut Context) {
        if self.session.header().is_second_try() {
            return;
        }
        context.make_progress(|progress| {
            for topic in self.session.standing().met {
                progress.meet(self.scoreboard.cabinet.id, topic);
            }
        });
    }

    pub fn saved(&mut self, id: &RunId, context: &mut Context) -> Option<Transition> {
        if *id == self.session.header().id {
            self.saves_under_way = self.saves_under_way.saturating_sub(1);
        }
        if self.saves_under_way == 0 {
            self.session.reveal();
        }
        while !self.session.is_withholding()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            self.session.input(&input, &context.interface);
        }
        self.follow_up(context)
    }

    /// The same level on the board that the cabinet shows, until this run has begun.
    fn shown_instead(&self) -> Option<Selection> {
        let (cabinet, has_begun) = (self.scoreboard.cabinet, self.session.steps() > 0);
        match self.scoreboard.board {
            Board::Level(level)
                if cabinet.shown_mode.is_some() && !has_begun && !self.is_remote() =>
            {
                Some(cabinet.shown(level))
            }
            _ => None,
        }
    }

    fn waiting(&self) -> Option<Message> {
        self.session.sync()?.waiting()
    }

    /// An assisted or unranked run can win nothing.
    fn is_fair(&self) -> bool {
        let header = self.session.header();
        header.assists.is_empty()
            && !header.unranked
            && !self.was_helped
            && self.scoreboard.is_ranked()
    }

    fn award_feats(&mut self, context: &mut Context) {
        if self.scoreboard.counts_feats(self.session.header()) {
            self.feats
                .award(self.scoreboard.cabinet, self.session.deeds(), context);
        }
    }

    fn warn_of_help(&mut self, context: &mut Context) {
        if let Some(why) = self.scoreboard.cabinet.words.assist
            && !self.was_helped
            && self.session.standing().helped
        {
            self.was_helped = true;
            // A race or a second try has nothing to lose by it.
            if self.rival.is_none() && !self.session.header().is_second_try() {
                context.warn(msg!(notice.assisted, why = why));
            }
            self.hear_of_scores(context);
        }
    }

    fn deliver(&mut self, context: &mut Context) {
        let mut outbox = self.session.take_outbox();
        // Whoever has seen the cards shows nothing of what they have learnt.
        outbox
            .answers
            .retain(|_| !self.session.header().is_second_try());
        context.deliver(self.scoreboard.cabinet, outbox);
    }

    fn follow_up(&mut self, context: &mut Context) -> Option<Transition> {
        self.warn_of_help(context);
        // Before the feats, so that none is ever on file without the steps that earned it.
        if self.is_save_due() {
            self.save(context);
        }
        self.award_feats(context);
        self.deliver(context);
        self.session.is_finished().then_some(Transition::Finish)
    }
}

impl Screen for InPlay {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let status = self.session.status();
        if stroke.key == Key::Esc && !status.takes_esc
            || !status.typing && context.interface.keys.is(Action::PAUSE, stroke.key)
        {
            return Transition::open(self.pause()).filter(|_| stroke.is_press());
        }
        if !status.typing && context.cheer(stroke) {
            return None;
        }
        if stroke.key == Key::Tab && self.scoreboard.is_lesson() {
            // Whoever skips it wants to play at once.
            context.since_lobby.has_skipped = true;
            return Some(Transition::Finish);
        }
        if stroke.key == OTHER_MOVEMENT_KEY && self.offers_other_movement(&context.interface) {
            context.try_other_movement();
            return self.input(Input::LetGo, context);
        }
        if let Some(shown) = self.shown_instead().filter(|_| stroke.key == Key::Tab) {
            return context.launch(&Launch::new(
                self.scoreboard.cabinet,
                shown,
                &context.config,
            ));
        }
        self.input(Input::Stroke(stroke), context)
    }

    fn paste(&mut self, text: String, context: &mut Context) -> Option<Transition> {
        self.input(Input::Paste(text), context)
    }

    fn draw(&self, _context: &Context, painter: &mut Painter, area: Rect) {
        self.session.draw(painter, area);
        self.feats.draw(painter, area);
        let split = self
            .rival
            .as_ref()
            .and_then(|rival| rival.split(self.session.course()));
        if let Some((split, row)) = split.zip(area.rows().next_back()) {
            painter.banner(
                row,
                &painter.language.say(&split.words),
                split.ink(painter.theme),
            );
        }
        if let Some(words) = self.waiting().filter(|_| self.scoreboard.cabinet.real_time) {
            painter.across_top(area, &words);
        }
        // It stays out of sight beneath whatever covers the run.
        if (1..BEATS * self.beat_ticks()).contains(&self.count) {
            let number = self.count.div_ceil(self.beat_ticks());
            painter.across_top(area, &msg!(pause.count, number = number));
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let mut hints = self.session.hints(&context.interface);
        if self.scoreboard.cabinet.real_time && self.waiting().is_some() {
            hints.clear();
        }
        if self.scoreboard.is_lesson() {
            // Its rooms name the game's own keys.
            hints = vec![Hint::fixed("Tab", text!(lesson.skip))];
            let other_way = Hint::fixed(&OTHER_MOVEMENT_KEY.name(), text!(lesson.other_way));
            hints.extend(
                self.offers_other_movement(&context.interface)
                    .then_some(other_way),
            );
        }
        let instead = self.shown_instead().map(|_| text!(hint.for_medals));
        hints.extend(instead.map(|label| Hint::fixed("Tab", label)));
        hints.push(if self.session.status().typing {
            Hint::fixed("Esc", text!(action.pause))
        } else {
            Hint::bound(&context.interface, &[Action::PAUSE], text!(action.pause))
        });
        hints
    }

    fn more_hints(&self, context: &Context) -> Vec<Hint> {
        context.cheer_hints()
    }

    fn caption(&self, _context: &Context) -> Option<Message> {
        if let Some(rival) = &self.rival {
            return Some(rival.pace(self.session.course()));
        }
        if self.session.header().is_second_try() {
            return Some(msg!(replay.second_try));
        }
        self.waiting()
            .filter(|_| !self.scoreboard.cabinet.real_time)
    }

    fn about(&self) -> Option<Message> {
        let game = self.scoreboard.cabinet.words.help;
        Some(match self.rival {
            Some(_) => msg!(race.help, game = game),
            None => game.into(),
        })
    }

    fn game(&self) -> Option<&'static Cabinet> {
        Some(self.scoreboard.cabinet)
    }

    fn status(&self, _context: &Context) -> ScreenStatus {
        let status = self.session.status();
        let real_time = self.scoreboard.cabinet.real_time;
        let is_showing_move = status.animating || self.session.is_withholding();
        ScreenStatus {
            is_live: real_time && status.question == 0,
            turn: if real_time {
                status.question
            } else {
                2 * self.session.steps() + u32::from(!is_showing_move)
            },
            // A run that ended beneath a pop-up needs one more tick to reach its results.
            is_moving: status.animating || self.is_remote() || self.session.is_finished(),
            is_typing: status.typing,
            reads_hangul: status.reads_hangul,
            guards_quit: status.guards_quit || self.is_remote(),
            is_popup: false,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        if self.count > 0 {
            self.count -= 1;
            return None;
        }
        self.feats.tick();
        self.session.tick(&context.interface);
        self.follow_up(context)
    }

    fn hear_of_scores(&mut self, context: &mut Context) {
        // They hold this run by then, and would give its end away.
        if self.ended.is_some() {
            return;
        }
        let (scores, progress) = (&context.library.scores, &context.library.progress);
        let mut targets = scores.targets(&self.scoreboard, progress);
        let leader = context
            .hall
            .as_ref()
            .and_then(|hall| hall.leader(&self.scoreboard));
        targets.top = targets.top.max(leader.map(|line| line.score));
        let briefing = Input::Briefing {
            targets: if self.is_fair() {
                targets
            } else {
                Targets::default()
            },
            last_players: context.last_players(),
            learnt: progress.learnt.clone(),
            career: Box::new(progress.career(self.scoreboard.cabinet.id)),
            tally: context.tally(self.scoreboard.cabinet.id),
        };
        self.input(briefing, context);
    }

    fn interrupt(&mut self, context: &mut Context) -> Option<Transition> {
        if self.is_remote() || self.ended.is_some() {
            return self.input(Input::LetGo, context);
        }
        // An input method's own window can take the focus from a text field.
        Transition::open(self.pause()).filter(|_| !self.session.status().typing)
    }
}
