//! The parts that screens are built from.

pub mod field;
pub mod footer;
pub mod menu;
