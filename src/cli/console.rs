//! Plain mode's standard input and output.

use std::io::{self, BufRead, IsTerminal, Read};
use std::thread;
use std::time::{Duration, Instant};

use super::output::{complain, try_print};
use crate::catalog::CATALOG;
use crate::config::Config;
use crate::config::edit::Change;
use crate::engine::recording::{Header, Recording};
use crate::game::Scoreboard;
use crate::goals::{Answer, Learning};
use crate::play::Console;
use crate::store::scores::Scores;
use crate::store::{FailureFilter, Reply, Request, Store, StoreError, Wanted};
use crate::text::{Language, Message, msg, printable};
use crate::ui::widgets::field::{MOST_LINE_BYTES, line_too_long};

/// A line that goes on past this will never end, so waiting to ask again would hang.
const ENDLESS_BYTES: u64 = 1 << 30;

pub struct Lines {
    game: &'static str,
    store: Store,
    language: Language,
    /// What goes on the scores.
    name: Option<String>,
    failures: FailureFilter,
    opened: Instant,
    /// Whoever read the output has closed it.
    is_unread: bool,
}

impl Lines {
    pub fn new(game: &'static str, mut store: Store, config: &Config, language: Language) -> Self {
        // What goes wrong here is said with the first save.
        store.catch_up();
        Self {
            game,
            store,
            language,
            name: config.player.name.get(),
            failures: FailureFilter::default(),
            opened: Instant::now(),
            is_unread: false,
        }
    }

    /// Saves what still waits. A reader that has gone has had all that it wants: that is no failure.
    pub fn close(mut self, outcome: Result<(), Message>) -> Result<(), Message> {
        let problems = self.store.close();
        let is_unsaved = problems.iter().any(StoreError::is_failure_to_save);
        for problem in problems {
            self.tell(problem);
        }
        if is_unsaved {
            return Err(msg!(file.unsaved));
        }
        outcome.or_else(|problem| if self.is_unread { Ok(()) } else { Err(problem) })
    }

    pub fn learning(&mut self) -> Learning {
        let progress = self.store.read_progress(&Scores::default());
        self.tell_problems();
        progress.learning(self.game)
    }

    fn tell_problems(&mut self) {
        for problem in self.store.take_problems() {
            self.tell(problem);
        }
    }

    fn request(&mut self, request: Request) {
        for reply in self.store.handle([request]) {
            if let Reply::Problem(problem) = reply {
                self.tell(problem);
            }
        }
    }

    fn tell(&mut self, problem: StoreError) {
        if let Some(message) = self.failures.pass(problem) {
            complain(self.language, &message);
        }
    }
}

impl Console for Lines {
    fn language(&self) -> Language {
        self.language
    }

    fn write(&mut self, text: &str) -> Result<(), Message> {
        try_print(text).map_err(|error| {
            self.is_unread = error.kind() == io::ErrorKind::BrokenPipe;
            msg!(cli.cannot_print, cause = error)
        })
    }

    fn read_line(&mut self) -> Result<Option<String>, Message> {
        let mut input = io::stdin().lock();
        let mut bytes = Vec::new();
        let failed = |error: io::Error| msg!(cli.cannot_read_input, cause = error);
        if input
            .by_ref()
            .take(MOST_LINE_BYTES as u64 + 2)
            .read_until(b'\n', &mut bytes)
            .map_err(failed)?
            == 0
        {
            self.write("\n")?;
            return Err(msg!(cli.input_ended));
        }
        if !bytes.ends_with(b"\n")
            && bytes.len() > MOST_LINE_BYTES
            && input
                .take(ENDLESS_BYTES)
                .skip_until(b'\n')
                .map_err(failed)? as u64
                == ENDLESS_BYTES
        {
            return Err(line_too_long());
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = Some(
            line.trim_start_matches('\u{feff}')
                .trim_end_matches(['\r', '\n']),
        )
        .filter(|_| bytes.trim_ascii_end().len() <= MOST_LINE_BYTES);
        // A terminal has echoed the answer already. Without one, this keeps the transcript whole.
        if !io::stdin().is_terminal() {
            self.write(&format!("{}\n", printable(line.unwrap_or(""))))?;
        }
        Ok(line.map(str::to_owned))
    }

    fn seconds(&self) -> f32 {
        self.opened.elapsed().as_secs_f32()
    }

    fn wait(&mut self, seconds: f32) {
        if io::stdin().is_terminal() {
            thread::sleep(Duration::from_secs_f32(seconds));
        }
    }

    fn save(&mut self, mut recording: Recording) {
        recording.header.sign(self.name.clone());
        self.request(Request::Save(Box::new(recording)));
    }

    fn learn(&mut self, answers: Vec<Answer>) {
        if !answers.is_empty() {
            self.request(Request::Learn(self.game, answers));
        }
    }

    fn configure(&mut self, change: Change) {
        self.request(Request::Configure(vec![change]));
    }

    fn place(&mut self, run: &Header) -> Option<Message> {
        let scoreboard = Scoreboard::of_run(&CATALOG, run).ok()?;
        let wanted = Wanted::Boards(vec![(&scoreboard).into()]);
        self.store
            .read_scores(&wanted)
            .ok()?
            .place_in_words(&scoreboard, run)
    }
}
