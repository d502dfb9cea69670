//! A room's code, which host and guests prove to each other.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Secret;
use crate::text::{Message, folded, msg};

const LENGTH: usize = 12;
const GROUP: usize = 4;
/// Each letter is read as the one beside it, and a new code has none of the first.
const LOOK_ALIKES: [(char, char); 7] = [
    ('O', '0'),
    ('I', '1'),
    ('L', '1'),
    ('Z', '2'),
    ('S', '5'),
    ('B', '8'),
    ('U', 'V'),
];

/// In capitals, without its dashes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).map_err(|_| "not a room's code")
    }
}

impl Code {
    pub fn new(mut secret: Secret) -> Self {
        let is_clear = |&symbol: &char| reading(symbol) == symbol;
        let symbols: Vec<char> = ('0'..='9').chain('A'..='Z').filter(is_clear).collect();
        let symbol = |_| symbols[(secret.draw().number() % symbols.len() as u64) as usize];
        Self((0..LENGTH).map(symbol).collect())
    }

    pub fn read(typed: &str) -> Result<Self, Message> {
        let is_divider = |symbol: char| symbol.is_whitespace() || "-_‐‑‒–—−".contains(symbol);
        let code = folded(typed).replace(is_divider, "").to_ascii_uppercase();
        if !code.chars().all(|symbol| symbol.is_ascii_alphanumeric()) {
            return Err(msg!(link.code_symbols));
        }
        if code.len() != LENGTH {
            return Err(msg!(link.code_length, length = code.len(), needed = LENGTH));
        }
        Ok(Self(code))
    }

    /// The same for all the ways to write it.
    pub fn reading(&self) -> String {
        self.0.chars().map(reading).collect()
    }
}

fn reading(symbol: char) -> char {
    let found = LOOK_ALIKES.iter().find(|(like, _)| *like == symbol);
    found.map_or(symbol, |&(_, read)| read)
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let starts = (0..LENGTH).step_by(GROUP);
        let groups: Vec<&str> = starts.map(|start| &self.0[start..][..GROUP]).collect();
        formatter.write_str(&groups.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn case_dashes_and_look_alikes_make_no_difference() {
        let key = |typed: &str| Code::read(typed).unwrap().reading();
        for typed in ["oilz-sbua-cdef", " 0112 58VA–CDEF\n", "０１１２58vacdef"] {
            assert_eq!(key(typed), key("0112-58VA-CDEF"), "{typed}");
        }
        assert_ne!(key("0112-58VA-CDEG"), key("0112-58VA-CDEF"));
    }

    #[test]
    fn a_new_code_is_read_back_and_has_no_letter_that_looks_like_a_digit() {
        for byte in 0..50 {
            let code = Code::new(Secret([byte; 32]));
            assert_eq!(Code::read(&code.to_string()), Ok(code.clone()));
            assert!(!code.0.contains(['O', 'I', 'L', 'S', 'B', 'Z']));
        }
    }

    #[test]
    fn a_mistake_in_a_code_is_named() {
        let mistake = |typed| english(&Code::read(typed).unwrap_err());
        assert!(mistake("ABCD-EFGH-JKM").contains("has 11"));
        assert!(mistake("ABCD-EFGH-JKM\u{1b}").contains("letters"));
        assert!(mistake("ㅁㅠㅊㅇ").contains("letters"));
    }
}
