//! The shape of `lesson.toml`.

use serde::Deserialize;

use super::Kind;
use super::sector::Arena;

#[derive(Deserialize)]
pub struct Lesson {
    pub rooms: Vec<Room>,
}

#[derive(Deserialize)]
pub struct Room {
    pub skill: Skill,
    pub star: Option<(i32, i32)>,
    #[serde(default)]
    pub enemies: Vec<(Kind, i32, i32)>,
    pub arena: Arena,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Move,
    Open,
    Dodge,
    Charge,
    Parry,
    Capture,
}
