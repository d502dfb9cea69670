use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use unicode_width::UnicodeWidthChar;

use super::stencil::{HEIGHT, Stencil, WIDTH};
use super::*;
use crate::catalog::CATALOG;
use crate::config::interface::GlyphSetting;
use crate::play::Gauge;
use crate::testing::{self, MODERN, text_of};
use crate::text::Language;
use crate::ui::interface::Abilities;

const PIXELS_ACROSS: usize = 80 * WIDTH;

fn film(name: &str, language: Language) -> Film {
    let abilities = Abilities { language, ..MODERN };
    let interface = Film::interface(&testing::config(), abilities, GlyphSetting::Octants);
    Film::open(
        &CATALOG,
        &testing::sample(name),
        interface,
        &Gauge::default(),
    )
    .unwrap()
}

/// What a viewer shows after the last frame, and the hundredths of a second that all took.
fn viewed(frames: impl Iterator<Item = Buffer>) -> (Vec<[u8; 3]>, u16) {
    let mut gif = Gif::new(Vec::new()).unwrap();
    frames.for_each(|frame| gif.add(&frame).unwrap());
    let bytes = gif.finish().unwrap();
    let mut decoder = ::gif::Decoder::new(&bytes[..]).unwrap();
    let (mut screen, mut time) = (vec![[1, 2, 3]; PIXELS_ACROSS * 24 * HEIGHT], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let palette = frame.palette.as_ref().unwrap().as_chunks::<3>().0;
        for (y, row) in (frame.top as usize..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (frame.left as usize..).zip(row) {
                if Some(index) != frame.transparent {
                    screen[y * PIXELS_ACROSS + x] = palette[usize::from(index)];
                }
            }
        }
        time += frame.delay;
    }
    (screen, time)
}

fn blank() -> Buffer {
    Buffer::empty(Rect::from((Position::ORIGIN, SIZE)))
}

#[test]
fn frames_that_hold_only_changes_add_up_to_the_whole_picture_in_the_runs_own_time() {
    for name in ["invasion-rules-2-fan", "blackjack-level-2"] {
        let frames: Vec<Buffer> = film(name, Language::Korean).frames(6..8).collect();
        let (whole, _) = viewed(frames.last().cloned().into_iter());
        let (added_up, time) = viewed(frames.into_iter());
        assert!(added_up == whole, "{name}");
        assert_eq!(time, 200);
    }
}

#[test]
fn every_character_that_the_games_show_has_a_glyph_or_a_shape() {
    let mut shown: BTreeSet<char> = include_str!("../../assets/locales/ko.toml")
        .chars()
        .collect();
    shown.extend(
        include_str!("../../assets/locales/en.toml")
            .chars()
            .chain('가'..='힣'),
    );
    for name in [
        "invasion-coop",
        "invasion-rules-2-fan",
        "shooter",
        "duel",
        "mukjjippa-ranked",
        "blackjack-casino",
    ] {
        let film = film(name, Language::English);
        let best = film.outline.best();
        shown.extend(
            film.frames(best)
                .flat_map(|frame| text_of(&frame).chars().collect::<Vec<_>>()),
        );
    }
    shown.retain(|&character| {
        let columns = character.width().unwrap_or(0);
        columns > 0
            && shapes::stencil(character)
                .or(font::stencil(character, columns))
                .is_none()
    });
    assert_eq!(shown, BTreeSet::new());
}

#[test]
fn blocks_fill_their_part_of_the_cell_and_hangul_takes_two_cells() {
    assert_eq!(
        shapes::stencil('▄'),
        Some(Stencil::rectangle(0..12, 12..24))
    );
    assert_eq!(
        shapes::stencil('\u{1cea8}'),
        Some(Stencil::rectangle(0..6, 0..6))
    );
    assert_eq!(
        shapes::stencil('─'),
        Some(Stencil::rectangle(0..12, 11..13))
    );

    let mut frame = blank();
    frame.set_string(0, 0, "묵", Color::Rgb(9, 9, 9));
    let (screen, _) = viewed([frame].into_iter());
    let inked = (0..screen.len()).filter(|&index| screen[index] == [9, 9, 9]);
    let columns: BTreeSet<usize> = inked.map(|index| index % PIXELS_ACROSS / WIDTH).collect();
    assert_eq!(columns, [0, 1].into());
}

#[test]
fn a_frame_with_more_colours_than_a_palette_holds_gets_the_nearest() {
    let mut frame = blank();
    let color = |cell: usize| [(cell % 200) as u8, 0, (cell / 1600) as u8];
    for (index, cell) in frame.content.iter_mut().enumerate() {
        let [red, green, blue] = color(index);
        cell.bg = Color::Rgb(red, green, blue);
    }
    let (screen, _) = viewed([frame].into_iter());
    for cell in 0..80 * 24 {
        let shown = screen[cell / 80 * HEIGHT * PIXELS_ACROSS + cell % 80 * WIDTH];
        let (is_common, [red, ..]) = (cell < 1600, color(cell));
        assert!(
            shown == [red, 0, 0] || !is_common && shown == [red, 0, 1],
            "{cell}: {shown:?}"
        );
    }
}

#[test]
fn a_real_time_clip_keeps_the_clock_of_the_replay_screen() {
    let film = film("invasion-rules-2-fan", Language::English);
    assert_eq!(film.outline.step_at(200), Some(200 * 60));
    assert_eq!(film.outline.leading_to(200 * 60 + 5), 191..201);
    assert_eq!(film.outline.leading_to(5), 0..10);
    assert!(text_of(&film.frames(200..201).next().unwrap()).ends_with("3:20"));
}

#[test]
fn the_best_ten_seconds_win_more_than_nine_in_ten_others() {
    let recording = testing::sample("shooter-rules-2-level-3");
    let game = CATALOG.cabinet("shooter").unwrap().game;
    let session = game.open(&recording, &Gauge::default()).unwrap();
    let scores = [
        &[0],
        &session.course().score_curve.0[..],
        &[recording.header.score; 9],
    ]
    .concat();
    let won = |start: usize| scores[start + 10] - scores[start];
    let best = film("shooter-rules-2-level-3", Language::English)
        .outline
        .best();
    let better = (0..scores.len() - 10).filter(|&start| won(start) > won(best.start as usize));
    assert_eq!(best.len(), 10);
    assert!(better.count() <= scores.len() / 10);
}

#[test]
fn the_chips_that_a_sitting_starts_with_are_no_win_to_show() {
    assert_ne!(
        film("blackjack-level-2", Language::English)
            .outline
            .best()
            .start,
        0
    );
}
