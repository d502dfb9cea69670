//! Every screen: as a snapshot in both languages, and on every kind of terminal.

use super::*;
use crate::terminal::tests::encoded;
use crate::text::Language;
use crate::ui::interface::{Blocks, Depth};
use crate::ui::painter::Memory;

const SCREENS: [(&str, &str); 53] = [
    ("lobby", ""),
    ("lobby_help", "?"),
    ("lobby_mukjjippa", "[Mukjjippa · Ranked]"),
    ("lobby_blackjack", "@blackjack"),
    ("lobby_invasion", "@invasion"),
    ("lesson", "i +5"),
    ("rooms", "n"),
    ("joining", "n down enter"),
    ("settings", "o"),
    ("keys", "o [Keys]"),
    ("shooter", "3 +420 left +12"),
    ("pause", "1 +30 p"),
    ("quit", "1 +30 q"),
    (
        "continue",
        "1 +30 p [Save and go to the lobby] 2 +40 p [Save and go to the lobby] c",
    ),
    ("shooter_results", "1 +3000"),
    ("replay", "2 +400 p [End the run] v +330"),
    ("scoreboard", "1 +3000 enter k +50 p [End the run] r j"),
    ("feats", "j tab left"),
    ("name", "1 +30 p [End the run] tab ann"),
    ("duel", "duel:2 +200"),
    ("duel_results", "duel:3 +9000"),
    ("lobby_duel", "@duel down down down"),
    ("duel_friends", "[Duel · Two players · Every] +130 h +20"),
    ("invasion", "i tab +90 right +8"),
    ("invasion_coop", "[Invasion · Co-op · 1] +90"),
    ("invasion_help", "i tab +10 ?"),
    ("invasion_bestiary", "i tab +10 ? right"),
    ("daily_briefing", "t tab"),
    ("daily_results", "t tab +30 enter +1 down +3000"),
    ("mukjjippa_rounds", "@mukjjippa 1"),
    ("mukjjippa", "@mukjjippa 3 5 enter 1 +50 2 +50 3 +50"),
    ("mukjjippa_beat", "[Mukjjippa · On the beat · 1] 3 +190"),
    ("mukjjippa_pace", "[Mukjjippa · Two players]"),
    (
        "mukjjippa_friends",
        "[Mukjjippa · Two players] down enter d",
    ),
    (
        "mukjjippa_results",
        "@mukjjippa 1 9 enter 1111111111111111111111111111111111111111111111111111111111111111 p [End \
            the run]",
    ),
    ("blackjack_names", "@blackjack 1"),
    ("blackjack_classic", "@blackjack 1 pobi,jason enter +200"),
    ("blackjack_help", "@blackjack 2 ann enter ?"),
    (
        "blackjack_coach",
        "@blackjack 2 a,b,c,d,e,f,g enter enter enter enter enter enter enter enter +400 c",
    ),
    ("blackjack_chart", "@blackjack 2 ann enter enter +200 b"),
    (
        "blackjack_decisions",
        "@blackjack 2 ann enter 100 enter +300 d +300 enter +300 d +300 enter +300 n +300 l down",
    ),
    (
        "blackjack_standings",
        "@blackjack 2 a,b,c,d enter enter enter enter enter +400 n n n n +400 p [End the run]",
    ),
    ("practice_menu", "[Blackjack · Practice table] down"),
    (
        "practice",
        "[Blackjack · Practice table] enter enter +300 d +300",
    ),
    ("strategy_menu", "[Blackjack · Strategy drill]"),
    ("strategy_drill", "[Blackjack · Strategy drill] enter u +1"),
    (
        "strategy_chart",
        "[Blackjack · Strategy drill] enter u +1 space y +1 esc esc up enter",
    ),
    ("count_menu", "[Blackjack · Count drill]"),
    (
        "count_rounds",
        "[Blackjack · Count drill] [Dealt rounds] space +600",
    ),
    ("count_tray", "[Blackjack · Count drill] up enter 2 enter"),
    ("deviations_drill", "[Blackjack · Deviation drill] enter"),
    (
        "deviations_indices",
        "[Blackjack · Deviation drill] [The indices]",
    ),
    (
        "blackjack_review",
        "@blackjack 2 ann enter 100 enter +300 d +300 enter +300 d +300 enter +300 n +300 l",
    ),
];

