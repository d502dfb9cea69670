//! Bytes from a terminal.

use super::*;
use crate::terminal::input::decoder::Decoder;

fn heard<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut decoder = Decoder::default();
    let mut reports: Vec<Report> = reads
        .into_iter()
        .flat_map(|bytes| decoder.feed(bytes))
        .collect();
    reports.extend(decoder.give_up());
    in_short(reports)
}

/// However the bytes are split.
#[track_caller]
fn expect(cases: &[(&str, &str)]) {
    for &(bytes, expected) in cases {
        for size in [1, 2, 3, 4096] {
            assert_eq!(
                heard(bytes.as_bytes().chunks(size)),
                expected,
                "{bytes:?} by {size}"
            );
        }
    }
}

#[test]
fn capitals_full_width_forms_and_other_layouts_are_the_keys_that_they_sit_on() {
    expect(&[
        ("WPQㅈㅁㄴㅇㅔㅂㅏㅓㄱЦф", "w p q w a s d p q k j r w a"),
        ("１Ｑ\u{3000}", "1 q space"),
        ("\x1b[113;65u\x1b[119:87;2:3u", "q -w"),
        ("\x1b[47:63;2u\x1b[47;2u\x1b[55:47;2u", "? ? /"),
    ]);
}

#[test]
fn an_escape_is_a_key_unless_it_begins_a_sequence() {
    expect(&[
        ("\x1b", "esc"),
        ("\x1b\x1b", "esc esc"),
        ("\x1b\x1b[C\x1b[A", "esc right up"),
        ("\x1b[1;\x1b[B", "down"),
        ("\x1b[15~\x1b[[A\x1bOPx", "x"),
    ]);
}

#[test]
fn a_chord_is_not_its_bare_key_but_its_release_counts() {
    for modifiers in [3, 7, 9, 17, 33] {
        let chords = format!(
            "\x1b[113;{modifiers}u\x1b[113;{modifiers}:2u\x1b[1;{modifiers}A\x1b[113;{modifiers}:3u"
        );
        expect(&[(&chords, "-q")]);
    }
    expect(&[("\x1b[1;5A\x1bOa\x1b[3^\x1b[1;2A", "up")]);
    assert_eq!(
        heard(["\x1bq\x1bㅂ\x1b\rx\x1b\x03".as_bytes()]),
        "x esc Quit"
    );
    assert_eq!(heard([&b"\x1b"[..], b"q"]), "esc q");
}

#[test]
fn a_sequence_of_any_length_is_skipped_to_its_end() {
    for (start, end) in [("\x1b[", "m"), ("\x1b]52;", "\x07"), ("\x1bP", "\x1b\\")] {
        let long = format!("{start}{}{end}x", "1;".repeat(2 << 20));
        assert_eq!(heard(long.as_bytes().chunks(4096)), "x", "{start:?}");
    }
}

#[test]
fn no_mode_that_another_program_left_on_costs_a_key() {
    expect(&[
        (
            "\x1bOM\x1bOq\x1bOy\x1bOk\x1bOD\x1bOH",
            "enter 1 9 + left home",
        ),
        ("\x1b[27;2;87~\x1b[27;5;13~\x1b[27;5;99~", "w Quit"),
        (
            "\x1b[57414u\x1b[57400;129u\x1b[57419;1:3u\x1b[57441;2u",
            "enter 1 -up",
        ),
        (
            "\x1b[27u\x1b[127u\x1b[1;1:2A\x1b[3;1:3~",
            "esc backspace +up -delete",
        ),
        (
            "\x1b[7~\x1b[3$\x1b[a\x08\x7f\t\n",
            "home delete up backspace backspace tab enter",
        ),
        ("\x1b[?62;22c\x1b[?2026;2$y\x1b[?15u\x1b[12;40Rq", "q"),
    ]);
    let replies = "\r\n\x1b]11;rgb:00/00/00\x07\x1bP>|kitty\x1b\\q";
    assert_eq!(heard([replies.as_bytes()]), "enter q");
}

