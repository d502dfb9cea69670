use super::*;
use crate::text::tr;

#[test]
fn the_particle_follows_the_names_last_sound() {
    for expected in [
        "pobi는",
        "jason은",
        "민수는",
        "지은은",
        "Jane은",
        "Bob은",
        "Mark는",
        "James는",
        "Young은",
        "p1은",
        "p2는",
        "Tom!은",
        "?는",
    ] {
        let name = expected.trim_end_matches(['은', '는']);
        let name = if expected == "지은은" {
            "지은"
        } else {
            name
        };
        assert!(
            tr!(
                Language::Korean,
                blackjack.ask_hit,
                name = name,
                yes = "y",
                no = "n"
            )
            .starts_with(&format!("{expected} ")),
            "{expected}"
        );
    }
}

#[test]
fn a_players_text_is_neither_an_escape_sequence_nor_a_placeholder() {
    assert_eq!(
        tr!(
            Language::English,
            blackjack.verdict,
            name = "\x1b[2J{verdict}",
            verdict = "Win"
        ),
        "?[2J{verdict}: Win"
    );
}

#[test]
fn english_picks_singular_or_plural_and_numbers_are_grouped() {
    assert_eq!(
        [1, 2].map(|rounds| tr!(Language::English, mukjjippa.rounds_set, rounds = rounds)),
        ["Playing 1 round.", "Playing 2 rounds."]
    );
    assert_eq!(
        [grouped(999), grouped(-1000), signed(1_234_567), signed(0)],
        ["999", "-1,000", "+1,234,567", "0"]
    );
}