fn visit(keys: &str, abilities: Abilities) -> Arcade {
    let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
    arcade.keys(keys);
    arcade
}

#[test]
fn every_screen_looks_as_it_did() {
    for (name, keys) in SCREENS {
        // Without colour, the text alone shows the pictures too.
        let both = [Language::English, Language::Korean].map(|language| {
            visit(
                keys,
                Abilities {
                    language,
                    depth: Depth::None,
                    ..MODERN
                },
            )
            .text()
        });
        insta::assert_snapshot!(name, both.join("\n\n"));
    }
}

#[test]
fn in_ascii_every_screen_sends_only_ascii_and_needs_no_stand_in_that_is_missing() {
    for (name, keys) in SCREENS {
        let arcade = visit(
            keys,
            Abilities {
                unicode: false,
                ..MODERN
            },
        );
        let codes = encoded(&arcade.frame().0, arcade.app.interface());
        assert!(codes.is_ascii(), "{name}");
        assert_eq!(
            codes.matches('?').count() - codes.matches("\x1b[?").count(),
            arcade.text().matches('?').count(),
            "{name}"
        );
    }
}

#[test]
fn every_screen_paints_its_own_ground_so_a_white_terminal_changes_nothing() {
    for (name, keys) in SCREENS {
        for (language, (width, height)) in
            [(Language::English, (80, 23)), (Language::Korean, (200, 55))]
        {
            let mut arcade = visit(keys, Abilities { language, ..MODERN });
            let terminal = crate::terminal::tests::shown(
                &arcade.resize(width, height).frame().0,
                arcade.app.interface(),
            );
            let cells = (0..height)
                .flat_map(|y| (0..width).map(move |x| (y, x)))
                .map(|(y, x)| terminal.screen().cell(y, x).unwrap());
            assert!(
                cells
                    .filter(|cell| !cell.is_wide_continuation())
                    .all(|cell| cell.bgcolor() != vt100::Color::Default
                        && (cell.contents() == " " || cell.fgcolor() != vt100::Color::Default)),
                "{name}"
            );
        }
    }
}

#[test]
fn paused_game_over_and_too_small_are_said_only_in_those_states() {
    for (name, keys) in SCREENS {
        let text = visit(keys, MODERN).text().to_lowercase();
        assert_eq!(
            ["paused", "game over", "too small"].map(|word| text.contains(word)),
            [
                name == "pause",
                ["shooter_results", "daily_results", "name"].contains(&name),
                false
            ],
            "{name}"
        );
    }
}

#[test]
fn the_largest_stage_fits_the_smallest_window() {
    let folder = TempDir::new().unwrap();
    let rows = format!("P{}\n", ".".repeat(59)) + &format!("{}#\n", ".".repeat(59)).repeat(39);
    crate::store::files::write(
        &folder.path().join("data/stages/big.toml"),
        format!("grid = '''\n{rows}'''"),
    )
    .unwrap();
    let mut arcade = Arcade::with(
        Abilities {
            depth: Depth::None,
            ..MODERN
        },
        testing::config(),
        folder,
    );
    let text = arcade
        .resize(80, 23)
        .keys("m [big] +1")
        .expect("Score")
        .text();
    assert!(
        text.contains('@') && text.lines().filter(|line| line.contains('#')).count() == 20,
        "{text}"
    );
}

#[test]
fn with_half_blocks_no_screen_uses_a_symbol_that_common_fonts_lack() {
    let common = "─│═║┌┐└┘╔╗╚╝▀▄▌▐█▒←→↑↓◄►▲▼♠♥♦♣●○•·…×–—−";
    let config = testing::config_with("interface.glyphs = 'half-blocks'");
    for (name, keys) in SCREENS {
        let mut arcade = Arcade::with(MODERN, config.clone(), TempDir::new().unwrap());
        let (frame, _) = arcade.resize(120, 40).keys(keys).frame();
        let sent = crate::terminal::tests::encoded(&frame, arcade.app.interface());
        let is_rare = |symbol: &char| {
            !symbol.is_ascii() && !symbol.is_alphabetic() && !common.contains(*symbol)
        };
        assert_eq!(sent.chars().find(is_rare), None, "{name}");
    }
}

