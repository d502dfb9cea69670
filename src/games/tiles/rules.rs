//! The parts from which both games' rules are built. Integers only, so every platform agrees.

mod bullet;
mod geometry;
mod grid;
mod gun;
mod layout;
mod order;
mod ship;

pub use bullet::Bullet;
pub use geometry::{Direction, Point, Spot, TILE, length, per_tick};
pub use grid::{Grid, Routes, Tile};
pub use gun::{Gun, Round};
pub use layout::{Enemies, Layout, Spawns, Written};
pub use order::Order;
pub use ship::{BODY, Ship};
