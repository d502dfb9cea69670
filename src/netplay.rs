//! A run that people at several machines play. Each machine runs the rules itself, and they agree
//! on the commands in one of three ways, which a game chooses by what it must hide and how fast it is.

mod dealt;
mod line;
pub mod link;
mod note;
mod rollback;
mod sealed;

pub use self::dealt::Dealt;
pub use self::line::{Line, News, Parting, Party, Post, Wait};
pub use self::note::Note;
pub use self::rollback::Foreseen;
use crate::engine::{Seat, Seated};
use crate::play::{Command, Driver, Frontend, Play, Session};
use crate::ui::interface::Interface;

/// How the machines agree on a game's commands.
pub struct Netplay<F: Frontend>(fn(&Play<F>, &Party) -> Option<Box<dyn Accord<F>>>);

impl<F: Frontend<Rules: Foreseen>> Netplay<F> {
    /// Two people in real time. Each machine guesses the other's commands, and rolls back.
    pub const ROLLBACK: Self = Self(rollback::open);
}

impl<F: Frontend<Rules: Dealt>> Netplay<F> {
    /// People who take turns, while the host keeps what none of them may see.
    pub const DEALING: Self = Self(dealt::open);
}

impl<F: Frontend> Netplay<F> {
    /// Two people who move at once, and must not know each other's move.
    pub const SEALED_MOVES: Self = Self(sealed::open);

    /// None if the run cannot be played so.
    pub fn open(&self, mut play: Play<F>, party: Party) -> Option<Box<dyn Session>> {
        let accord = self.0(&play, &party)?;
        play.frontend.sit(play.run.rules(), party.own);
        Some(play.driven_by(Remote {
            accord,
            line: Line::new(party),
        }))
    }
}

/// An error ends the run where it stands.
type Agreed = Result<(), Parting>;

/// One way for machines to agree on a run's commands.
trait Accord<F: Frontend>: Send {
    fn shown(&self) -> Option<&F::Rules> {
        None
    }

    /// A move of the seat at the keyboard.
    fn offer(&mut self, _command: Command<F>, _play: &mut Play<F>, _line: &mut Line) -> Agreed {
        Ok(())
    }

    fn tick(&mut self, play: &mut Play<F>, line: &mut Line, interface: &Interface) -> Agreed;

    fn hear(&mut self, from: Seat, note: Note, play: &mut Play<F>, line: &mut Line) -> Agreed;

    /// That seat's machine has gone.
    fn lose(&mut self, seat: Seat, _line: &mut Line) -> Agreed {
        Err(Parting::Left(seat))
    }

    /// The run is about to end early, because of that seat.
    fn cut_short(&mut self, _seat: Seat, _play: &mut Play<F>, _line: &mut Line) {}

    /// The run has ended here, and the others are to be told.
    fn say_last_word(&mut self, play: &Play<F>, line: &mut Line);
}

struct Remote<F: Frontend> {
    accord: Box<dyn Accord<F>>,
    line: Line,
}

impl<F: Frontend> Remote<F> {
    fn follow(&mut self, play: &mut Play<F>, agreed: Agreed) {
        if let Err(parting) = agreed {
            self.line.part(parting, play.goes_on());
            if let (Parting::Left(seat) | Parting::Garbled(seat), true) = (parting, play.goes_on())
            {
                self.accord.cut_short(seat, play, &mut self.line);
            }
            play.run.end();
        }
        if !play.goes_on() && self.line.begin_last_word() {
            self.accord.say_last_word(play, &mut self.line);
        }
    }
}

impl<F: Frontend> Driver<F> for Remote<F> {
    fn shown(&self) -> Option<&F::Rules> {
        self.accord.shown().filter(|_| !self.line.has_ended())
    }

    fn give(&mut self, play: &mut Play<F>, Seated { seat, command }: Seated<Command<F>>) {
        if seat == self.line.party.own && play.run.awaits(seat) {
            let agreed = self.accord.offer(command, play, &mut self.line);
            self.follow(play, agreed);
        }
    }

    fn tick(&mut self, play: &mut Play<F>, interface: &Interface) {
        if play.goes_on() {
            let agreed = self.accord.tick(play, &mut self.line, interface);
            self.follow(play, agreed);
        }
    }

    fn end(&mut self, play: &mut Play<F>) {
        if play.goes_on() {
            self.accord
                .cut_short(self.line.party.own, play, &mut self.line);
        }
        play.run.end();
        self.follow(play, Ok(()));
    }

    fn hear(&mut self, play: &mut Play<F>, news: News) {
        let agreed = match news {
            _ if self.line.is_settled() => return,
            News::Away(is_away) => return self.line.be_away(is_away),
            News::Gone(seat) => self.accord.lose(seat, &mut self.line),
            News::Note(from, Note::Away(is_away)) => return self.line.set_away(from, is_away),
            News::Note(from, note) => self.accord.hear(from, note, play, &mut self.line),
        };
        self.follow(play, agreed);
    }

    fn line(&self) -> Option<&Line> {
        Some(&self.line)
    }

    fn take_post(&mut self) -> Vec<Post> {
        self.line.take_post()
    }
}

#[cfg(test)]
mod tests;
