//! Whatever is pressed, and whatever the config says.

use proptest::prelude::*;

use super::*;
use crate::catalog::CATALOG;
use crate::config::{Config, TomlFile};
use crate::engine::Level;
use crate::game::Selection;
use crate::input::Phase;
use crate::testing::for_all;
use crate::text::{Language, is_control};
use crate::ui::interface::Depth;

const STARTS: [&str; 18] = [
    "",
    "1",
    "3",
    "t tab",
    "duel:3",
    "[Duel · Two players · Every]",
    "@mukjjippa 1 2 enter",
    "@mukjjippa 3 9 enter",
    "@blackjack 1 가,b enter",
    "@blackjack 2 a,b,c,d,e,f,g enter c",
    "@blackjack 3 a enter",
    "o",
    "@blackjack 1",
    "@blackjack 2",
    "[Blackjack · Strategy drill] enter",
    "[Blackjack · Count drill] up",
    "[Blackjack · Deviation drill] enter",
    "[Blackjack · Practice table] up right down enter",
];
const KEYS: &str = "w a s d up down left right up down left right enter enter enter enter \
    space esc p k j r v c b l o m t ? y n n x u 1 2 3 0 9 , 묵 ㅈ backspace home end tab +1 +9 \
    +9 +40 +40 +200";
const PLAY_KEYS: &str =
    "w a s d up down left right enter enter space k c y n x u 1 2 3 +1 +9 +40 +200";

