//! A module imports only from the layers beneath its own. Test code may import anything.

use std::fs;
use std::path::{Path, PathBuf};

/// Top first. Modules that share a row do not import each other.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["runtime"],
    &["terminal", "audio", "net"],
    &["app"],
    &["store"],
    &["catalog"],
    &["games"],
    &["game"],
    &["netplay"],
    &["play"],
    &["goals"],
    &["ui"],
    &["config"],
    &["input"],
    &["engine"],
    &["text"],
];
/// Besides the list of games, the commands that are about one game.
const MAY_NAME_A_GAME: &[&str] = &["catalog", "cli/chart", "cli/odds", "cli/simulate"];
const SHARED_BY_GAMES: &str = "arena";
const UNKNOWN_TO_RULES: &[&str] = &["ratatui", "crossterm", "std::fs", "std::time", "Language"];

fn row(layer: &str) -> usize {
    let found = LAYERS.iter().position(|row| row.contains(&layer));
    found.unwrap_or_else(|| panic!("{layer} is in no layer"))
}

/// What is wrong with the imports of a module, which is named like `games/duel/rules`.
fn faults(module: &str, code: &str) -> Vec<String> {
    let own: Vec<&str> = module.split('/').collect();
    let is_rules = own[0] == "engine" || own[0] == "games" && own.get(2) == Some(&"rules");
    let mut faults = Vec::new();
    for path in paths(&own, code) {
        let (layer, inner) = (path[0].as_str(), path.get(1).map_or("", String::as_str));
        let is_allowed = match (own[0], layer) {
            ("games", "games") => inner == own[1] || inner == SHARED_BY_GAMES,
            (_, "games") => MAY_NAME_A_GAME.iter().any(|may| module.starts_with(may)),
            _ if is_rules => row(layer) >= row("engine"),
            _ => layer == own[0] || row(layer) > row(own[0]),
        };
        if !is_allowed {
            faults.push(format!("{module} imports {}", path.join("::")));
        }
    }
    for name in UNKNOWN_TO_RULES {
        if is_rules && code.contains(name) {
            faults.push(format!("{module} knows {name}"));
        }
    }
    faults
}

/// Every path in the code that starts with `crate` or `super`, as from the crate's root.
fn paths(own: &[&str], code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for written in expand_braces(code) {
        let mut parts = written.split("::").peekable();
        let mut path: Vec<&str> = match parts.peek() {
            Some(&"crate") if written.contains("::") => Vec::new(),
            Some(&"super") if written.contains("::") => own.to_vec(),
            _ => continue,
        };
        for part in parts {
            match part {
                "crate" => {}
                "super" => drop(path.pop()),
                _ => path.push(part),
            }
        }
        paths.push(path.into_iter().map(str::to_owned).collect());
    }
    paths
}

/// The words of the code, with `a::{b, c}` as `a::b` and `a::c`.
fn expand_braces(code: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut prefixes = vec![String::new()];
    let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    for piece in code.split_inclusive(|letter| !is_in_path(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_path(letter));
        let path = format!("{}{word}", prefixes.last().map_or("", String::as_str));
        if piece.ends_with("::{") {
            prefixes.push(path);
        } else if !word.is_empty() {
            words.push(path);
        }
        if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    words
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn every_module_imports_only_from_the_layers_beneath_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut checked, mut found) = (0, Vec::new());
    for file in files_in(&source) {
        let relative = file.strip_prefix(&source).unwrap().with_extension("");
        let module = relative.to_str().unwrap().replace('\\', "/");
        let is_test = |part: &str| part == "tests" || part == "testing";
        if module == "main" || module.split('/').any(is_test) {
            continue;
        }
        let code = fs::read_to_string(&file).unwrap();
        let before_tests = code.split("mod tests {").next().unwrap();
        found.extend(faults(&module, before_tests));
        checked += 1;
    }
    assert!(checked > 100, "only {checked} modules were found");
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn an_import_in_the_wrong_direction_is_found_however_it_is_written() {
    for (module, code) in [
        ("engine/run", "use crate::ui::Painter;"),
        ("ui/painter", "fn f() { crate::app::App::new() }"),
        ("ui/painter", "use super::super::store::Store;"),
        ("ui", "use crate::{text::{msg, tr}, game::Game};"),
        ("input", "use crate::config::Merged;"),
        ("app/screens/lobby", "use crate::games::shooter::Shooter;"),
        ("games/duel/view", "use crate::games::{arena, shooter};"),
        ("games/duel/rules", "use crate::game::Game;"),
        ("games/duel/rules", "use std::time::Instant;"),
    ] {
        assert_eq!(faults(module, code).len(), 1, "{module}: {code}");
    }
}
