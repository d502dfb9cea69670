//! Pieces of text: in an ink, cut to a width, wrapped, or telling the time.

use std::borrow::Cow;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::ink::Ink;
use super::interface::Interface;
use crate::engine::TICKS_PER_SECOND;

pub fn plain<'a>(text: impl Into<Cow<'a, str>>, ink: Ink) -> Span<'a> {
    Span::styled(text, Style::new().fg(ink.into()))
}

pub fn bold<'a>(text: impl Into<Cow<'a, str>>, ink: Ink) -> Span<'a> {
    Span::styled(text, Style::new().fg(ink.into()).bold())
}

/// Text on a plate of ink. Reverse video shows even without colour.
pub fn plate(text: impl std::fmt::Display, ink: Ink) -> Span<'static> {
    Span::styled(
        format!(" {text} "),
        Style::new().fg(ink.into()).bold().reversed(),
    )
}

/// The arcade's name.
pub fn sign(interface: &Interface) -> Line<'static> {
    let theme = &interface.theme;
    let hangul = if interface.ascii { "" } else { " 오락실" };
    vec![bold(hangul, theme.cool), bold(" ORAKSIL", theme.accent)].into()
}

/// The text in exactly `width` columns: padded, or cut short with an ellipsis.
pub fn fit(text: &str, width: usize) -> String {
    let mut fitted = text.to_owned();
    if fitted.width() > width {
        #[cfg(test)]
        crate::testing::note_cut(text);
        while fitted.width() >= width && fitted.pop().is_some() {}
        if width > 0 {
            fitted.push('…');
        }
    }
    let padding = width - fitted.width();
    fitted + &" ".repeat(padding)
}

/// Breaks text into lines. Callers size their boxes by the count, which `Paragraph` does not tell.
pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    // A wide character needs two columns, and options such as `--plain` must stay whole.
    let options = Options::new(width.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

/// Ticks as `m:ss`.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
