//! Measures a hall from outside, with real OpenSSH clients on loopback:
//!
//!     cargo bench --features hall --bench hall -- [load|board|lag|stall]
//!
//! It reads `/proc`, so it runs on Linux only.

#![cfg(target_os = "linux")]

#[path = "../support/hall.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod hall;
#[path = "hall/lag.rs"]
mod lag;
#[path = "hall/load.rs"]
mod load;
#[path = "../support/terminal.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod terminal;

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with("--"));
    let parts: [(&str, fn()); 4] = [
        ("load", load::players),
        ("board", lag::board),
        ("lag", lag::keys),
        ("stall", load::stalled_client),
    ];
    for (name, measure) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            println!("[{name}]");
            measure();
        }
    }
}
