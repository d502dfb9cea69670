//! A run that people at several machines play. Each machine runs the rules itself, and they agree
//! on the commands in one of three ways, which a game chooses by what it must hide and how fast it is.

mod dealt;
mod line;
mod note;
mod rollback;
mod sealed;

pub use self::dealt::Dealt;
pub use self::line::{Line, News, Parting, Party, Post, Wait};
pub use self::note::Note;
pub use self::rollback::Foreseen;
use super::game::Command;
use super::live::{Driver, Play};
use super::{Frontend, Game, Mode, Selection, Session};
use crate::engine::recording::Header;
use crate::engine::{Level, Seat, Seated};
use crate::ui::interface::Interface;

/// What a room needs to know of a game.
#[derive(Clone, Copy)]
pub struct Seating {
    mode: Option<&'static Mode>,
    pub most_players: usize,
    /// Only the host may know the seed.
    pub hides_seed: bool,
    /// The score is everyone's. Otherwise it may be another person's, and so is not ranked.
    pub is_team: bool,
    /// Whether people may sit down together under these names.
    pub can_seat: fn(&[String]) -> bool,
}

impl Seating {
    const fn for_two(mode: &'static Mode) -> Self {
        Self {
            mode: Some(mode),
            most_players: 2,
            can_seat: |_| true,
            hides_seed: false,
            is_team: false,
        }
    }

    pub fn has_levels(&self) -> bool {
        self.mode.is_none_or(|mode| mode.has_levels)
    }

    pub fn selection(&self, level: Level) -> Selection {
        Selection {
            level,
            mode: self.mode,
        }
    }
}

type MakeAccord<G> = fn(&Play<G>, &Party) -> Option<Box<dyn Accord<G>>>;

pub struct Together<G: Game> {
    pub seating: Seating,
    accord: MakeAccord<G>,
}

impl<G: Game> Together<G> {
    /// Two people in real time. Each machine guesses the other's commands, and rolls back.
    pub const fn by_rollback(mode: &'static Mode) -> Self
    where
        G: Foreseen,
    {
        Self {
            seating: Seating::for_two(mode),
            accord: rollback::open,
        }
    }

    /// Two people who move at once, and must not know each other's move.
    pub const fn by_sealed_moves(mode: &'static Mode) -> Self {
        Self {
            seating: Seating::for_two(mode),
            accord: sealed::open,
        }
    }

    /// People who take turns, while the host keeps what none of them may see.
    pub const fn by_dealing(most_players: usize) -> Self
    where
        G: Dealt,
    {
        Self {
            seating: Seating {
                mode: None,
                most_players,
                can_seat: dealt::can_seat::<G>,
                hides_seed: true,
                is_team: false,
            },
            accord: dealt::open,
        }
    }

    pub const fn for_a_team(mut self) -> Self {
        self.seating.is_team = true;
        self
    }

    pub(super) fn open(&self, header: &Header, party: Party) -> Option<Box<dyn Session>> {
        let mut play = Play::<G>::begin(header).ok()?;
        let accord = (self.accord)(&play, &party)?;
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
trait Accord<G: Game>: Send {
    fn shown(&self) -> Option<&G::Rules> {
        None
    }

    /// A move of the seat at the keyboard.
    fn offer(&mut self, _command: Command<G>, _play: &mut Play<G>, _line: &mut Line) -> Agreed {
        Ok(())
    }

    fn tick(&mut self, play: &mut Play<G>, line: &mut Line, interface: &Interface) -> Agreed;

    fn hear(&mut self, from: Seat, note: Note, play: &mut Play<G>, line: &mut Line) -> Agreed;

    /// That seat's machine has gone.
    fn lose(&mut self, seat: Seat, _line: &mut Line) -> Agreed {
        Err(Parting::Left(seat))
    }

    /// The run is about to end early, because of that seat.
    fn cut_short(&mut self, _seat: Seat, _play: &mut Play<G>, _line: &mut Line) {}

    /// The run has ended here, and the others are to be told.
    fn say_last_word(&mut self, play: &Play<G>, line: &mut Line);
}

struct Remote<G: Game> {
    accord: Box<dyn Accord<G>>,
    line: Line,
}

impl<G: Game> Remote<G> {
    fn follow(&mut self, play: &mut Play<G>, agreed: Agreed) {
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

impl<G: Game> Driver<G> for Remote<G> {
    fn shown(&self) -> Option<&G::Rules> {
        self.accord.shown().filter(|_| !self.line.has_ended())
    }

    fn give(&mut self, play: &mut Play<G>, Seated { seat, command }: Seated<Command<G>>) {
        if seat == self.line.party.own && play.run.awaits(seat) {
            let agreed = self.accord.offer(command, play, &mut self.line);
            self.follow(play, agreed);
        }
    }

    fn tick(&mut self, play: &mut Play<G>, interface: &Interface) {
        if play.goes_on() {
            let agreed = self.accord.tick(play, &mut self.line, interface);
            self.follow(play, agreed);
        }
    }

    fn end(&mut self, play: &mut Play<G>) {
        if play.goes_on() {
            self.accord
                .cut_short(self.line.party.own, play, &mut self.line);
        }
        play.run.end();
        self.follow(play, Ok(()));
    }

    fn hear(&mut self, play: &mut Play<G>, news: News) {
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
