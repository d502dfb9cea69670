//! Measures what years of scores cost, beside few or none:
//!
//!     cargo bench --bench history
//!
//! It reads `/proc`, so it runs on Linux only.

#[cfg(target_os = "linux")]
#[path = "../support/terminal.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod terminal;

#[cfg(target_os = "linux")]
mod histories;
#[cfg(target_os = "linux")]
mod process;

fn main() {
    #[cfg(target_os = "linux")]
    histories::report();
}
