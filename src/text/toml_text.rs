//! TOML from outside. The parser recurses, so how deep the text nests is measured first.

mod look_alikes;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

pub use self::look_alikes::{bare_words, line_at, look_alike};
use super::{Message, msg};

const MOST_LEVELS: usize = 32;

/// Reads what the program itself has written, which may since have been pasted or mailed.
pub fn parse_table(text: &str) -> Result<toml::Table, Message> {
    check_depth(text).map_err(|(_, problem)| problem)?;
    text.parse()
        .map_err(|error| match look_alike(text, &error) {
            Some((offset, problem)) => {
                let line = text[..offset].matches('\n').count() + 1;
                msg!(file.in_line, line = line, problem = problem)
            }
            None => Message::verbatim(error.message()),
        })
}

/// The error has the offset at which tables and arrays first nest too deep.
pub fn check_depth(text: &str) -> Result<(), (usize, Message)> {
    let mut nesting = Nesting::default();
    let mut tokens = Source::new(text).lex();
    match tokens.find(|token| nesting.depth_at(token.kind()) > MOST_LEVELS) {
        Some(token) => Err((
            token.span().start(),
            msg!(file.too_deep, limit = MOST_LEVELS),
        )),
        None => Ok(()),
    }
}

#[derive(Default)]
struct Nesting {
    /// The depth of the last `[section]`.
    section: usize,
    /// For each open bracket, what closes it and the depth inside it.
    open: Vec<(TokenKind, usize)>,
    /// Each dot in a key is one more table.
    dots: usize,
    is_in_value: bool,
}

impl Nesting {
    /// Zero for a token that opens nothing.
    fn depth_at(&mut self, token: TokenKind) -> usize {
        match token {
            TokenKind::Dot => self.dots += 1,
            TokenKind::Comma => self.dots = 0,
            TokenKind::Newline if self.open.is_empty() => {
                self.dots = 0;
                self.is_in_value = false;
            }
            TokenKind::Equals => {
                self.is_in_value = true;
                return self.depth();
            }
            TokenKind::LeftSquareBracket => return self.enter(TokenKind::RightSquareBracket),
            TokenKind::LeftCurlyBracket => return self.enter(TokenKind::RightCurlyBracket),
            _ if self.open.last().is_some_and(|&(closer, _)| closer == token) => {
                return self.leave();
            }
            _ => {}
        }
        0
    }

    fn depth(&self) -> usize {
        self.open.last().map_or(self.section, |&(_, depth)| depth) + self.dots
    }

    fn enter(&mut self, closer: TokenKind) -> usize {
        if !self.is_in_value {
            self.section = 0;
        }
        let depth = self.depth() + 1;
        self.open.push((closer, depth));
        self.dots = 0;
        depth
    }

    fn leave(&mut self) -> usize {
        if !self.is_in_value {
            self.section = self.section.max(self.depth());
        }
        self.open.pop();
        self.dots = 0;
        self.section
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn every_way_to_nest_counts_towards_the_one_limit() {
        let ways: [fn(usize) -> String; 6] = [
            |depth| format!("a = {}1.5{}", "[".repeat(depth), "]".repeat(depth)),
            |depth| format!("a = {}1{}", "{a = ".repeat(depth), "}".repeat(depth)),
            |depth| format!("{}a = 1", "a.".repeat(depth)),
            |depth| format!("[b.c.d]\n[{}a]", "a.".repeat(depth - 1)),
            |depth| format!("[[{}a]]", "a.".repeat(depth - 2)),
            |depth| {
                format!(
                    "[a.a]\nb.b = [{{ x.y = 1, {}a = 1 }}]",
                    "a.".repeat(depth - 5)
                )
            },
        ];
        for nested in ways {
            assert!(parse_table(&nested(32)).is_ok(), "{}", nested(32));
            assert!(english(&parse_table(&nested(33)).unwrap_err()).contains("32 deep"));
        }
    }

    #[test]
    fn a_curly_quote_is_named_with_its_line() {
        let problem = english(&parse_table("a = 1\nb = “x”").unwrap_err());
        assert!(
            problem.starts_with("line 2: the quotes are curly"),
            "{problem}"
        );
    }

    #[test]
    fn brackets_in_strings_and_comments_do_not_count() {
        let brackets = "[{.".repeat(40);
        assert!(parse_table(&format!("a = '{brackets}' # {brackets}")).is_ok());
    }
}
