//! TOML that players write: reading it, merging it over the defaults, and editing it. It knows no
//! section by name.

pub mod edit;
mod file;
mod merged;
mod slips;

pub use self::file::TomlFile;
pub use self::merged::Merged;
pub use self::slips::with_small_booleans;

pub const VERSION: u32 = 1;
pub const MAX_BYTES: u64 = 1 << 20;
