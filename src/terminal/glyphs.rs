//! Stand-ins for the symbols that a terminal cannot show.

/// Each symbol that the screens use, under the ASCII character that takes its place.
const ASCII: [(char, &str); 19] = [
    ('-', "─–—−"),
    ('=', "━═╸╺"),
    ('|', "│║┃▏▕"),
    ('+', "╭╮╰╯╔╗╚╝"),
    ('/', "╱"),
    ('<', "←◂"),
    ('>', "→▸"),
    ('^', "↑▴"),
    ('v', "↓▾"),
    ('S', "♠"),
    ('H', "♥"),
    ('D', "♦"),
    ('C', "♣"),
    ('o', "●○•"),
    ('*', "◆★"),
    ('.', "·"),
    ('~', "…"),
    ('x', "×"),
    ('#', "█▒"),
];

pub fn is_ours(symbol: char) -> bool {
    ASCII.iter().any(|(_, symbols)| symbols.contains(symbol))
}

/// Letters are a player's or a language's, and stay as they are.
pub fn to_ascii(symbol: char) -> char {
    if symbol.is_ascii() || symbol.is_alphanumeric() {
        return symbol;
    }
    ASCII
        .iter()
        .find(|(_, symbols)| symbols.contains(symbol))
        .map_or('?', |&(ascii, _)| ascii)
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
