//! The players' names, as typed with commas.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::{Message, is_control, look_of, msg, replace_unseen};

pub const MOST_PLAYERS: usize = 7;
const MOST_COLUMNS: usize = 16;
/// Marks that take no column must not make a name endless.
const MOST_BYTES: usize = 128;
const BRAILLE_BLANK: char = '\u{2800}';

#[derive(Clone, Debug, PartialEq)]
pub struct Names(Vec<String>);

impl Names {
    /// Nobody may take a name that only looks like another's.
    pub fn typed(line: &str) -> Result<Self, Message> {
        if line.contains(is_control) {
            return Err(msg!(error.control_character));
        }
        let names = Self::read(&replace_unseen(line, "").replace(BRAILLE_BLANK, " "))?;
        let looks: Vec<String> = names.0.iter().map(|name| look_of(name)).collect();
        match (1..looks.len()).find(|&index| looks[..index].contains(&looks[index])) {
            Some(index) => Err(msg!(blackjack.name_repeated, name = names.0[index])),
            None => Ok(names),
        }
    }

    /// As a recording has them. Whatever any release has allowed must stay allowed here.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn names_that_only_look_different_are_refused_but_old_recordings_keep_theirs() {
        for twins in [
            "ann,ann\u{200b}",
            "ann,a\u{ad}nn",
            "ann,ａｎｎ",
            "a b,a\u{a0} b",
            "♥,♥\u{fe0f}",
            "👩,👩\u{200d}👧",
        ] {
            let repeated = english(&Names::typed(twins).unwrap_err());
            assert!(repeated.contains("twice"), "{twins:?}: {repeated}");
            assert_eq!(Names::read(twins).unwrap().all().len(), 2);
        }
    }

    #[test]
    fn an_emoji_keeps_its_joiners_and_nothing_else_invisible_stays() {
        let family = "👩\u{200d}👩\u{200d}👧";
        let names = Names::typed(&format!("{family},b\u{200d}o\u{2060}b,\u{3164}")).unwrap();
        assert_eq!(names.all(), [family, "bob"]);
    }
}
