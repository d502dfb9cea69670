//! The parts from which the tile games' rules are built. Integers only, so every platform agrees.

mod accuracy;
mod bullet;
pub mod capture;
pub mod chase;
mod geometry;
mod grid;
mod gun;
mod marks;
mod order;
mod ship;
mod terrain;

pub use self::accuracy::Accuracy;
pub use self::bullet::Bullet;
pub use self::geometry::{Direction, Point, Spot, TILE, length, per_tick};
pub use self::grid::{Grid, Routes, Tile};
pub use self::gun::{Gun, Round};
pub use self::order::Order;
pub use self::ship::{BODY, Ship};
pub use self::terrain::{Enemies, Spawns, Terrain, TerrainText};
