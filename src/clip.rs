//! A stretch of a recording as moving pictures, drawn with no terminal.

mod film;
mod font;
mod gif;
mod outline;
mod shapes;
mod stencil;

pub use self::film::{FRAMES_PER_SECOND, Film, SIZE};
pub use self::gif::Gif;
pub use self::outline::{ClipRange, Outline, USUAL_SECONDS};

#[cfg(test)]
mod tests;
