use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::text::tr;

fn placeholders(mut text: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    while let Some((_, placeholder, after)) = next_placeholder(text) {
        names.extend(placeholder.split(':').next());
        text = after;
    }
    names
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.to_string_lossy().contains("/tests"))
        .map(|path| read(&path))
        .collect()
}

#[test]
fn both_languages_have_every_text_with_the_same_placeholders() {
    assert_eq!(ENGLISH.keys().collect::<BTreeSet<_>>(), KOREAN.keys().collect::<BTreeSet<_>>());
    for (key, text) in ENGLISH.iter() {
        assert_eq!(placeholders(text), placeholders(&KOREAN[key]), "{key}");
    }
}

#[test]
fn every_key_that_the_source_names_has_a_text_and_every_text_is_used() {
    let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let literals: BTreeSet<&str> = source.split('"').collect();
    let sections: BTreeSet<&str> = ENGLISH.keys().filter_map(|key| key.split('.').next()).collect();
    for literal in &literals {
        let Some((section, name)) = literal.split_once('.') else { continue };
        let is_key =
            sections.contains(section) && name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        assert!(!is_key || ["toml", "lock"].contains(&name) || ENGLISH.contains_key(*literal), "no text for {literal}");
    }
    let lower_case = source.to_lowercase();
    let declared: BTreeSet<&str> =
        lower_case.lines().filter_map(|line| line.trim().split([':', '(', ' ', ',']).next()).collect();
    for key in ENGLISH.keys() {
        // A key may also be put together from its section and the parts of its name.
        let (section, name) = key.split_once('.').unwrap();
        // clap names commands and arguments after their variants and fields.
        let is_declared = |word: &str| declared.contains(word.replace('_', "").as_str()) || declared.contains(word);
        let is_word = |word: &str| literals.contains(word) || is_declared(word);
        let has_parts = is_word(name)
            || section == "usage" && (is_declared(name) || name.split('_').all(is_declared))
            || name.rsplit_once('_').is_some_and(|(head, tail)| is_word(head) && (is_word(tail) || tail.len() == 1));
        assert!(literals.contains(key.as_str()) || literals.contains(section) && has_parts, "{key} is not used");
    }
}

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
        let name = if expected == "지은은" { "지은" } else { name };
        assert!(
            tr!(Language::Korean, "blackjack.ask_hit", name = name, yes = "y", no = "n")
                .starts_with(&format!("{expected} ")),
            "{expected}"
        );
    }
}

#[test]
fn a_players_text_is_neither_an_escape_sequence_nor_a_placeholder() {
    assert_eq!(
        tr!(Language::English, "blackjack.verdict", name = "\x1b[2J{verdict}", verdict = "Win"),
        "?[2J{verdict}: Win"
    );
}

#[test]
fn english_picks_singular_or_plural_and_numbers_are_grouped() {
    assert_eq!(
        [1, 2].map(|rounds| tr!(Language::English, "mukjjippa.rounds_set", rounds = rounds)),
        ["Playing 1 round.", "Playing 2 rounds."]
    );
    assert_eq!([grouped(999), grouped(-1000), signed(1_234_567), signed(0)], ["999", "-1,000", "+1,234,567", "0"]);
}
