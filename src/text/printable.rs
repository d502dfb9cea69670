//! Keeps text from outside from commanding the terminal.

/// Whether a character could command the terminal or reorder the text round it.
pub fn is_control(character: char) -> bool {
    let sets_direction = matches!(character, '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
    let breaks_or_embeds = matches!(character, '\u{2028}'..='\u{202e}');
    character.is_control() || sets_direction || breaks_or_embeds
}

/// Text from outside, made safe to print.
pub fn printable(text: &str) -> String {
    text.replace(is_control, "?")
}

/// Names a character that may not show as itself, as `U+00A0`.
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}
