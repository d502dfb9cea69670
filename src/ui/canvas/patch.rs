//! A rectangle in pixels.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Patch {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn square((x, y): (f32, f32), side: f32) -> Self {
        Self::new(x - side / 2.0, y - side / 2.0, side, side)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2.0 * by,
            self.height - 2.0 * by,
        )
    }

    /// The four strips that line it.
    pub fn edges(self, thickness: f32) -> [Self; 4] {
        let across = Self {
            height: thickness,
            ..self
        };
        let down = Self {
            width: thickness,
            ..self
        };
        let right = self.x + self.width - thickness;
        let bottom = self.y + self.height - thickness;
        [
            across,
            Self {
                y: bottom,
                ..across
            },
            down,
            Self { x: right, ..down },
        ]
    }

    pub fn center(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}
