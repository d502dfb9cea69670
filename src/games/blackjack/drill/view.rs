//! What the drills draw.

mod mastery;
pub mod pages;
pub mod question;
pub mod references;
mod scene;
