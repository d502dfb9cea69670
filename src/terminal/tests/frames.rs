//! What the encoder sends.

use super::*;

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

#[test]
fn the_terminal_shows_every_colour_in_its_place_in_whatever_order_the_cells_go() {
    let interface = testing::interface(MODERN);
    let change = (
        0..40usize,
        prop::sample::select(&[" ", "▀", "▄", "x"][..]),
        20..23u8,
        20..23u8,
    );
    let frames = prop::collection::vec(prop::collection::vec(change, 0..25), 1..6);
    // The colours of a cell's upper and lower halves, and of its letter.
    let looks = |symbol: &str, front, back| match symbol {
        "▀" => (front, back, None),
        "▄" => (back, front, None),
        "x" => (back, back, Some(front)),
        _ => (back, back, None),
    };
    for_all(128, &frames, |frames| {
        let (mut encoder, mut terminal) = (Encoder::default(), blank_terminal(8, 5));
        let mut cells = [(" ", 20, 20); 40];
        for changes in frames {
            for (place, symbol, front, back) in changes {
                cells[place] = (symbol, front, back);
            }
            let styled = |(symbol, front, back)| {
                cell(
                    symbol,
                    Style::new()
                        .fg(Color::Indexed(front))
                        .bg(Color::Indexed(back)),
                )
            };
            let frame = Buffer {
                area: Rect::new(0, 0, 8, 5),
                content: cells.map(styled).into(),
            };
            terminal.process(encoder.encode(&frame, None, &interface).as_bytes());
            for (place, (symbol, front, back)) in (0..).zip(cells) {
                let shown = terminal.screen().cell(place / 8, place % 8).unwrap();
                assert_eq!(
                    looks(shown.contents(), shown.fgcolor(), shown.bgcolor()),
                    looks(symbol, vt100::Color::Idx(front), vt100::Color::Idx(back))
                );
            }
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
        let mut encoder = Encoder::default();
        let mut send =
            |style: Style| encoder.encode(&frame_of(vec![cell("x", style)]), None, &interface);
        assert!(
            send(Style::new().add_modifier(modifier)).contains(&format!("\x1b[0;{code}mx")),
            "{modifier:?}"
        );
        assert!(send(Style::new()).contains("\x1b[0mx"), "{modifier:?}");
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
    assert_eq!(
        shown(&frame, &testing::interface(MODERN))
            .screen()
            .contents(),
        "a???"
    );
}

#[test]
fn a_row_stays_whole_however_wide_the_terminal_draws_an_emoji() {
    let interface = testing::interface(MODERN);
    let row = |name: &str| {
        drawn(&interface, (20, 2), |painter, area| {
            painter.left(
                area,
                plain(format!("[{name}] 1000 chips"), painter.theme.text),
            );
        })
    };
    let family = "👩\u{200d}👩\u{200d}👧";
    for (as_drawn, expected) in [("", "[  ]"), ("E", "[E ]"), ("EEEEEE", "[EE]")] {
        let (mut encoder, mut terminal) = (Encoder::default(), blank_terminal(20, 2));
        for frame in [row("xx"), row(family)] {
            let codes = encoder.encode(&frame, None, &interface);
            assert!(
                !codes.contains('👧'),
                "a multiplexer would count it differently"
            );
            terminal.process(codes.replace('👩', as_drawn).as_bytes());
        }
        let text = terminal.screen().contents();
        assert!(
            text.starts_with(&format!("{expected} 1000 chips")),
            "{text}"
        );
    }
}

#[test]
fn no_invisible_character_in_a_cell_reaches_the_terminal() {
    for symbol in [
        "a\u{200b}",
        "\u{3164}",
        "a\u{200d}",
        "\u{ad}",
        "a\u{e0041}",
        "a\u{fe0f}",
    ] {
        let mut frame = Buffer::empty(Rect::new(0, 0, 4, 1));
        frame[(0, 0)].set_symbol(symbol);
        assert!(
            encoded(&frame, &testing::interface(MODERN)).is_ascii(),
            "{symbol:?}"
        );
    }
}

#[test]
fn the_linux_console_is_sent_no_bright_ground_and_no_dark_colour_while_it_is_bold() {
    let interface = testing::interface(Abilities {
        depth: Depth::Console,
        ..MODERN
    });
    let cell = (0..16u8, 0..16u8, any::<bool>(), any::<bool>());
    for_all(64, &prop::collection::vec(cell, 20), |cells| {
        let mut frame = Buffer::empty(Rect::new(0, 0, 20, 1));
        // Each has a letter of its own, since they are not sent in order.
        const LETTERS: &str = "!\"#$%&'()*+,-./:<=>@";
        for ((cell, letter), &(front, back, is_bold, is_reversed)) in
            frame.content.iter_mut().zip(LETTERS.chars()).zip(&cells)
        {
            cell.set_char(letter)
                .set_fg(Color::Indexed(front))
                .set_bg(Color::Indexed(back));
            cell.modifier.set(Modifier::BOLD, is_bold);
            cell.modifier.set(Modifier::REVERSED, is_reversed);
        }
        // The kernel's rules: 90 to 97 turn bold on, and bold is what makes a colour bright.
        let (mut front, mut back, mut is_bold) = (7, 0, false);
        let sent = encoded(&frame, &interface);
        for piece in sent
            .split_inclusive(|letter| LETTERS.contains(letter))
            .take(cells.len())
        {
            let (codes, letter) = piece.split_at(piece.len() - 1);
            let (wanted, behind, _, is_reversed) = cells[LETTERS.find(letter).unwrap()];
            let colours = codes
                .split("\x1b[")
                .filter_map(|code| code.strip_suffix('m'));
            for code in colours.flat_map(|codes| codes.split(';')) {
                match code.parse::<u8>().unwrap() {
                    0 => (front, back, is_bold) = (7, 0, false),
                    1 => is_bold = true,
                    code @ 30..=37 => front = code - 30,
                    code @ 90..=97 => (front, is_bold) = (code - 90, true),
                    code @ 40..=47 => back = code - 40,
                    other => panic!("the console would get {other} wrong"),
                }
            }
            let (wanted, behind) = if is_reversed {
                (behind, wanted)
            } else {
                (wanted, behind)
            };
            let shown = front + 8 * u8::from(is_bold);
            assert_eq!(back, behind % 8);
            assert_eq!(shown, if wanted == back { behind } else { wanted });
        }
    });
}
