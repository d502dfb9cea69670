//! The `[hall]` section: the limits of `oraksil serve`, which `config.toml` explains.

use super::section;
use crate::engine::Whole;

type Limit = Whole<1, 1_000_000>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HallLimits {
    pub most_players: Limit,
    pub connections_an_address: Limit,
    pub login_time: Limit,
    pub idle_time: Limit,
    pub most_columns: Whole<80, 1000>,
    pub most_rows: Whole<24, 400>,
    pub megabytes_a_player: Limit,
    pub submissions_a_minute: Limit,
    pub check_time: Limit,
}

section!(HallLimits {
    most_players,
    connections_an_address,
    login_time,
    idle_time,
    most_columns,
    most_rows,
    megabytes_a_player,
    submissions_a_minute,
    check_time
});
