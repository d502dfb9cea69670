//! Ctrl-Break, and the closing of the console's window.

use std::io;
use std::sync::OnceLock;

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use crate::terminal::Report;

static TELL: OnceLock<Box<dyn Fn(Report) + Send + Sync>> = OnceLock::new();

pub fn listen(tell: impl Fn(Report) + Send + Sync + 'static) -> io::Result<()> {
    TELL.get_or_init(|| Box::new(tell));
    #[expect(
        unsafe_code,
        reason = "the crates that wrap it return from the handler at once"
    )]
    // SAFETY: the handler is a plain function that lasts as long as the process.
    let has_failed = unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } == 0;
    if has_failed {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Windows ends the process as soon as this returns, so it waits for the program to end itself.
extern "system" fn on_event(_event: u32) -> BOOL {
    if let Some(tell) = TELL.get() {
        tell(Report::Quit);
    }
    loop {
        std::thread::park();
    }
}

/// Windows has no such limit.
pub fn outlast_size_limit() {}

pub fn can_stop() -> bool {
    false
}

pub fn stop(_with_whole_job: bool) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
