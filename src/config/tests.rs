use std::collections::BTreeSet;

use super::edit::Change;
use super::interface::ThemeName;
use super::{TomlFile, edit, *};
use crate::catalog::CATALOG;
use crate::game::Catalog;
use crate::games::shooter::Shooter;
use crate::input::{Action, Scope};
use crate::testing::{config, english};

fn read(text: &str) -> (Result<Config, String>, Vec<String>) {
    let mut warnings = Vec::new();
    let config = Config::read(
        &CATALOG,
        TomlFile {
            name: "mine.toml",
            text,
        },
        &mut warnings,
    );
    (
        config.map_err(|problem| english(&problem)),
        warnings.iter().map(english).collect(),
    )
}

#[test]
fn a_players_file_overrides_the_defaults_key_by_key() {
    let own = read("[shooter]\nlives = 5\nenemy_speed = 2").0.unwrap();
    assert_eq!(
        (
            own.settings::<Shooter>().lives.get(),
            own.settings::<Shooter>().enemy_speed.thousandths(),
            own.settings::<Shooter>().bullets.get()
        ),
        (5, 2000, 6)
    );
    assert_eq!(read(CATALOG.defaults.text), (Ok(config()), vec![]));
    assert_eq!(read(""), (Ok(config()), vec![]));
}

#[test]
fn a_config_of_version_1_opens_whole() {
    let (own, warnings) = read(include_str!("../../tests/samples/v1/config.toml"));
    let own = own.unwrap();
    assert_eq!(
        (
            own.interface.theme,
            own.keys.all(Action::PAUSE),
            own.settings::<Shooter>().lives.get(),
            warnings
        ),
        (ThemeName::Light, "Tab p".into(), 5, vec![])
    );
}

#[test]
fn a_wrong_value_names_the_file_line_key_and_what_is_allowed() {
    for (text, key, allowed) in [
        (
            "[shooter]\nlives = 0",
            "shooter.lives = 0",
            "a whole number from 1 to 9",
        ),
        (
            "[shooter]\nlives = \"three\"",
            "shooter.lives = \"three\"",
            "a whole number from 1 to 9",
        ),
        (
            "[shooter]\nlives = 99999999999999999999999",
            "shooter.lives",
            "a whole number from 1 to 9",
        ),
        (
            "[shooter]\nenemy_speed = nan",
            "shooter.enemy_speed = nan",
            "a number from 0.1 to 20",
        ),
        (
            "[interface]\ntheme = 3",
            "interface.theme = 3",
            "one of \"neon\", \"light\"",
        ),
        (
            "[interface]\nreduced_motion = \"yes\"",
            "interface.reduced_motion",
            "true or false",
        ),
        (
            "[blackjack.casino]\nbet_step = 5",
            "blackjack.casino.bet_step = 5",
            "a multiple of 2 from 2 to 10000",
        ),
        (
            "[keys]\nquit = \"ctrl-q\"",
            "keys.quit",
            "a single character, or space",
        ),
        (
            "\nversion = '1'",
            "version = '1'",
            "a whole number from 1 to 1",
        ),
        ("\nshooter = 3", "shooter = 3", "a [section] of settings"),
        (
            "[keys]\nstop = 'k'\ninvincible = 'k'",
            "keys.stop",
            "k is already the key for \"invincible\"",
        ),
        ("[keys]\nquit = \"enter\"", "keys.quit", "Enter is needed"),
        (
            "[interface]\ntheme\u{a0}= 'light'",
            "theme",
            "invisible space",
        ),
        (
            "[keys]\nquit = 'backspace'",
            "keys.quit",
            "needed for the menus",
        ),
        (
            "[interface]\ntheme = “light”",
            "theme",
            "the quotes are curly",
        ),
    ] {
        let problem = read(text).0.unwrap_err();
        assert!(
            problem.starts_with("mine.toml: line 2,")
                && problem.contains(key)
                && problem.contains(allowed),
            "{problem}"
        );
    }
}

#[test]
fn what_is_allowed_is_said_in_korean_too() {
    for (text, allowed) in [
        ("shooter.lives = 0", "1부터 9까지의 정수"),
        ("shooter.enemy_speed = 0", "0.1부터 20까지의 수"),
        ("blackjack.casino.bet_step = 5", "2부터 10000까지, 2의 배수"),
        ("interface.language = 3", "\"auto\", \"en\", \"ko\" 중 하나"),
        ("interface.reduced_motion = 3", "true 또는 false"),
        ("keys.quit = 3", "글자 하나이거나 space, "),
        ("keys = 3", "설정을 담은 [섹션]"),
        ("duel = 3", "설정을 담은 [섹션]"),
    ] {
        let problem = Config::read(
            &CATALOG,
            TomlFile {
                name: "mine.toml",
                text,
            },
            &mut Vec::new(),
        )
        .unwrap_err();
        let problem = crate::text::Language::Korean.say(&problem);
        assert!(problem.contains(allowed), "{problem}");
    }
}

#[test]
fn a_slip_in_the_built_in_file_is_reported_in_the_same_way() {
    let text = CATALOG.defaults.text.replace("lives = 3", "lives = -3");
    let file = TomlFile {
        text: text.clone().leak(),
        ..CATALOG.defaults
    };
    let line = text
        .lines()
        .position(|line| line.starts_with("lives"))
        .unwrap()
        + 1;
    let problem = english(
        &Config::built_in(&Catalog {
            defaults: file,
            ..CATALOG
        })
        .unwrap_err(),
    );
    assert!(
        problem.starts_with(&format!(
            "config.toml: line {line}, column 9: shooter.lives = -3"
        )),
        "{problem}"
    );
}

