//! A module imports only from the layers beneath its own, and no files import each other in a
//! circle, but for a parent and its child. Test code may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Top first. Modules that share a row do not import each other.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["runtime", "hall"],
    &["terminal", "audio", "net"],
    &["app"],
    &["store", "clip"],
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
            // It is compiled only for tests.
            (_, "testing") => true,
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

/// Every path in the code that starts with `crate`, `super` or `self`, as from the crate's root.
fn paths(own: &[&str], code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for written in expand_braces(code) {
        let mut parts = written.split("::").peekable();
        let mut path: Vec<&str> = match parts.peek() {
            Some(&"crate") if written.contains("::") => Vec::new(),
            Some(&("super" | "self")) if written.contains("::") => own.to_vec(),
            _ => continue,
        };
        for part in parts {
            match part {
                "crate" | "self" => {}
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

/// Each module's code, without its tests and comments.
fn sources() -> BTreeMap<String, String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for file in files_in(&source) {
        let relative = file.strip_prefix(&source).unwrap().with_extension("");
        let module = relative.to_str().unwrap().replace('\\', "/");
        let is_test = |part: &str| part == "tests" || part == "testing";
        if module != "main" && !module.split('/').any(is_test) {
            let code = fs::read_to_string(&file).unwrap();
            let lines = code.split("mod tests {").next().unwrap().lines();
            let code: Vec<&str> = lines
                .filter(|line| !line.trim().starts_with("//"))
                .collect();
            sources.insert(module, code.join("\n"));
        }
    }
    assert!(
        sources.len() > 100,
        "only {} modules were found",
        sources.len()
    );
    sources
}

type Imports<'a> = BTreeMap<&'a str, Vec<Vec<String>>>;

/// The module that defines what the path names, through any that only pass it on.
fn home(path: &[String], imports: &Imports) -> Option<String> {
    let (mut path, mut visited) = (path.to_vec(), Vec::new());
    loop {
        let is_module = |&length: &usize| imports.contains_key(path[..length].join("/").as_str());
        let length = (1..=path.len()).rfind(is_module)?;
        let module = path[..length].join("/");
        // A macro names its own module's items by way of the parent.
        if visited.contains(&module) {
            return visited.pop();
        }
        let is_passed_on =
            |other: &&Vec<String>| other.last() == path.get(length) && !path.starts_with(other);
        match imports[module.as_str()].iter().find(is_passed_on) {
            Some(other) => path = [other, &path[length + 1..]].concat(),
            None => return Some(module),
        }
        visited.push(module);
    }
}

/// The modules that lead back to themselves.
fn in_circles(sources: &BTreeMap<String, String>) -> Vec<&str> {
    let mut imports = Imports::new();
    for (module, code) in sources {
        imports.insert(module, paths(&module.split('/').collect::<Vec<_>>(), code));
    }
    let mut edges: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (&module, paths) in &imports {
        let is_kin = |other: &str| {
            Path::new(module).starts_with(other) || Path::new(other).starts_with(module)
        };
        let homes = paths.iter().filter_map(|path| home(path, &imports));
        edges.insert(module, homes.filter(|other| !is_kin(other)).collect());
    }
    let leads_back = |&start: &&str| {
        let (mut reached, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(module) = open.pop() {
            let next = edges[module].iter().map(String::as_str);
            open.extend(next.filter(|&other| reached.insert(other)));
        }
        reached.contains(start)
    };
    imports.into_keys().filter(leads_back).collect()
}

#[test]
fn every_module_imports_only_from_the_layers_beneath_it() {
    let sources = sources();
    let found: Vec<String> = sources
        .iter()
        .flat_map(|(module, code)| faults(module, code))
        .collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_circles(&sources()), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_parent_that_passes_names_on() {
    let sources = [
        ("ui", "pub use self::ink::Ink; pub use self::theme::Theme;"),
        ("ui/ink", "use super::Theme;"),
        ("ui/theme", "use super::Ink;"),
        ("ui/painter", "use super::Ink;"),
    ];
    let sources = sources
        .map(|(module, code)| (module.into(), code.into()))
        .into();
    assert_eq!(in_circles(&sources), ["ui/ink", "ui/theme"]);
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
