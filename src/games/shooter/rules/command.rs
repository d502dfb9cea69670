//! What the player does in one tick, and how a recording writes it.

use std::fmt;
use std::str::FromStr;

use crate::games::arena::rules::Order;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    pub order: Order,
    pub toggle_invincible: bool,
}

/// An order, with `k` after it to toggle invincibility.
impl fmt::Display for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{}{}",
            self.order,
            if self.toggle_invincible { "k" } else { "" }
        )
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(Self {
            order: text.strip_suffix('k').unwrap_or(text).parse()?,
            toggle_invincible: text.ends_with('k'),
        })
    }
}

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        Self {
            order,
            toggle_invincible: false,
        }
    }
}
