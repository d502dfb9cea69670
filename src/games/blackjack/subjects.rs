//! What a player's accuracy is kept in.

use crate::goals::Subject;
use crate::text::{Text, text};

const fn subject(id: &'static str, name: Text) -> Subject {
    Subject { id, name }
}

pub const TABLE: Subject = subject("table", text!(subject.table));
pub const STRATEGY: Subject = subject("strategy", text!(subject.strategy));
pub const VALUES: Subject = subject("values", text!(subject.values));
pub const DECK: Subject = subject("deck", text!(subject.deck));
pub const TRUE_COUNT: Subject = subject("true_count", text!(subject.true_count));
pub const DEVIATIONS: Subject = subject("deviations", text!(subject.deviations));
pub const RUNNING: Subject = subject("running", text!(subject.running));

pub const ALL: &[Subject] = &[
    TABLE, STRATEGY, VALUES, DECK, RUNNING, TRUE_COUNT, DEVIATIONS,
];
