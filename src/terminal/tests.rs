use std::time::{Duration, Instant};

use crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers,
};
use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::encoder::Encoder;
use super::pacer::Pacer;
use super::*;
use crate::input::{Key, Phase};
use crate::testing::{
    MODERN, drawn, for_all, text_of, {self},
};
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
        ("TERM=linux COLORTERM=truecolor", Depth::Sixteen),
        ("COLORTERM=truecolor NO_COLOR=1", Depth::None),
        ("COLORTERM=truecolor NO_COLOR=", Depth::True),
    ] {
        assert_eq!(detect(variables).depth, depth, "{variables}");
    }
    assert_eq!(
        ["LANG=C.utf8", "LANG=C", "LC_ALL=POSIX LANG=en_US.UTF-8", ""]
            .map(|variables| detect(variables).unicode),
        [true, false, false, false]
    );
}

#[cfg(unix)]
#[test]
fn the_language_follows_the_locale_where_it_can_be_shown() {
    let languages = [
        "LANG=ko_KR.UTF-8",
        "LC_ALL=en_US.UTF-8 LANG=ko_KR.UTF-8",
        "LANG=ko_KR.EUC-KR",
        "LANG=kok_IN.UTF-8",
    ]
    .map(|variables| detect(variables).language);
    assert_eq!(
        languages,
        [
            Language::Korean,
            Language::English,
            Language::English,
            Language::English
        ]
    );
}

fn keys(events: Vec<Raw>) -> Vec<(Key, Phase)> {
    let key = |report: Report| {
        if let Report::Stroke(stroke) = report {
            Some((stroke.key, stroke.phase))
        } else {
            None
        }
    };
    events
        .into_iter()
        .filter_map(input::translate)
        .filter_map(key)
        .collect()
}

fn typed(text: &str) -> Vec<Raw> {
    text.chars()
        .map(|character| {
            Raw::Key(
                if character == '\x1b' {
                    KeyCode::Esc
                } else {
                    KeyCode::Char(character)
                }
                .into(),
            )
        })
        .collect()
}

#[test]
fn capitals_hangul_and_other_layouts_are_the_keys_that_they_sit_on() {
    assert_eq!(
        keys(typed("WPQㅈㅁㄴㅇㅔㅂㅏㅓㄱЦф")),
        keys(typed("wpqwasdpqkjrwa"))
    );
    let locked = KeyEvent::new_with_kind_and_state(
        KeyCode::Char('W'),
        KeyModifiers::SHIFT,
        KeyEventKind::Release,
        KeyEventState::CAPS_LOCK,
    );
    assert_eq!(
        keys(vec![Raw::Key(locked)]),
        [(Key::Char('w'), Phase::Release)]
    );
}

