//! What a ship is told in one tick, by a person or by the computer.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::Direction;

const MOVES: [char; 4] = ['w', 'a', 's', 'd'];
const SHOTS: [char; 4] = ['^', '<', 'v', '>'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub across: Option<Direction>,
    pub down: Option<Direction>,
    pub fire: Option<Direction>,
}

impl Order {
    /// Replaces any earlier move along the same axis.
    pub fn moving(mut self, direction: Direction) -> Self {
        if direction.is_horizontal() {
            self.across = Some(direction);
        } else {
            self.down = Some(direction);
        }
        self
    }

    /// The one or two that it moves in, or none.
    pub fn ways(self) -> impl Iterator<Item = Direction> {
        self.across.into_iter().chain(self.down)
    }

    pub fn without_fire(self) -> Self {
        Self { fire: None, ..self }
    }

    /// Three bits for each direction, of which 0 is none.
    pub fn pack(self) -> u16 {
        let bits = |direction: Option<Direction>| direction.map_or(0, |way| way as u16 + 1);
        bits(self.across) | bits(self.down) << 3 | bits(self.fire) << 6
    }

    pub fn unpack(bits: u16) -> Option<Self> {
        let direction = |shift: u16| {
            let index = (bits >> shift & 0b111).checked_sub(1)?;
            Direction::ALL.get(usize::from(index)).copied()
        };
        let moves = [direction(0), direction(3)].into_iter().flatten();
        let order = moves.fold(Self::new(None, direction(6)), Self::moving);
        (order.pack() == bits).then_some(order)
    }

    pub fn new(heading: Option<Direction>, fire: Option<Direction>) -> Self {
        heading.into_iter().fold(
            Self {
                fire,
                ..Self::default()
            },
            Self::moving,
        )
    }
}

/// Like `dw>`, or `-` for nothing.
impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::default() {
            return formatter.write_char('-');
        }
        let letters = [(self.across, MOVES), (self.down, MOVES), (self.fire, SHOTS)];
        letters
            .into_iter()
            .filter_map(|(direction, letters)| Some(letters[direction? as usize]))
            .try_for_each(|letter| formatter.write_char(letter))
    }
}

impl FromStr for Order {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let find = |letters: [char; 4], letter: char| {
            Direction::ALL
                .into_iter()
                .find(|&direction| letters[direction as usize] == letter)
        };
        text.chars().try_fold(Self::default(), |order, letter| {
            match (find(MOVES, letter), find(SHOTS, letter)) {
                (Some(direction), _) => Ok(order.moving(direction)),
                (_, fire @ Some(_)) => Ok(Self { fire, ..order }),
                _ if text == "-" => Ok(order),
                _ => Err(()),
            }
        })
    }
}
