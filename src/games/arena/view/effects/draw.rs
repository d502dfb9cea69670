//! The effects on the canvas.

use super::{Effect, Effects};
use crate::games::arena::rules::{TILE, Tile};
use crate::games::arena::view::{DETAILED_SCALE, Scene};
use crate::ui::canvas::Patch;

const BURST_MARK: u8 = b'%';
const STEP_TICKS: u32 = 4;

impl Effects {
    /// The effects that have begun, each with how far along it is. They all move together, to spare
    /// the link.
    fn playing(&self) -> impl Iterator<Item = (&Effect, f32)> {
        let now = self.age / STEP_TICKS * STEP_TICKS;
        let begun = self.live.iter().filter(|(start, _)| *start <= self.age);
        begun.map(move |(start, effect)| {
            (
                effect,
                now.saturating_sub(*start) as f32 / effect.ticks() as f32,
            )
        })
    }

    pub fn draw_under(&self, scene: &mut Scene) {
        for (effect, progress) in self.playing() {
            match effect {
                Effect::Flip { .. } | Effect::Fade(_) if self.is_crowded => {}
                // A tile that a bullet opens is white at once, so that the black head shows on it.
                // On a small board its trail is transition enough.
                Effect::Flip {
                    from: Tile::Black, ..
                } if scene.scale < DETAILED_SCALE => {}
                Effect::Flip {
                    spot,
                    from: Tile::Black,
                } => {
                    scene
                        .canvas
                        .tint(scene.patch(*spot), scene.theme.black_tile, 0.16);
                }
                Effect::Flip { spot, from } => {
                    // The old face turns away, like a card.
                    let patch = scene.patch(*spot);
                    let width = patch.width * (1.0 - progress);
                    let face = Patch {
                        x: patch.x + (patch.width - width) / 2.0,
                        width,
                        ..patch
                    };
                    scene.canvas.tint(face, scene.tile_ink(*spot, *from), 0.55);
                }
                Effect::Flash { tiles, role } => {
                    let ink = role(scene.theme).marked(BURST_MARK);
                    for &spot in tiles {
                        if scene.interface.reduced_motion {
                            scene.canvas.texture(scene.patch(spot), '·', ink);
                        } else {
                            scene.canvas.fill(scene.patch(spot), ink);
                        }
                    }
                }
                Effect::Fade(bullet) => scene.bullet(bullet, 0.9 - 0.9 * progress),
                _ => {}
            }
        }
    }

    pub fn draw_over(&self, scene: &mut Scene) {
        let thickness = (scene.scale / 8.0).max(0.8);
        for (effect, progress) in self.playing() {
            match effect {
                Effect::Circle { at, tiles, role } => {
                    let progress = if self.is_crowded {
                        (progress * 2.0).floor() / 2.0 + 0.2
                    } else {
                        progress
                    };
                    let radius = scene.scale.max(3.0) * tiles * (0.25 + 0.75 * progress.sqrt());
                    let ink = role(scene.theme).marked(BURST_MARK);
                    scene
                        .canvas
                        .ring(scene.pixel(*at), radius, thickness, ink, 1.0);
                }
                Effect::Beam { from, to, role } => {
                    let (from, to) = (scene.pixel(*from), scene.pixel(*to));
                    scene.canvas.stroke(
                        from,
                        to,
                        thickness / 2.0,
                        role(scene.theme).marked(BURST_MARK),
                    );
                }
                Effect::Blast { at, radius } => {
                    let radius = *radius as f32 * scene.scale / TILE as f32;
                    // A filled disc is a flash, so reduced motion gets its outline.
                    let filled = if scene.interface.reduced_motion || !scene.interface.blends() {
                        thickness
                    } else {
                        radius
                    };
                    scene.canvas.ring(
                        scene.pixel(*at),
                        radius,
                        filled,
                        scene.theme.special,
                        0.55 - 0.5 * progress,
                    );
                }
                _ => {}
            }
        }
    }

    pub fn draw_labels(&self, scene: &mut Scene) {
        for (effect, progress) in self.playing() {
            if let (
                Effect::Label {
                    at,
                    drift,
                    text,
                    role,
                },
                true,
            ) = (effect, scene.scale >= 3.0)
            {
                let (x, y) = scene.pixel(*at);
                let plate = role(scene.theme).lit(true).marked(0);
                scene.canvas.label(
                    (x, y + drift * scene.scale * (0.5 + progress)),
                    text,
                    scene.theme.background,
                    plate,
                );
            }
        }
    }
}
