//! The parts that screens are built from.

pub mod bar;
pub mod big_number;
pub mod field;
pub mod footer;
pub mod menu;
pub mod stepper;
