use std::time::Duration;

#[cfg(unix)]
mod panics;

use super::ticker::TICK;
use super::*;

#[test]
fn a_key_runs_the_coming_tick_early_and_the_games_speed_does_not_change() {
    let (start, mut ticker) = (Instant::now(), Ticker::default());
    ticker.set_running(true, start);
    assert_eq!(
        [false, true].map(|hurry| ticker.due(start + TICK / 2, hurry)),
        [0, 1]
    );
    assert_eq!(ticker.deadline(), Some(start + 2 * TICK));
    let mashed: u32 = (9..1000)
        .map(|milli| ticker.due(start + Duration::from_millis(milli), true))
        .sum();
    assert_eq!(1 + mashed, 60);
    assert_eq!(
        ticker.due(start + Duration::from_secs(100), false),
        15,
        "a long stall is not made up"
    );
}
