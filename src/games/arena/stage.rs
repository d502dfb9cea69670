//! The stage file, and the stages in `assets/stages/`.

use serde::Deserialize;

use super::rules::{Terrain, TerrainText};
use crate::config::TomlFile;
use crate::engine::recording::Board;
use crate::engine::{Level, Whole, allowed};
use crate::text;
use crate::text::{Message, msg, printable};

pub const VERSION: u32 = 1;
pub const MAX_BYTES: u64 = 1 << 20;
const MAX_NAME: usize = 24;
const KEYS: [&str; 6] = ["version", "name", "spawns", "enemies", "wrap", "grid"];

macro_rules! files {
    ($($id:literal),+) => { &[$(TomlFile { name: $id, text: include_str!(concat!("../../../assets/stages/", $id, ".toml")) }),+] };
}

const LEVELS: &[TomlFile] = files!("level-1", "level-2", "level-3");
const ARCADE: &[TomlFile] = files!("corridor", "maze", "islands", "snowfield");
const DUEL: &[TomlFile] = files!("divide", "pillars", "crossroads", "checkers", "orbit", "rivers");

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub terrain: Terrain,
    name: String,
    is_built_in: bool,
}

#[derive(Deserialize)]
struct Heading {
    #[expect(dead_code, reason = "read only so that a wrong version is refused")]
    version: Option<Whole<1, VERSION>>,
    #[serde(default, deserialize_with = "allowed::text")]
    name: String,
}

impl Stage {
    pub fn parse(file: TomlFile, default_name: &str) -> Result<Self, Message> {
        // A grid on its own is a likely first attempt, and not valid TOML.
        let paths = file.paths();
        let table = file.parse().map_err(|problem| {
            if file.text.contains("grid") { problem } else { file.problem(0, &msg!("stage.no_grid")) }
        })?;
        file.check_version(table.get_ref(), VERSION)?;
        if let Some((key, _)) = table.get_ref().iter().find(|(key, _)| !KEYS.contains(&key.get_ref().as_ref())) {
            return Err(file.unknown_key(key.span().start, key.get_ref(), &KEYS.map(|known| (known.to_owned(), 0..0))));
        }
        let (_, span) =
            paths.into_iter().find(|(key, _)| key == "grid").ok_or_else(|| file.problem(0, &msg!("stage.no_grid")))?;
        let heading: Heading = file.deserialize(table.clone())?;
        let written: TerrainText = file.deserialize(table)?;
        let terrain = Terrain::read(&written).map_err(|(_, problem)| {
            // The same fault in the file's own text gives its line and column.
            let quoted = &file.text[span.clone()];
            let inside = quoted.trim_start_matches(['\'', '"']);
            let fault =
                Terrain::read(&TerrainText { grid: inside.trim_end_matches(['\'', '"']).to_owned(), ..written }).err();
            let offset = fault
                .filter(|(_, same)| *same == problem)
                .map_or(0, |(offset, _)| quoted.len() - inside.len() + offset);
            file.problem(span.start + offset, &problem)
        })?;
        let name = Some(heading.name.trim()).filter(|name| !name.is_empty()).unwrap_or(default_name);
        Ok(Self { terrain, name: printable(name).chars().take(MAX_NAME).collect(), is_built_in: false })
    }

    pub fn of_level(level: Level) -> Self {
        Self::embedded(&LEVELS[level.index()])
    }

    pub fn arcade() -> Vec<Self> {
        ARCADE.iter().map(Self::embedded).collect()
    }

    pub fn duels() -> Vec<Self> {
        DUEL.iter().map(Self::embedded).collect()
    }

    pub fn built_in(id: &str) -> Option<Self> {
        ARCADE.iter().find(|file| file.name == id).map(Self::embedded)
    }

    fn embedded(file: &TomlFile) -> Self {
        Self { is_built_in: true, ..Self::parse(*file, file.name).expect("the built-in stages are valid") }
    }

    pub fn is_duel(&self) -> bool {
        self.terrain.second_start.is_some()
    }

    pub fn title(&self) -> Message {
        if self.is_built_in { msg!(text::key(&["stages", &self.name])) } else { Message::verbatim(&self.name) }
    }

    pub fn about(&self) -> Message {
        let grid = &self.terrain.grid;
        if self.is_built_in && !self.is_duel() {
            msg!(text::key(&["stages", &self.name, "about"]))
        } else {
            msg!("stages.own_about", width = grid.width, height = grid.height)
        }
    }

    /// The scoreboard for this stage; for a player's duel stage, against the opponent at `level`.
    pub fn board(&self, level: Level) -> Board {
        match (self.is_built_in, self.is_duel()) {
            (true, true) => Board::Level(level),
            (true, false) => Board::Stage(self.name.clone()),
            (false, false) => Board::Own { name: self.name.clone(), fingerprint: self.fingerprint() },
            (false, true) => {
                Board::Own { name: format!("{} {}", self.name, level.digit()), fingerprint: self.fingerprint() }
            }
        }
    }

    /// Scores are filed under it, so it must never change, as the standard library's hashes may.
    fn fingerprint(&self) -> u32 {
        let TerrainText { spawns, enemies, wrap, grid } = &self.terrain.text;
        let bytes = grid.bytes().chain([*spawns as u8, *enemies as u8, u8::from(*wrap)]);
        bytes.fold(0, |hash: u32, byte| hash.wrapping_mul(16_777_619) ^ u32::from(byte))
    }
}
