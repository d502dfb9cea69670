//! What a player's accuracy is kept in.

use crate::session::Subject;
use crate::text::{Text, text};

const fn subject(id: &'static str, name: Text) -> Subject {
    Subject { id, name }
}

pub const TABLE: Subject = subject("table", text!(subject.table));
pub const RUNNING: Subject = subject("running", text!(subject.running));

pub const ALL: &[Subject] = &[TABLE, RUNNING];
