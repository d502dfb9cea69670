//! How the app goes from one screen to the next.

use super::screens::loading::{Loading, Purpose};
use super::screens::lobby::Lobby;
use super::screens::results::Results;
use super::{App, Context, InPlay, Screen, Transition};
use crate::engine::recording::Recording;
use crate::game::Launch;
use crate::store::Request;
use crate::text::{Message, msg};
use crate::ui::sound::Cue;

impl App {
    pub(super) fn follow(&mut self, transition: Option<Transition>) {
        let Some(transition) = transition else { return };
        self.screen_changes += 1;
        match transition {
            Transition::Open(screen) => self.open(screen),
            Transition::Back if !self.above.is_empty() => drop(self.above.pop()),
            Transition::Back | Transition::Quit => self.context.has_quit = true,
            Transition::Lobby => {
                self.leave_game();
                if let Some(cabinet) = std::mem::take(&mut self.context.since_lobby).played {
                    self.home = Box::new(Lobby::at(cabinet, &self.context));
                }
                self.context.leave_room();
                self.context.stop_watching();
                self.context.ask(Request::Refresh);
            }
            Transition::Replace(screen) => {
                *self.above.last_mut().unwrap_or(&mut self.home) = screen
            }
            Transition::Play(recording) => {
                self.leave_game();
                self.load(recording, Purpose::Play);
            }
            Transition::Start(scoreboard, session) => {
                self.context.since_lobby.played = Some(scoreboard.cabinet);
                let rival = &mut self.context.since_lobby.rival;
                rival.take_if(|rival| !rival.is_raced_by(session.header()));
                let follows_lesson = !scoreboard.is_lesson()
                    && self.context.since_lobby.after_lesson.take().is_some();
                let mut run = InPlay::new(scoreboard, session, &mut self.context);
                if follows_lesson && !self.context.since_lobby.has_skipped {
                    run.count_in();
                }
                self.start(run);
            }
            Transition::Watch(recording, step) => self.load(recording, Purpose::Watch(step)),
            Transition::Race(recording) => self.load(recording, Purpose::Race),
            Transition::CannotWatch(error) => match self.above.pop() {
                Some(_) => self
                    .context
                    .warn(msg!(recording.cannot_play, problem = Message::from(error))),
                None => {
                    self.failure = Some(error);
                    self.context.has_quit = true;
                }
            },
            Transition::Finish => {
                let lesson = self.run.as_ref().and_then(InPlay::lesson_of);
                let next = self.finish().and_then(|results| match lesson {
                    Some(cabinet) => self.context.leave_lesson(cabinet),
                    None => results.open(&mut self.context),
                });
                self.follow(next);
            }
            Transition::Restart => {
                let next = self
                    .finish()
                    .and_then(|results| results.play_again(&mut self.context));
                self.follow(next);
            }
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if let Some(run) = self.run.as_mut().filter(|_| self.above.is_empty()) {
            run.cover(&mut self.context);
        }
        self.above.push(screen);
    }

    fn load(&mut self, recording: Box<Recording>, purpose: Purpose) {
        self.context.sounds.play(Cue::Hush);
        let mut loading = Loading::new(recording, purpose, &mut self.context);
        let next = loading.tick(&mut self.context);
        self.above.push(Box::new(loading));
        self.follow(next);
    }

    fn start(&mut self, run: InPlay) {
        self.above.clear();
        let pause = run.is_continued().then(|| run.pause());
        self.run = Some(run);
        self.follow(pause.and_then(Transition::open));
    }

    fn leave_game(&mut self) {
        self.leave_run();
        self.above.clear();
    }

    /// Takes the run in play off the screen, with its result.
    pub(super) fn finish(&mut self) -> Option<Results> {
        self.above.clear();
        let results = self.run.take()?.finish(&mut self.context);
        self.line_to_share = results.line_to_share().or(self.line_to_share.take());
        Some(results)
    }
}

impl Context {
    /// Hands over the controls once so many of the recording's steps have been played.
    pub(super) fn take_over(&mut self, recording: &Recording, steps: u32) -> Option<Transition> {
        let id = self.draw_id_and_seed().id;
        Some(Transition::Play(Box::new(recording.second_try(steps, id))))
    }

    pub(super) fn launch(&mut self, launch: &Launch) -> Option<Transition> {
        let of_hall = || self.hall.as_ref()?.objection();
        if let Some(objection) = launch.objection().or_else(of_hall) {
            self.notices.add(objection);
            return None;
        }
        let fresh = self.draw_id_and_seed();
        let career = self.library.progress.career(launch.scoreboard.cabinet.id);
        let header = launch
            .clone()
            .equipped(&career)
            .header(&self.defaults, fresh);
        Some(Transition::Play(Box::new(Recording::blank(header))))
    }
}