#[test]
fn a_sequence_split_after_its_escape_is_put_together_again() {
    for (rest, expected) in [
        ("[A", vec![(Key::Up, Phase::Press)]),
        ("OD", vec![(Key::Left, Phase::Press)]),
        ("[100;1:3u", vec![(Key::Char('d'), Phase::Release)]),
        (
            "\x1b[C",
            vec![(Key::Esc, Phase::Press), (Key::Right, Phase::Press)],
        ),
        (
            "p",
            vec![(Key::Esc, Phase::Press), (Key::Char('p'), Phase::Press)],
        ),
        ("", vec![(Key::Esc, Phase::Press)]),
        ("[15~", vec![]),
    ] {
        let mut later = typed(rest).into_iter();
        assert_eq!(
            keys(input::rejoin(Raw::Key(KeyCode::Esc.into()), || later.next())),
            expected,
            "{rest:?}"
        );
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

#[test]
fn a_frame_is_one_synchronized_update_and_an_unchanged_one_is_nothing() {
    let (interface, mut encoder) = (testing::interface(MODERN), Encoder::default());
    let mut send = |text: &str| {
        encoder.encode(
            &drawn(&interface, (20, 2), |painter, area| {
                painter.left(area, text)
            }),
            None,
            &interface,
        )
    };
    send("100");
    assert_eq!(
        (send("101"), send("101")),
        ("\x1b[?2026h\x1b[1;3H1\x1b[?2026l".into(), String::new())
    );
    send("점수 ★");
    assert_eq!(send("점수 ★"), "");
}

#[test]
fn each_depth_sends_only_the_codes_that_such_a_terminal_knows() {
    for (depth, expected) in [
        (Depth::True, "[0;38;2;255;121;176;48;2;14;15;26m"),
        (Depth::Palette, "[0;38;5;211;48;5;233m"),
        (Depth::Sixteen, "[0;95;40m"),
        (Depth::None, "[0m"),
    ] {
        let interface = testing::interface(Abilities { depth, ..MODERN });
        let codes = encoded(
            &drawn(&interface, (1, 1), |painter, area| {
                painter.left(area, plain("x", interface.theme.accent))
            }),
            &interface,
        );
        assert!(codes.contains(&format!("{expected}x")), "{codes:?}");
    }
}

#[test]
fn the_terminal_shows_each_frame_exactly_even_with_pop_ups_over_hangul() {
    let frames = prop::collection::vec(
        (
            "([가나a ▀é𝐀]|e\u{301}\u{323}|e\u{302}\u{323}){0,12}",
            0..12u16,
            0..6u16,
        ),
        1..6,
    );
    for_all(128, &frames, |frames| {
        let (interface, mut encoder, mut terminal) = (
            testing::interface(MODERN),
            Encoder::default(),
            blank_terminal(16, 2),
        );
        for (text, x, width) in frames {
            let frame = drawn(&interface, (16, 2), |painter, area| {
                painter.left(area, text.as_str());
                painter.fill(Rect::new(x, 0, width, 1), interface.theme.panel);
                painter.left(Rect::new(x, 0, width, 1), "|한|");
            });
            let expected = text_of(&frame);
            terminal.process(encoder.encode(&frame, None, &interface).as_bytes());
            let actual = terminal.screen().rows(0, 16).next().unwrap();
            assert_eq!(actual.trim_end(), expected.trim_end());
            assert!(width == 0 || terminal.screen().cell(0, x).unwrap().contents() == "|");
        }
    });
}

fn cell(symbol: &'static str, style: Style) -> Cell {
    let mut cell = Cell::new(symbol);
    cell.set_style(style);
    cell
}

fn frame_of(cells: Vec<Cell>) -> Buffer {
    Buffer {
        area: Rect::new(0, 0, cells.len() as u16, 1),
        content: cells,
    }
}

#[test]
fn every_colour_that_ratatui_has_is_sent_and_a_change_between_any_two_is_noticed() {
    let names = "black red green yellow blue magenta cyan gray darkgray lightred lightgreen \
        lightyellow lightblue lightmagenta lightcyan white";
    let named = (0..)
        .zip(names.split(' '))
        .map(|(index, name)| (name.parse().unwrap(), vt100::Color::Idx(index)));
    let indexed = (0..=255).map(|index| (Color::Indexed(index), vt100::Color::Idx(index)));
    let others = [
        (Color::Reset, vt100::Color::Default),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];
    let (interface, mut encoder, mut terminal) = (
        testing::interface(MODERN),
        Encoder::default(),
        blank_terminal(2, 2),
    );
    for (color, expected) in named.chain(indexed).chain(others) {
        let frame = frame_of(vec![cell("x", Style::new().fg(color).bg(color))]);
        terminal.process(encoder.encode(&frame, None, &interface).as_bytes());
        let shown = terminal.screen().cell(0, 0).unwrap();
        assert_eq!([shown.fgcolor(), shown.bgcolor()], [expected; 2], "{color}");
    }
}

#[test]
fn a_palette_colour_becomes_the_nearest_of_sixteen_where_there_are_no_more() {
    let interface = testing::interface(Abilities {
        depth: Depth::Sixteen,
        ..MODERN
    });
    let frame = frame_of(vec![cell(
        "x",
        Style::new().fg(Color::Indexed(203)).bg(Color::Indexed(233)),
    )]);
    assert!(encoded(&frame, &interface).contains("[0;91;40mx"));
}

#[test]
fn every_modifier_is_sent_and_taken_back() {
    let interface = testing::interface(MODERN);
    assert_eq!(Modifier::all().iter().count(), 9);
    for (code, modifier) in (1..).zip(Modifier::all().iter()) {
        let frame = frame_of(vec![
            cell("x", Style::new().add_modifier(modifier)),
            cell("y", Style::new()),
        ]);
        assert!(
            encoded(&frame, &interface).contains(&format!("\x1b[0;{code}mx\x1b[0my")),
            "{modifier:?}"
        );
    }
}

#[test]
fn a_colour_is_left_unsent_or_swapped_only_where_that_cannot_show() {
    let (interface, red) = (testing::interface(MODERN), Color::Indexed(160));
    let underlined = Style::new().underlined();
    let frame = frame_of(vec![cell("x", underlined), cell(" ", underlined.fg(red))]);
    assert!(encoded(&frame, &interface).contains("x\x1b[38;5;160m "));
    let frame = frame_of(vec![
        cell("x", Style::new().bg(red)),
        cell("▀", Style::new().fg(red)),
    ]);
    assert!(encoded(&frame, &interface).contains("x\x1b[38;5;160;49m▀"));
}

#[test]
fn a_control_character_in_a_cell_is_never_sent() {
    let frame = frame_of(
        ["a", "\x1b", "\u{9b}", "e\u{202e}"]
            .map(|symbol| cell(symbol, Style::new()))
            .into(),
    );
    assert!(encoded(&frame, &testing::interface(MODERN)).contains("ma???\x1b"));
}