#[test]
fn an_unknown_key_warns_with_the_nearest_and_keeps_the_rest() {
    let (own, warnings) = read("colr = 1\n[shooter]\nlivs = 1\nbullets = 2");
    assert_eq!(own.unwrap().settings::<Shooter>().bullets.get(), 2);
    assert_eq!(
        warnings,
        [
            "mine.toml: line 1, column 1: unknown key colr; did you mean interface.colors?",
            "mine.toml: line 3, column 1: unknown key shooter.livs; did you mean shooter.lives?"
        ]
    );
}

#[test]
fn a_config_from_a_newer_version_is_neither_used_nor_changed() {
    let text = "version = 2\n[shooter]\nlives = 'many'";
    let (own, warnings) = read(text);
    assert!(own == Ok(config()) && warnings[0].contains("newer"));
    assert!(edit::apply(Some(text), &[]).is_err());
}

#[test]
fn saving_a_setting_keeps_comments_and_line_endings() {
    let changes = [
        Change::choice("interface", "theme", ThemeName::Light),
        Change::words("keys", "pause", vec!["tab".into(), "p".into()]),
    ];
    let edited = edit::apply(
        Some("# mine\r\n[interface]\r\ntheme = \"neon\" # for now\r\n"),
        &changes,
    )
    .unwrap();
    assert_eq!(
        edited,
        "# mine\r\n[interface]\r\ntheme = \"light\" # for now\r\n\r\n[keys]\r\npause = \
            [\"tab\", \"p\"]\r\n"
    );
    assert_eq!(
        read(&edit::apply(None, &changes).unwrap())
            .0
            .unwrap()
            .interface
            .theme,
        ThemeName::Light
    );
}

fn keys_of(config: &Config, name: &str) -> String {
    let action = config
        .keys
        .actions()
        .into_iter()
        .find(|action| action.name == name);
    config.keys.all(action.unwrap())
}

#[test]
fn a_players_key_wins_over_a_default_on_the_same_screen_and_only_there() {
    let (own, warnings) = read("[keys]\ncoach = 'h'");
    let keys =
        ["coach", "hit", "first_fire_right"].map(|name| keys_of(own.as_ref().unwrap(), name));
    assert_eq!(
        (keys, warnings),
        (["h", "y", "h"].map(String::from), vec![])
    );
}

#[test]
fn an_action_that_loses_its_only_default_key_is_named_and_the_config_still_loads() {
    let (own, warnings) = read("[keys]\nstop = 'k'");
    let keys =
        ["stop", "invincible", "second_move_down"].map(|name| keys_of(own.as_ref().unwrap(), name));
    assert_eq!(keys, ["k", "", ""]);
    assert_eq!(warnings.len(), 2);
    assert_eq!(
        warnings[0],
        "mine.toml: line 2, column 8: keys.stop takes k from \"invincible\", \
         which now has no key; give it one in Settings, or set keys.invincible"
    );
}

#[test]
fn every_declared_action_has_a_default_key_and_every_default_key_an_action() {
    let of_games = CATALOG.cabinets.iter().flat_map(|cabinet| cabinet.scopes);
    let scopes = of_games.chain([&Scope::EVERYWHERE, &Scope::LOBBY, &Scope::RESULTS]);
    let declared: BTreeSet<String> = scopes
        .flat_map(|scope| scope.actions)
        .map(|action| action.name.to_owned())
        .collect();
    let written = CATALOG
        .defaults
        .keys_in("keys")
        .into_iter()
        .map(|(_, name)| name);
    assert_eq!(declared, written.collect());
}

#[test]
fn what_can_only_mean_one_thing_loads_and_can_be_edited() {
    let text = "[shooter]\nlives = 5.0\n[interface]\nreduced_motion = True # True\nascii = FALSE\ncolors = '２５６ '\n";
    let own = read(text).0.unwrap();
    assert_eq!(own.settings::<Shooter>().lives.get(), 5);
    assert!(own.interface.reduced_motion);
    let theme = Change::choice("interface", "theme", ThemeName::Light);
    let edited = edit::apply(Some(text), &[theme]).unwrap();
    assert!(edited.contains("true # True") && edited.contains("light"));
    assert!(
        read("shooter.lives = 2.5")
            .0
            .unwrap_err()
            .contains("a whole number")
    );
}

#[test]
fn a_look_alike_is_named_where_it_stands() {
    for (line, expected) in [
        (
            "theme = “light”",
            "line 2, column 9: the quotes are curly (“)",
        ),
        (
            "theme = \"light”",
            "line 2, column 15: the quotes are curly (”)",
        ),
        ("theme ＝ 'light'", "line 2, column 7: ＝ (U+FF1D)"),
        (
            "theme\u{2009}= 'light'",
            "line 2, column 6: there is a no-break",
        ),
        ("ascii = –1", "line 2, column 9: – (U+2013)"),
    ] {
        let problem = read(&format!("[interface] # it’s mine\n{line}\n"))
            .0
            .unwrap_err();
        assert!(problem.contains(expected), "{problem}");
    }
}
