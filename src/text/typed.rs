//! What people type, as the program compares it.

use unicode_normalization::UnicodeNormalization;

use super::is_invisible;

/// How far the full-width forms lie above ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII character behind a full-width form, which East Asian input methods can type.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '\u{3000}' => ' ',
        _ => character,
    }
}

/// An answer in small letters, without full-width forms, invisible characters or space round it.
pub fn folded(answer: &str) -> String {
    let visible = answer.chars().filter(|&character| !is_invisible(character));
    visible
        .map(narrow)
        .nfc()
        .collect::<String>()
        .trim()
        .to_lowercase()
}
