//! What word processors and input methods do to TOML.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::text::{Message, code_point, is_invisible, msg};

const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '´'];

/// Finds a character that passes for one of TOML's own: the first outside quotes, or else a curly
/// quote in the line that the parser stopped at.
pub fn look_alike(text: &str, error: &toml::de::Error) -> Option<(usize, Message)> {
    let faulty_line = line_at(text, error.span().map_or(0, |span| span.start));
    let characters = |range: Range<usize>| {
        let inside = text[range.clone()].char_indices();
        inside.map(move |(index, character)| (range.start + index, character))
    };
    let mut suspects = bare_words(text)
        .flat_map(characters)
        .chain(characters(faulty_line).filter(|(_, character)| CURLY_QUOTES.contains(character)));
    suspects.find_map(|(offset, character)| Some((offset, objection(character)?)))
}

fn objection(character: char) -> Option<Message> {
    let code = code_point(character);
    match character {
        _ if character.is_ascii() => None,
        _ if CURLY_QUOTES.contains(&character) => Some(msg!(config.curly_quotes, mark = character)),
        _ if character.is_whitespace() || is_invisible(character) => {
            Some(msg!(config.odd_space, code = code))
        }
        // Words that want quotes round them are better explained by the parser.
        _ if character.is_alphabetic() => None,
        _ => Some(msg!(config.odd_character, mark = character, code = code)),
    }
}

/// Everything that is not a string, a comment, a space or TOML's punctuation.
pub fn bare_words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let words = Source::new(text)
        .lex()
        .filter(|token| token.kind() == TokenKind::Atom);
    words.map(|word| word.span().start()..word.span().end())
}

pub fn line_at(text: &str, offset: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(offset.min(text.len()));
    let is_in_line = |byte: &&u8| **byte != b'\n';
    let back = before.iter().rev().take_while(is_in_line).count();
    before.len() - back..before.len() + after.iter().take_while(is_in_line).count()
}