#[derive(Clone, Debug)]
enum Step {
    Keys(&'static str),
    Other(char, Phase),
    Paste(String),
    Resize(u16, u16),
    Interrupt,
}

fn one_of(words: &'static str) -> impl Strategy<Value = &'static str> {
    prop::sample::select(words.split(' ').collect::<Vec<_>>())
}

fn any_step() -> impl Strategy<Value = Step> {
    let phase = prop::sample::select(vec![Phase::Press, Phase::Repeat, Phase::Release]);
    let other = (any::<char>(), phase).prop_map(|(character, phase)| Step::Other(character, phase));
    let resize = |(width, height)| Step::Resize(width, height);
    prop_oneof![
        40 => one_of(KEYS).prop_map(Step::Keys),
        2 => other,
        1 => "\\PC{0,30}".prop_map(Step::Paste),
        3 => "[a\x1b\x07\u{9b}\u{202e}\u{2066}]{1,4}".prop_map(Step::Paste),
        3 => (80..210u16, 23..70u16).prop_map(resize),
        2 => Just(Step::Resize(80, 23)),
        1 => (0..90u16, 0..25u16).prop_map(resize),
        1 => Just(Step::Interrupt),
    ]
}

fn any_abilities() -> impl Strategy<Value = Abilities> {
    let depth = prop::sample::select(vec![
        Depth::True,
        Depth::Palette,
        Depth::Sixteen,
        Depth::None,
    ]);
    (
        prop::sample::select(vec![Language::English, Language::Korean]),
        depth,
        any::<bool>(),
        any::<bool>(),
    )
        .prop_map(|(language, depth, unicode, releases)| Abilities {
            language,
            depth,
            unicode,
            releases,
            ..MODERN
        })
}

/// The default config with each number left alone, or pushed to the least or the most that is
/// accepted.
fn extreme_config(choices: &[u8]) -> Config {
    let is_accepted = |line: &String| {
        Config::read(
            &CATALOG,
            TomlFile {
                name: "",
                text: line,
            },
            &mut Vec::new(),
        )
        .is_ok()
    };
    static BOUNDS: std::sync::OnceLock<Vec<[String; 3]>> = std::sync::OnceLock::new();
    let bounds = BOUNDS.get_or_init(|| {
        let numbers = CATALOG
            .defaults
            .paths()
            .into_iter()
            .filter(|(_, span)| CATALOG.defaults.text[span.clone()].parse::<f64>().is_ok());
        let ends = |(key, _): (String, _)| {
            let candidates =
                "0 0.05 0.1 0.5 1 2 6 8 9 10 12 20 50 95 200 600 10000 1000000 1000000000"
                    .split(' ');
            let accepted: Vec<String> = candidates
                .map(|value| format!("{key} = {value}\n"))
                .filter(is_accepted)
                .collect();
            [
                String::new(),
                accepted[0].clone(),
                accepted[accepted.len() - 1].clone(),
            ]
        };
        numbers.map(ends).collect()
    });
    testing::config_with(
        &bounds
            .iter()
            .zip(choices)
            .map(|(lines, &choice)| lines[usize::from(choice)].as_str())
            .collect::<String>(),
    )
}

#[test]
fn any_keys_and_resizes_on_any_screen_never_panic_or_let_a_control_character_in() {
    let start = prop::sample::select(&STARTS[..]);
    let abilities = any_abilities();
    let steps = prop::collection::vec(any_step(), 80);
    for_all(
        48,
        &(start, abilities, steps),
        |(start, abilities, steps)| {
            let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
            arcade.keys(start);
            for step in steps {
                match step {
                    Step::Keys(keys) => arcade.keys(keys),
                    Step::Other(character, phase) => arcade.send(Event::Stroke(Stroke {
                        phase,
                        ..Stroke::typed(character)
                    })),
                    Step::Paste(text) => arcade.send(Event::Paste(text)),
                    Step::Resize(width, height) => arcade.resize(width, height),
                    Step::Interrupt => arcade.send(Event::Interrupted),
                };
                arcade.frame();
                // ratatui drops them as it draws, so a frame would never tell.
                let kept = arcade
                    .recording()
                    .map(|recording| recording.log.replace('\n', ""));
                assert!(!kept.is_some_and(|log| log.contains(is_control)));
            }
        },
    );
}

#[test]
fn any_play_under_any_accepted_config_gives_the_same_result_from_its_recording() {
    let start = prop::sample::select(&STARTS[1..11]);
    let choices = prop::collection::vec(0..3u8, 50);
    let keys = prop::collection::vec(one_of(PLAY_KEYS), 60);
    for_all(48, &(start, choices, keys), |(start, choices, keys)| {
        let mut arcade = Arcade::with(MODERN, extreme_config(&choices), TempDir::new().unwrap());
        let config = &arcade.app.context.config;
        let table = testing::cabinet::<crate::games::blackjack::Blackjack>();
        let is_shut = |level| {
            Launch::new(table, Selection::level(level), config)
                .objection()
                .is_some()
        };
        if start.starts_with("@blackjack") && Level::ALL.into_iter().any(is_shut) {
            return;
        }
        arcade.keys(start).keys("+1");
        for key in keys {
            arcade.keys(key).frame();
        }
        let arcade = arcade.restart();
        let files: Vec<_> = ["data/recordings", "data/unfinished"]
            .into_iter()
            .flat_map(|folder| {
                crate::store::files::list(&arcade.folder.path().join(folder), &["rec"])
            })
            .collect();
        assert!(!files.is_empty());
        for path in files {
            let recording = crate::store::read_recording(&path).unwrap();
            assert_eq!(
                CATALOG
                    .cabinet(&recording.header.game)
                    .unwrap()
                    .game
                    .check(&recording),
                Ok(recording.header)
            );
        }
    });
}

#[test]
fn no_control_character_gets_into_a_name_typed_or_pasted() {
    for control in ['\x1b', '\x07', '\u{9b}', '\u{202e}', '\u{2066}'] {
        for event in [
            Event::Stroke(Stroke::typed(control)),
            Event::Paste(format!("x{control}")),
        ] {
            let mut arcade = Arcade::new();
            arcade
                .keys("@blackjack 1 ann")
                .send(event)
                .expect("control character")
                .keys("enter");
            assert_eq!(arcade.recording().unwrap().header.players, ["ann"]);
        }
    }
}
