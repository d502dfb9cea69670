//! What a player does in one tick, and how a recording writes it.

use std::fmt;
use std::str::FromStr;

use crate::games::arena::rules::Order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Fly(Order),
    /// The same, with a dash.
    Dash(Order),
    /// Moves the cursor to a card, counted from 0.
    Point(u8),
    Pick(u8),
}

/// A packed command has its kind above this many bits.
const KIND_SHIFT: u16 = 12;

impl Command {
    pub fn pack(self) -> u16 {
        let (kind, rest) = match self {
            Self::Fly(order) => (0, order.pack()),
            Self::Dash(order) => (1, order.pack()),
            Self::Point(card) => (2, card.into()),
            Self::Pick(card) => (3, card.into()),
        };
        kind << KIND_SHIFT | rest
    }

    pub fn unpack(bits: u16) -> Option<Self> {
        let rest = bits % (1 << KIND_SHIFT);
        match bits >> KIND_SHIFT {
            0 => Order::unpack(rest).map(Self::Fly),
            1 => Order::unpack(rest).map(Self::Dash),
            2 => rest.try_into().ok().map(Self::Point),
            3 => rest.try_into().ok().map(Self::Pick),
            _ => None,
        }
    }

    pub fn order(self) -> Order {
        match self {
            Self::Fly(order) | Self::Dash(order) => order,
            Self::Point(_) | Self::Pick(_) => Order::default(),
        }
    }
}

impl Default for Command {
    fn default() -> Self {
        Self::Fly(Order::default())
    }
}

impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fly(order) => write!(formatter, "{order}"),
            Self::Dash(order) => write!(formatter, "e{order}"),
            Self::Point(card) => write!(formatter, "?{card}"),
            Self::Pick(card) => write!(formatter, "!{card}"),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_at_checked(1) {
            Some(("e", order)) => Self::Dash(order.parse()?),
            Some(("?", card)) => Self::Point(card.parse().map_err(drop)?),
            Some(("!", card)) => Self::Pick(card.parse().map_err(drop)?),
            _ => Self::Fly(text.parse()?),
        })
    }
}
