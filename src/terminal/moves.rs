//! The shortest way to move the cursor, among those that every terminal knows.

use std::fmt::Write;

use ratatui::layout::Position;

/// More backspaces than this are no shorter than naming the place.
const MOST_BACKSPACES: u16 = 3;

/// `from` is none where the cursor's place is not known.
pub fn write_move(from: Option<Position>, to: Position, codes: &mut String) {
    let step = from.and_then(|from| Some((from.x, to.y.checked_sub(from.y)?)));
    let _ = match step {
        Some((x, 0)) if x < to.x => write_steps(to.x - x, 'C', codes),
        Some((x, down)) if (to.x..=to.x + MOST_BACKSPACES).contains(&x) => {
            codes.extend((to.x..x).map(|_| '\x08'));
            write_steps(down, 'B', codes)
        }
        Some((_, 0)) => write!(codes, "\x1b[{}G", to.x + 1),
        _ => write!(codes, "\x1b[{};{}H", to.y + 1, to.x + 1),
    };
}

fn write_steps(count: u16, way: char, codes: &mut String) -> std::fmt::Result {
    match count {
        0 => Ok(()),
        1 => write!(codes, "\x1b[{way}"),
        _ => write!(codes, "\x1b[{count}{way}"),
    }
}
