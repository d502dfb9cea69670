//! The stage file, and the stages in `assets/stages/`.

use super::rules::{Enemies, Spawns, Terrain, TerrainText};
use crate::config::setting::optional;
use crate::config::{Invalid, TomlFile, choices, values, with_small_booleans};
use crate::engine::{Level, Whole};
use crate::game::{StageError, StageFile, StageWords};
use crate::text::{Message, Text, is_control, msg, text};

pub const VERSION: u32 = 1;
const LONGEST_NAME: usize = 24;
const KEYS: [&str; 6] = ["version", "name", "spawns", "enemies", "wrap", "grid"];

macro_rules! built_in {
    ($id:literal) => {
        TomlFile {
            name: $id,
            text: include_str!(concat!("../../../assets/stages/", $id, ".toml")),
        }
    };
}

const LEVELS: [TomlFile; 3] = [
    built_in!("level-1"),
    built_in!("level-2"),
    built_in!("level-3"),
];
const ARCADE: [TomlFile; 4] = [
    built_in!("corridor"),
    built_in!("maze"),
    built_in!("islands"),
    built_in!("snowfield"),
];
const DUELS: [(TomlFile, Text); 6] = [
    (built_in!("divide"), text!(stages.divide)),
    (built_in!("pillars"), text!(stages.pillars)),
    (built_in!("crossroads"), text!(stages.crossroads)),
    (built_in!("checkers"), text!(stages.checkers)),
    (built_in!("orbit"), text!(stages.orbit)),
    (built_in!("rivers"), text!(stages.rivers)),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub terrain: Terrain,
    pub name: String,
}

choices!(Spawns, Enemies);

impl Stage {
    pub fn read(file: &StageFile) -> Result<Self, StageError> {
        Self::parse(
            TomlFile {
                name: &file.path,
                text: &with_small_booleans(&file.text),
            },
            &file.name,
        )
        .map_err(StageError::Broken)
    }

    pub fn parse(file: TomlFile, default_name: &str) -> Result<Self, Message> {
        // A grid on its own is a likely first attempt, and has no key.
        let is_bare = !file.text.contains('=') && !file.text.contains("grid");
        let (terrain, name) = if is_bare {
            (read_bare_grid(file)?, String::new())
        } else {
            read_keys(file)?
        };
        let name = Some(name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(default_name);
        // Scores are filed under the name, so only what has always been replaced is replaced.
        let name = name.replace(is_control, "?");
        Ok(Self {
            terrain,
            name: name.chars().take(LONGEST_NAME).collect(),
        })
    }

    pub fn of_level(level: Level) -> Self {
        Self::embedded(&LEVELS[level.index()])
    }

    pub fn duels() -> Vec<Self> {
        DUELS.iter().map(|(file, _)| Self::embedded(file)).collect()
    }

    pub fn duel_files() -> Vec<StageFile> {
        let stage_file = |&(file, title): &(TomlFile, Text)| StageFile {
            path: file.name.to_owned(),
            name: file.name.to_owned(),
            text: file.text.to_owned(),
            built_in_title: Some(title),
        };
        DUELS.iter().map(stage_file).collect()
    }

    pub fn built_in(id: &str) -> Option<Self> {
        ARCADE
            .iter()
            .find(|file| file.name == id)
            .map(Self::embedded)
    }

    fn embedded(file: &TomlFile) -> Self {
        Self::parse(*file, file.name).expect("the built-in stages are valid")
    }

    pub fn is_duel(&self) -> bool {
        self.terrain.second_start.is_some()
    }

    pub fn words(&self, file: &StageFile) -> StageWords {
        let grid = &self.terrain.grid;
        StageWords {
            title: file
                .built_in_title
                .map_or_else(|| Message::verbatim(&self.name), Message::from),
            about: msg!(stages.own_about, width = grid.width, height = grid.height),
        }
    }
}

fn read_bare_grid(file: TomlFile) -> Result<Terrain, Message> {
    let written = TerrainText {
        grid: file.text.to_owned(),
        ..TerrainText::default()
    };
    Terrain::read(&written).map_err(|(offset, problem)| file.problem(offset, &problem))
}

/// The terrain, and the name.
fn read_keys(file: TomlFile) -> Result<(Terrain, String), Message> {
    let no_grid = || file.problem(0, &msg!(stage.no_grid));
    let table = match file.parse() {
        Err(_) if !file.text.contains("grid") => return Err(no_grid()),
        parsed => parsed?,
    };
    file.check_version(table.get_ref(), VERSION)?;
    let mut keys = table.get_ref().keys();
    if let Some(key) = keys.find(|key| !KEYS.contains(&key.get_ref().as_ref())) {
        let known = KEYS.map(|known| (known.to_owned(), 0..0));
        return Err(file.unknown_key(key.span().start, key.get_ref(), &known));
    }
    let grid = table.get_ref().get("grid").ok_or_else(no_grid)?.span();
    let (written, name) =
        read_values(&values(table.get_ref())).map_err(|invalid| file.invalid(invalid))?;
    let terrain = Terrain::read(&written).map_err(|(_, problem)| {
        let offset = offset_of(&problem, &file.text[grid.clone()], &written);
        file.problem(grid.start + offset, &problem)
    })?;
    Ok((terrain, name))
}

fn read_values(stage: &toml::Value) -> Result<(TerrainText, String), Invalid> {
    optional::<Whole<1, VERSION>>(stage, "version")?;
    let name = optional(stage, "name")?.unwrap_or_default();
    let usual = TerrainText::default();
    let written = TerrainText {
        spawns: optional(stage, "spawns")?.unwrap_or(usual.spawns),
        enemies: optional(stage, "enemies")?.unwrap_or(usual.enemies),
        wrap: optional(stage, "wrap")?.unwrap_or(usual.wrap),
        grid: optional(stage, "grid")?.unwrap_or(usual.grid),
    };
    Ok((written, name))
}

/// Finds the same fault in the grid as the file has it, quotes and all, to give its line and column.
fn offset_of(problem: &Message, quoted: &str, written: &TerrainText) -> usize {
    let inside = quoted.trim_start_matches(['\'', '"']);
    let unescaped = TerrainText {
        grid: inside.trim_end_matches(['\'', '"']).to_owned(),
        ..*written
    };
    match Terrain::read(&unescaped) {
        Err((offset, same)) if same == *problem => quoted.len() - inside.len() + offset,
        _ => 0,
    }
}