#[test]
fn help_is_whole_in_the_smallest_window_from_the_lobby_the_pause_menu_and_the_results() {
    let games = [
        "i tab +1",
        "1 +1",
        "duel:1 +1",
        "@mukjjippa 1",
        "@blackjack 2 ann enter",
    ];
    let ways = ["esc ?", "esc [End the run] ?"];
    let scripts = games
        .iter()
        .flat_map(|game| ways.map(|way| format!("{game} {way}")));
    let in_lobby = [
        "?",
        "@mukjjippa ?",
        "@blackjack ?",
        "i tab +1 p [End the run] r ?",
    ]
    .map(String::from);
    for script in scripts.chain(in_lobby) {
        for language in [Language::English, Language::Korean] {
            let mut arcade = Arcade::new();
            arcade.app.context.interface.language = language;
            let text = arcade.resize(80, 23).keys(&script).text();
            // The last of its keys, and the footer's.
            let quit = language.get(crate::input::Action::QUIT.label);
            let is_a_key = |line: &&str| line.contains(" q ") && line.contains(quit);
            assert_eq!(text.lines().filter(is_a_key).count(), 2, "{text}");
        }
    }
}

#[test]
fn help_shows_each_of_a_screens_keys_whole_and_apart() {
    let scripts = SCREENS.map(|(_, keys)| keys).into_iter();
    for keys in scripts.chain(["[Duel · Two players · Every] +1"]) {
        for language in [Language::English, Language::Korean] {
            let mut arcade = visit(keys, Abilities { language, ..MODERN });
            arcade.resize(80, 23);
            let top = arcade.app.top();
            if top.about().is_none() || top.status(&arcade.app.context).is_typing {
                continue;
            }
            let hints = top.hints(&arcade.app.context);
            let text = arcade.keys("?").text();
            let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
            for hint in hints {
                let whole = format!(" {} {} ", hint.keys, language.get(hint.label));
                assert!(words.contains(&whole), "{whole}:\n{text}");
            }
        }
    }
}

#[test]
fn no_text_is_cut_on_any_screen_in_either_language() {
    let mut scripts = Vec::from(SCREENS.map(|(_, keys)| keys.to_owned()));
    for place in 0..CATALOG.cabinets.len() {
        let to_game = "right ".repeat(place);
        scripts.extend((0..9).map(|row| to_game.clone() + &"down ".repeat(row)));
        scripts.extend(["?", "j", "j tab"].map(|keys| to_game.clone() + keys));
    }
    scripts.extend((0..14).map(|row| format!("o {}", "down ".repeat(row))));
    let mut cut = std::collections::BTreeSet::new();
    for keys in &scripts {
        let mut arcade = visit(keys, MODERN);
        for language in [Language::English, Language::Korean] {
            arcade.app.context.interface.language = language;
            for height in [23, 24] {
                arcade.resize(80, height);
                cut.extend(testing::cut_text(|| drop(arcade.frame())));
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn painting_only_what_moved_gives_the_frames_that_painting_everything_does() {
    let starts = [
        "3",
        "2 k",
        "duel:2",
        "i",
        "t tab",
        "@mukjjippa 2 3 enter",
        "@blackjack 2 a enter",
    ];
    let keys = "d right +1 s down 1 enter a left w up ㅈ n p p ? x y tab".split(' ');
    for (start, blocks) in starts
        .into_iter()
        .zip([Blocks::Quadrants, Blocks::Octants].into_iter().cycle())
    {
        let mut arcade = visit(start, Abilities { blocks, ..MODERN });
        let (mut buffer, mut memory) = (Buffer::empty(Rect::new(0, 0, 80, 24)), Memory::default());
        for key in keys.clone().cycle().take(150) {
            arcade.keys(key);
            for _ in 0..8 {
                arcade.keys("+1").app.draw(&mut buffer, &mut memory);
                assert_eq!(buffer, arcade.frame().0, "{start}");
            }
        }
    }
}
