//! The terminal as a device: keys and signals in, frames out.

mod abilities;
mod claim;
mod colors;
mod digest;
mod encoder;
mod glyphs;
pub mod input;
mod link;
mod pacer;
pub mod screen;
#[cfg(unix)]
pub mod signals;

pub use self::abilities::detect;
use crate::app::Event;

/// What wakes the loop.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has the signals that send some of these"))]
pub enum Wake {
    App(Event),
    Quit,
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
