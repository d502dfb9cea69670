//! What people write in TOML that is wrong, but clear.

use crate::engine::toml_text::bare_words;

/// The text with `True` and `FALSE` as TOML spells them. Nothing in it moves.
pub fn with_small_booleans(text: &str) -> String {
    let mut mended = text.to_owned();
    for word in bare_words(text) {
        let is_it = |boolean: &&str| text[word.clone()].eq_ignore_ascii_case(boolean);
        if ["true", "false"].iter().any(is_it) {
            mended[word].make_ascii_lowercase();
        }
    }
    mended
}
