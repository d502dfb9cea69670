//! Stand-ins for the symbols that a terminal cannot show.

use std::ops::RangeInclusive;

/// The two sets of symbols for legacy computing, where the sextants and octants are.
const FINE_BLOCKS: [RangeInclusive<char>; 2] =
    ['\u{1fb00}'..='\u{1fbef}', '\u{1cd00}'..='\u{1ceaf}'];

/// Each symbol that the screens use, under the ASCII character that takes its place.
const ASCII: [(char, &str); 19] = [
    ('-', "─–—−"),
    ('=', "━═╸╺"),
    ('|', "│║┃▏▕"),
    ('+', "╭╮╰╯╔╗╚╝┌┐└┘"),
    ('/', "╱"),
    ('<', "←◂"),
    ('>', "→▸"),
    ('^', "↑▴"),
    ('v', "↓▾"),
    ('S', "♠"),
    ('H', "♥"),
    ('D', "♦"),
    ('C', "♣"),
    ('o', "●○"),
    ('*', "◆★"),
    ('.', "·•"),
    ('~', "…"),
    ('x', "×"),
    ('#', "█▒"),
];

/// The symbols outside the set that nearly every font has, WGL4, under their stand-ins within it.
const COMMON: [(char, &str); 19] = [
    ('═', "━"),
    ('─', "╸╺"),
    ('│', "┃▏▕"),
    ('┌', "╭"),
    ('┐', "╮"),
    ('└', "╰"),
    ('┘', "╯"),
    ('/', "╱"),
    ('◄', "◂"),
    ('►', "▸"),
    ('▲', "▴"),
    ('▼', "▾"),
    ('♦', "◆"),
    ('*', "★"),
    ('▀', "▘▝"),
    ('▄', "▖▗"),
    ('▌', "▛▙"),
    ('▐', "▜▟"),
    ('▒', "▚▞"),
];

pub fn to_common(symbol: char) -> char {
    stand_in(&COMMON, symbol).unwrap_or(symbol)
}

fn stand_in(table: &[(char, &str)], symbol: char) -> Option<char> {
    let found = table.iter().find(|(_, symbols)| symbols.contains(symbol));
    found.map(|&(stand_in, _)| stand_in)
}

pub fn is_ours(symbol: char) -> bool {
    let is_in = |range: &RangeInclusive<char>| range.contains(&symbol);
    FINE_BLOCKS.iter().any(is_in) || stand_in(&ASCII, symbol).is_some()
}

/// Letters are a player's or a language's, and stay as they are.
pub fn to_ascii(symbol: char) -> char {
    if symbol.is_ascii() || symbol.is_alphanumeric() {
        return symbol;
    }
    stand_in(&ASCII, symbol).unwrap_or('?')
}

/// The block character that looks the same with its two colours swapped.
pub fn inverse(block: char) -> Option<char> {
    const PAIRS: [(char, char); 7] = [
        ('▀', '▄'),
        ('▌', '▐'),
        ('▘', '▟'),
        ('▝', '▙'),
        ('▖', '▜'),
        ('▗', '▛'),
        ('▚', '▞'),
    ];
    PAIRS
        .into_iter()
        .flat_map(|(one, other)| [(one, other), (other, one)])
        .find_map(|(from, to)| (from == block).then_some(to))
}
