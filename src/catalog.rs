//! The list of games.

use crate::games::{blackjack, duel, mukjjippa, shooter};
use crate::session::Cabinet;
use crate::text::{Message, msg};

pub static CABINETS: &[Cabinet] = &[
    Cabinet::of::<shooter::Shooter>(),
    Cabinet::of::<mukjjippa::Mukjjippa>(),
    Cabinet::of::<blackjack::Blackjack>(),
    Cabinet::of::<duel::Duel>(),
];

pub fn cabinet(id: &str) -> Result<&'static Cabinet, Message> {
    CABINETS.iter().find(|cabinet| cabinet.id == id).ok_or_else(|| msg!("recording.unknown_game", game = id))
}
