//! The terminal as a device: keys and signals in, frames out.

mod abilities;
mod cast;
mod claim;
mod colors;
mod digest;
mod encoder;
mod glyphs;
mod input;
mod link;
mod pacer;
mod pen;
pub mod signals;
mod window;

pub use self::abilities::{detect, is_dumb};
pub use self::cast::Cast;
pub use self::claim::restore_on_panic;
pub use self::input::Keyboard;
pub use self::window::{Frame, Window};
#[cfg(feature = "hall")]
pub use self::{abilities::from_environment, claim::codes_after_crash};
use crate::input::{Key, Stroke};

/// What the terminal, or the system, has to tell the program.
#[cfg_attr(
    not(unix),
    expect(
        dead_code,
        reason = "only Unix has the signals that send some of these"
    )
)]
#[derive(Debug)]
pub enum Report {
    Stroke(Stroke),
    Paste(String),
    /// The mouse wheel turned, up or down.
    Wheel(Key),
    /// The left button went down.
    Click(ratatui::layout::Position),
    Focus(bool),
    Quit,
    /// The terminal has gone.
    HungUp,
    /// The keyboard cannot be read.
    Failed(std::io::Error),
    /// Ctrl-Z was pressed.
    Suspend,
    /// The request to stop has arrived as a signal.
    Stop,
    /// The process is running again, in a terminal that may have been changed meanwhile.
    Continued,
    /// The window changed its size, or Ctrl-L was pressed.
    Repaint,
}

#[cfg(test)]
pub mod tests;
