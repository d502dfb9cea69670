//! Who is playing, where each has a screen of their own.

use crate::engine::Seat;
use crate::text::{Message, Text};

/// By default everyone is at this keyboard, and has no name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Company {
    /// The one seat at this keyboard.
    pub own: Option<Seat>,
    /// By seat.
    pub names: Vec<String>,
}

impl Company {
    pub fn name_or(&self, seat: Seat, nameless: Text) -> Message {
        let name = self.names.get(seat);
        name.map_or(nameless.into(), |name| Message::verbatim(name))
    }

    pub fn is_here(&self, seat: Seat) -> bool {
        self.own.is_none_or(|own| own == seat)
    }
}
