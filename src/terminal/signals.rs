//! What the system asks of the program.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::can_stop;
#[cfg(unix)]
pub use self::unix::listen;
#[cfg(unix)]
pub use self::unix::outlast_size_limit;
#[cfg(unix)]
pub use self::unix::stop;
#[cfg(windows)]
pub use self::windows::can_stop;
#[cfg(windows)]
pub use self::windows::listen;
#[cfg(windows)]
pub use self::windows::outlast_size_limit;
#[cfg(windows)]
pub use self::windows::stop;