#[test]
fn ctrl_keys_work_on_any_layout() {
    expect(&[
        ("\x03\x1a\x0c\x01", "Quit Suspend Repaint"),
        ("\x1b[1489::99;5u\x1b[1494::122;69u", "Quit Suspend"),
        ("\x1b[1089;5u", "Quit"),
        // Dvorak's c, and then its j, which sits where c does.
        ("\x1b[99::105;5u\x1b[106::99;5u", "Quit enter"),
        ("\x1b[122;5:2u\x1b[99;5:3u", "-c"),
    ]);
}

#[test]
fn the_wheel_is_not_an_arrow_and_only_a_press_of_the_left_button_is_a_click() {
    expect(&[
        (
            "\x1b[<65;9;9M\x1b[<80;9;9M\x1b[Ma!!",
            "Wheel(Down) Wheel(Up) Wheel(Down)",
        ),
        (
            "\x1b[<0;9;9M\x1b[<0;9;9m\x1b[<2;9;9M\x1b[<0;0;99999M\x1b[M 12",
            "Click(Position { x: 8, y: 8 }) Click(Position { x: 16, y: 17 })",
        ),
    ]);
}

#[test]
fn a_paste_is_text_ends_by_itself_if_it_must_and_takes_little_memory() {
    expect(&[
        ("\x1b[200~q\x1b[A\x1b[201~p", "Paste(\"q\\u{1b}[A\") p"),
        ("\x1b[200~한", "Paste(\"한\")"),
        ("\x1b[200~ab\x03", "Quit"),
        ("\x1b[200~ab\x1b[99;5u", "Quit"),
    ]);
    let long = format!("\x1b[200~{}\x1b[201~q", "x".repeat(200_000));
    let reports = heard(long.as_bytes().chunks(4096));
    assert!(reports.ends_with("\") q") && (5000..10_000).contains(&reports.len()));
}

#[test]
fn a_release_is_awaited_only_while_a_key_or_a_button_is_known_to_be_down() {
    for (bytes, is_awaited) in [
        ("q", false),
        ("\x1b[113u", true),
        ("\x1b[113u\x1b[113;1:3u", false),
        ("\x1b[57442;5u\x1b[99;5u\x1b[99;5:3u", true),
        ("\x1b[113u\x1b[O", false),
        ("\x1b[<0;75;24M", true),
        ("\x1b[<0;75;24M\x1b[<0;75;24m", false),
        ("\x1b[M 12\x1b[M#12", false),
        ("\x1b[<64;75;24M", false),
    ] {
        let mut decoder = Decoder::default();
        decoder.feed(bytes.as_bytes());
        assert_eq!(decoder.awaits_release(), is_awaited, "{bytes:?}");
    }
}

/// Random bytes, among pieces of the sequences that terminals send.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\x1b \x1b[ \x1bO \x1b[M \x1b[< \x1b] \x1b[200~ \x1b[201~ \x1b[[ ; : 1 3 27 57414 4294967296 u ~ A M ? 한 \r";
    let piece = prop_oneof![
        any::<u8>().prop_map(|byte| vec![byte]),
        prop::sample::select(pieces.split(' ').collect::<Vec<_>>()).prop_map(Vec::from),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

#[test]
fn after_any_bytes_ctrl_c_quits_and_after_a_pause_any_key_counts() {
    for_all(2000, &(noise(), 1..20usize), |(noise, size)| {
        let [mut hurried, mut patient] = [(); 2].map(|()| {
            let mut decoder = Decoder::default();
            noise
                .chunks(size)
                .for_each(|bytes| drop(decoder.feed(bytes)));
            decoder
        });
        assert!(in_short(hurried.feed(b"\x03")).ends_with("Quit"));
        if patient.patience().is_some() {
            patient.give_up();
        }
        assert_eq!(in_short(patient.feed(b"1")), "1");
    });
}

#[test]
fn a_notch_of_the_wheel_that_comes_as_arrows_presses_no_key() {
    assert_eq!(heard([&b"\x1b[B\x1b[B\x1b[B"[..]]), "+down +down +down");
    assert_eq!(heard([&b"\x1b[B\x1b[B"[..], b"\x1b[B"]), "down down down");
}
