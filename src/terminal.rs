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
mod pen;
#[cfg(unix)]
pub mod signals;
mod window;

pub use self::abilities::detect;
pub use self::window::{Frame, Window};
use crate::input::Stroke;

/// What the terminal, or the system, has to tell the program.
#[cfg_attr(
    not(unix),
    expect(
        dead_code,
        reason = "only Unix has the signals that send some of these"
    )
)]
pub enum Report {
    Stroke(Stroke),
    Paste(String),
    FocusLost,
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
