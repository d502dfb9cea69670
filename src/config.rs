//! TOML that players write: reading it, merging it over the defaults, and editing it. It knows no
//! section by name.

pub mod edit;
mod file;
pub mod keys;
mod merged;
pub mod setting;
mod slips;

pub use self::file::{TomlFile, values};
pub use self::merged::Merged;
pub use self::setting::{Allowed, Invalid, Setting};
pub(crate) use self::setting::{choices, section};
pub use self::slips::with_small_booleans;

pub const VERSION: u32 = 1;
pub const MAX_BYTES: u64 = 1 << 20;
