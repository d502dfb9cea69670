//! Text from outside: kept from commanding the terminal, and folded to be compared.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

const JOINER: char = '\u{200d}';
const EMOJI_STYLE: char = '\u{fe0f}';

/// Whether a character could command the terminal or reorder the text round it.
pub fn is_control(character: char) -> bool {
    let sets_direction = matches!(character, '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
    let breaks_or_embeds = matches!(character, '\u{2028}'..='\u{202e}');
    character.is_control() || sets_direction || breaks_or_embeds
}

/// Text from outside, made safe to print.
pub fn printable(text: &str) -> String {
    replace_unseen(text, "?")
}

/// Replaces control characters, and invisible ones unless they are part of an emoji.
pub fn replace_unseen(text: &str, replacement: &str) -> String {
    let mut seen = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_wanted = match character {
            EMOJI_STYLE => seen.ends_with(is_pictograph),
            JOINER => {
                let follows_one = seen.trim_end_matches(EMOJI_STYLE).ends_with(is_pictograph);
                follows_one && characters.peek().copied().is_some_and(is_pictograph)
            }
            _ => !is_control(character) && !is_invisible(character),
        };
        if is_wanted {
            seen.push(character);
        } else {
            seen.push_str(replacement);
        }
    }
    seen
}

/// The text as the full screen shows it, with each joined or tinted emoji cut to its first picture.
/// tmux and the terminal round it may disagree on a sequence's width, which no repaint can mend.
pub fn simplified(text: &str) -> String {
    const SKIN_TONES: RangeInclusive<char> = '\u{1f3fb}'..='\u{1f3ff}';
    let seen = replace_unseen(text, "");
    let before = std::iter::once(' ').chain(seen.chars());
    let is_kept = |&(before, character): &(char, char)| {
        let is_tint = is_pictograph(before) && SKIN_TONES.contains(&character);
        before != JOINER && !is_tint && !is_invisible(character)
    };
    before
        .zip(seen.chars())
        .filter(is_kept)
        .map(|(_, character)| character)
        .collect()
}

fn is_pictograph(character: char) -> bool {
    matches!(character, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Names a character that may not show as itself, as `U+00A0`.
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// Whether a character draws nothing: Unicode's "default ignorable" ones.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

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

/// A line as someone has typed it, fit to be kept and shown.
pub fn tidied(text: &str) -> String {
    replace_unseen(text, "").trim().nfc().collect()
}

/// The same for names that would pass for each other.
pub fn look_of(name: &str) -> String {
    let plain: String = simplified(name).nfkc().collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
