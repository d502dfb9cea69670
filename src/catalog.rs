//! The list of games.

use crate::engine::recording::RecordingError;
use crate::games::{blackjack, duel, mukjjippa, shooter};
use crate::session::Cabinet;

pub static CABINETS: &[Cabinet] = &[
    Cabinet::of::<shooter::Shooter>(),
    Cabinet::of::<mukjjippa::Mukjjippa>(),
    Cabinet::of::<blackjack::Blackjack>(),
    Cabinet::of::<duel::Duel>(),
];

pub fn cabinet(id: &str) -> Result<&'static Cabinet, RecordingError> {
    CABINETS.iter().find(|cabinet| cabinet.id == id).ok_or_else(|| RecordingError::UnknownGame(id.to_owned()))
}
