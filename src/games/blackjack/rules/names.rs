//! The players' names, as typed with commas.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::{Message, is_control, msg};

pub const MOST_PLAYERS: usize = 7;
pub const MOST_COLUMNS: usize = 16;
/// Marks that take no column must not make a name endless.
const MOST_BYTES: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct Names(Vec<String>);

impl Names {
    pub fn read(line: &str) -> Result<Self, Message> {
        if line.contains(is_control) {
            return Err(msg!(error.control_character));
        }
        let mut names: Vec<String> = Vec::new();
        for name in line
            .split([',', '，', '、'])
            .map(|piece| piece.trim().nfc().collect::<String>())
            .filter(|name| name.width() > 0)
        {
            if name.width() > MOST_COLUMNS || name.len() > MOST_BYTES {
                return Err(msg!(
                    blackjack.name_too_long,
                    name = name.chars().take(MOST_COLUMNS).collect::<String>(),
                    most = MOST_COLUMNS
                ));
            }
            if names.contains(&name) {
                return Err(msg!(blackjack.name_repeated, name = name));
            }
            names.push(name);
            if names.len() > MOST_PLAYERS {
                return Err(msg!(blackjack.too_many_names, most = MOST_PLAYERS));
            }
        }
        if names.is_empty() {
            Err(msg!(blackjack.no_names))
        } else {
            Ok(Self(names))
        }
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }
}
