//! Bullets in flight, with their trails.

use crate::games::arena::rules::{Bullet, Point, Round, TILE, Tile};
use crate::games::arena::view::{DETAILED_SCALE, Scene};
use crate::ui::canvas::Patch;

/// How dark the trail is on each tile behind the head.
const TRAIL: &[f32] = &[0.6, 0.36, 0.16];
const SHORT_TRAIL: &[f32] = &[0.6, 0.25];

impl Scene<'_, '_> {
    /// `strength` fades the trail of one that is spent.
    pub fn bullet(&mut self, bullet: &Bullet, strength: f32) {
        // In a small crowd it moves a tile at a time.
        let lag = if self.is_crowded && self.scale < DETAILED_SCALE {
            bullet.flown % TILE
        } else {
            0
        };
        let bullet = &Bullet {
            at: bullet.at - bullet.direction.times(lag),
            flown: bullet.flown - lag,
            ..*bullet
        };
        let ink = if bullet.paints == Tile::White {
            self.theme.bullet_head
        } else {
            self.theme.bullet.marked(b'o')
        };
        // The trail fades a tile at a time, so that only the head costs output at every tick.
        let into_tile = bullet.flown % TILE;
        let back =
            |distance: i32| bullet.at - bullet.direction.times(distance.clamp(-TILE, bullet.flown));
        let trail = if self.is_crowded { SHORT_TRAIL } else { TRAIL };
        let side = bullet.direction.turned();
        let lanes: &[i32] = if bullet.round == Round::Special {
            &[-TILE, TILE, 0]
        } else {
            &[0]
        };
        for &lane in lanes
            .iter()
            .filter(|&&lane| self.grid.is_open((bullet.at + side.times(lane)).spot()))
        {
            let ink = if lane == 0 { ink } else { self.theme.special };
            let shift = side.times(lane);
            for (index, weight) in (0..).zip(trail).filter(|_| lane == 0) {
                let far = into_tile + index * TILE;
                let patch = self.streak(back(far) + shift, back((far - TILE).max(0)) + shift);
                let dash = if bullet.direction.is_horizontal() {
                    b'-'
                } else {
                    b'|'
                };
                self.canvas.tint(patch, ink.marked(dash), weight * strength);
            }
            if strength >= 1.0 {
                let head = self.streak(back(TILE / 3) + shift, back(-TILE / 6) + shift);
                self.canvas.fill(
                    head,
                    if bullet.round == Round::Special {
                        ink.marked(b'*')
                    } else {
                        ink
                    },
                );
            }
        }
    }

    /// About a third of a tile, and centred in it to the pixel.
    fn thickness(&self) -> f32 {
        self.scale
            - 2.0
                * (self.scale * 0.36)
                    .round()
                    .min(((self.scale - 1.0) / 2.0).floor())
    }

    /// The band of a lane between two points on its middle.
    fn streak(&self, from: Point, to: Point) -> Patch {
        // It flies a pixel or more at each tick, so half pixels would only cost output.
        let ends = |point: Point| {
            let ((x, y), whole) = (self.pixel(point), self.whole_pixel(point));
            if from.y == to.y {
                (whole.0, y)
            } else {
                (x, whole.1)
            }
        };
        let (one, other) = (ends(from), ends(to));
        let line = Patch::new(
            one.0.min(other.0),
            one.1.min(other.1),
            (one.0 - other.0).abs(),
            (one.1 - other.1).abs(),
        );
        let half = self.thickness() / 2.0;
        if from.y == to.y {
            Patch {
                y: line.y - half,
                height: 2.0 * half,
                ..line
            }
        } else {
            Patch {
                x: line.x - half,
                width: 2.0 * half,
                ..line
            }
        }
    }
}
