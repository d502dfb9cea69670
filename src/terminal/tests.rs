mod console;
mod frames;
#[cfg(unix)]
mod keys;
mod output;

use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::encoder::Encoder;
use super::pacer::Pacer;
use super::*;
use crate::input::Phase;
use crate::testing::{self, MODERN, drawn, for_all, text_of};
#[cfg(unix)]
use crate::text::Language;
use crate::ui::ink::Ink;
use crate::ui::interface::{Abilities, Depth, Interface};
use crate::ui::spans::plain;

pub fn encoded(frame: &Buffer, interface: &Interface) -> String {
    Encoder::default().encode(frame, None, interface)
}

fn blank_terminal(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

/// What a terminal makes of the frame.
pub fn shown(frame: &Buffer, interface: &Interface) -> vt100::Parser {
    let mut terminal = blank_terminal(frame.area.width, frame.area.height);
    terminal.process(encoded(frame, interface).as_bytes());
    terminal
}

pub fn in_256_colors(ink: Ink) -> Ink {
    colors::nearest_in_palette(ink).1
}

#[cfg(unix)]
fn detect(variables: &str) -> Abilities {
    let find = |name: &str| {
        variables
            .split(' ')
            .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
    };
    abilities::from_environment(find, || None)
}

#[cfg(unix)]
#[test]
fn colours_and_characters_are_picked_from_the_environment() {
    for (variables, depth) in [
        ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
        ("TERM=xterm-256color", Depth::Palette),
        ("TERM=linux COLORTERM=truecolor", Depth::Console),
        ("TERM=xterm-16color", Depth::Sixteen),
        ("TERM=xterm STY=1.pts-0 COLORTERM=truecolor", Depth::Palette),
        ("TERM=screen COLORTERM=truecolor", Depth::Palette),
        ("TERM=screen TMUX=/tmp/x COLORTERM=truecolor", Depth::True),
        ("COLORTERM=truecolor NO_COLOR=1", Depth::None),
        ("COLORTERM=truecolor NO_COLOR=", Depth::True),
    ] {
        assert_eq!(detect(variables).depth, depth, "{variables}");
    }
    for (variables, unicode) in [
        ("LANG=C.utf8", true),
        ("LANG=en_IN", true),
        ("LANG=sr_RS@latin", true),
        ("LC_CTYPE=UTF-8", true),
        ("LANG=en_US", cfg!(target_os = "macos")),
        ("LANG=C", false),
        ("LC_ALL=POSIX LANG=en_US.UTF-8", false),
        ("TERM=linux LANG=en_US.UTF-8", false),
        ("", false),
    ] {
        assert_eq!(detect(variables).unicode, unicode, "{variables}");
    }
}

#[cfg(unix)]
#[test]
fn finer_blocks_are_used_only_where_the_terminal_is_known_to_draw_them() {
    use crate::ui::interface::Blocks::{Octants, Quadrants, Sextants};
    let ghostty = "TERM=xterm-ghostty TERM_PROGRAM=ghostty TERM_PROGRAM_VERSION";
    for (variables, blocks) in [
        ("TERM=xterm-256color", Quadrants),
        ("TERM=xterm-kitty", Sextants),
        ("TERM=foot", Sextants),
        ("TERM=xterm-256color TERM_PROGRAM=WezTerm", Sextants),
        (&format!("{ghostty}=1.1.3"), Sextants),
        (&format!("{ghostty}=1.10.0-main"), Octants),
        ("TERM=xterm-256color VTE_VERSION=7600", Quadrants),
        ("TERM=xterm-256color VTE_VERSION=7802", Octants),
        (
            "TERM=xterm-256color VTE_VERSION=7802 TERM_PROGRAM=vscode",
            Quadrants,
        ),
        (
            "TERM=xterm-256color VTE_VERSION=7802 KONSOLE_VERSION=1",
            Quadrants,
        ),
        ("TERM=xterm-kitty TMUX=/tmp/x", Quadrants),
    ] {
        assert_eq!(detect(variables).blocks, blocks, "{variables}");
    }
}

#[cfg(unix)]
#[test]
fn the_language_follows_the_locale_where_it_can_be_shown() {
    for (variables, language) in [
        ("LANG=ko_KR.UTF-8", Language::Korean),
        ("LANGUAGE=ko LANG=en_US.UTF-8", Language::Korean),
        ("LANGUAGE=fr:ko_KR:en LANG=en_US.UTF-8", Language::Korean),
        ("LANGUAGE=en:ko LANG=ko_KR.UTF-8", Language::English),
        ("LC_ALL=en_US.UTF-8 LANG=ko_KR.UTF-8", Language::English),
        ("LANG=ko_KR.EUC-KR", Language::English),
        ("LANG=kok_IN.UTF-8", Language::English),
        ("TERM=linux LANG=ko_KR.UTF-8", Language::English),
    ] {
        assert_eq!(detect(variables).language, language, "{variables}");
    }
}

#[test]
fn on_a_slow_link_frames_are_dropped_so_that_none_queue() {
    const TICK: Duration = Duration::from_micros(16_667);
    // A link that holds 16 KB and passes on 4 KB every 200 ms, offered a kilobyte at every tick.
    let (start, mut pacer) = (Instant::now(), Pacer::default());
    let (mut queued, mut written, mut frames) = (0u64, 0, 0);
    for tick in 0..1200 {
        let now = start + tick * TICK;
        queued = queued.saturating_sub(if tick % 12 == 0 { 4000 } else { 0 });
        if queued < 16_000 && pacer.wait_until(now).is_none() {
            (queued, written, frames) = (queued + 1000, written + 1000, frames + 1);
            pacer.sent(now, 1000);
        }
        if queued >= 16_000 {
            pacer.found_full(now, written);
        }
        assert!(
            tick < 180 || queued <= 5000,
            "{queued} bytes wait at tick {tick}"
        );
    }
    assert!(frames > 240, "{frames}");
}

#[test]
fn a_terminal_that_is_busy_now_and_then_is_not_taken_for_a_slow_link() {
    let (start, mut pacer) = (Instant::now(), Pacer::default());
    for stall in 0..20 {
        let now = start + stall * Duration::from_millis(300);
        pacer.found_full(now, u64::from(stall) * 16_000);
        pacer.sent(now, 1000);
        assert_eq!(pacer.wait_until(now), None);
    }
}

/// Takes so much, and then refuses so many writes.
struct SmallQueue {
    refusals: u32,
    refused: u32,
}

impl std::io::Write for SmallQueue {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.refused < self.refusals {
            self.refused += 1;
            return Err(std::io::ErrorKind::WouldBlock.into());
        }
        self.refused = 0;
        Ok(bytes.len().min(1024))
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_frame_goes_whole_through_a_small_queue_that_empties_at_once_but_not_through_a_slow_one() {
    for (refusals, written) in [(2, 20_000), (100, 1024)] {
        let mut link = link::Link::to(Box::new(SmallQueue {
            refusals,
            refused: refusals,
        }));
        link.send(&[b'x'; 20_000]).unwrap();
        assert_eq!(
            (link.written, link.full_since.is_some()),
            (written, written < 20_000)
        );
    }
}

/// Reports in short: a key's name, with `+` for a repeat and `-` for a release.
fn in_short(reports: impl IntoIterator<Item = Report>) -> String {
    let word = |report: Report| match report {
        Report::Stroke(stroke) => match stroke.phase {
            Phase::Press => stroke.key.name(),
            Phase::Repeat => format!("+{}", stroke.key.name()),
            Phase::Release => format!("-{}", stroke.key.name()),
        },
        other => format!("{other:?}"),
    };
    reports.into_iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The key that these bytes are.
#[cfg(unix)]
pub fn decoded(bytes: &str) -> crate::input::Stroke {
    match super::input::decoder::Decoder::default().feed(bytes.as_bytes())[..] {
        [super::Report::Stroke(stroke)] => stroke,
        _ => panic!("{bytes:?} is no key"),
    }
}
