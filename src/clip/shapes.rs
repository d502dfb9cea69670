//! Blocks and lines, which fill their cells to the edge and so join up.

use ratatui::symbols::pixel::OCTANTS;

use super::stencil::{HEIGHT, Stencil, WIDTH};

const LIGHT: usize = 2;
const HEAVY: usize = 4;
/// The two strokes and the gap between them.
const DOUBLE: usize = 3 * LIGHT;

#[derive(Clone, Copy)]
enum Arm {
    Left,
    Right,
    Up,
    Down,
}

pub fn stencil(character: char) -> Option<Stencil> {
    match character {
        '▏' => Some(Stencil::rectangle(0..LIGHT, 0..HEIGHT)),
        '▕' => Some(Stencil::rectangle(WIDTH - LIGHT..WIDTH, 0..HEIGHT)),
        '▒' => Some(Stencil(std::array::from_fn(|y| 0x333 << (y & 2)))),
        _ => octants(character).or_else(|| line(character)),
    }
}

/// Halves and quadrants are among them.
fn octants(character: char) -> Option<Stencil> {
    let pattern = OCTANTS.iter().position(|&block| block == character)?;
    let (width, height) = (WIDTH / 2, HEIGHT / 4);
    let octant = |dot: usize| {
        let (x, y) = (dot % 2 * width, dot / 2 * height);
        Stencil::rectangle(x..x + width, y..y + height)
    };
    Some(
        (0..8)
            .filter(|dot| pattern >> dot & 1 == 1)
            .map(octant)
            .collect(),
    )
}

fn line(character: char) -> Option<Stencil> {
    use Arm::{Down, Left, Right, Up};
    let arms: &[Arm] = match character {
        '─' | '━' | '═' => &[Left, Right],
        '│' | '┃' | '║' => &[Up, Down],
        '┌' | '╭' | '╔' => &[Right, Down],
        '┐' | '╮' | '╗' => &[Left, Down],
        '└' | '╰' | '╚' => &[Right, Up],
        '┘' | '╯' | '╝' => &[Left, Up],
        '╸' => &[Left],
        '╺' => &[Right],
        _ => return None,
    };
    let drawn = |thickness: usize| {
        arms.iter()
            .map(|&arm| stroke(arm, thickness))
            .collect::<Stencil>()
    };
    Some(match character {
        '═' | '║' | '╔' | '╗' | '╚' | '╝' => drawn(DOUBLE).without(drawn(LIGHT)),
        '━' | '┃' | '╸' | '╺' => drawn(HEAVY),
        _ => drawn(LIGHT),
    })
}

/// From the middle of the cell to an edge.
fn stroke(arm: Arm, thickness: usize) -> Stencil {
    let [across, down] = [WIDTH, HEIGHT].map(|side| (side - thickness) / 2..(side + thickness) / 2);
    match arm {
        Arm::Left => Stencil::rectangle(0..across.end, down),
        Arm::Right => Stencil::rectangle(across.start..WIDTH, down),
        Arm::Up => Stencil::rectangle(across, 0..down.end),
        Arm::Down => Stencil::rectangle(across, down.start..HEIGHT),
    }
}
