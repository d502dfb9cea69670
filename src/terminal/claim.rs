//! Takes the terminal over and gives it back as it was, once, on every way out.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::{Command, cursor, style, terminal};

use super::link::Link;

/// How long a terminal that has stopped reading is given to take the last bytes.
const PATIENCE: Duration = Duration::from_secs(3);
/// Abandons an escape sequence that a frame may have been cut off in.
const CANCEL: &str = "\x18";

/// Focus reports and bracketed paste.
const REPORTS_ON: &str = "\x1b[?1004h\x1b[?2004h";
const REPORTS_OFF: &str = "\x1b[?2004l\x1b[?1004l";
/// Buttons and the wheel, but not movement, which would wake a still screen.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
/// For a terminal without an alternate screen. `2J` would put the frame in some others' scrollback.
const WIPE: &str = "\x1b[H\x1b[J";
/// The kitty protocol's flags for releases, other layouts' keys, and every key as a sequence.
const ALL_KEY_REPORTS: u8 = 15;

static CLAIMED: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);
/// A panic on another thread can restore the terminal while a frame is being drawn.
static WRITING: Mutex<()> = Mutex::new(());

pub fn claim(link: &mut Link) -> io::Result<()> {
    #[cfg(windows)]
    let _ = crossterm::ansi_support::supports_ansi();
    terminal::enable_raw_mode()?;
    CLAIMED.store(true, Ordering::SeqCst);
    let mut codes = String::new();
    add(&mut codes, &terminal::EnterAlternateScreen);
    add(&mut codes, &terminal::DisableLineWrap);
    add(&mut codes, &cursor::Hide);
    codes.push_str(REPORTS_ON);
    push_keyboard(&mut codes, false);
    link.send(codes.as_bytes())
}

pub fn restore(link: &mut Link) {
    let _turn = WRITING.lock();
    if !CLAIMED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut codes = String::new();
    if link.abandon() {
        // What was cut off may have been about to turn the mouse off.
        codes = [CANCEL, MOUSE_OFF].concat();
    }
    add_restoring(&mut codes);
    // A terminal that has gone needs no restoring, and there is nowhere to say so.
    let _ = link
        .send(codes.as_bytes())
        .and_then(|()| link.drain(PATIENCE));
    let _ = terminal::disable_raw_mode();
}

fn add_restoring(codes: &mut String) {
    add(codes, &terminal::EndSynchronizedUpdate);
    add(codes, &style::SetAttribute(style::Attribute::Reset));
    pop_keyboard(codes);
    codes.push_str(report_mouse(false));
    codes.push_str(REPORTS_OFF);
    codes.push_str(WIPE);
    add(codes, &cursor::Show);
    add(codes, &terminal::EnableLineWrap);
    add(codes, &terminal::LeaveAlternateScreen);
}

/// Gives back a terminal that another process had when it was killed.
#[cfg(feature = "hall")]
pub fn codes_after_crash() -> String {
    let mut codes = [CANCEL, MOUSE_OFF].concat();
    add_restoring(&mut codes);
    codes
}

/// Sends nothing if the terminal has been given back since the frame was begun.
pub fn send_frame(link: &mut Link, codes: &str, wants_mouse: bool) -> io::Result<()> {
    let _turn = WRITING.lock();
    if !is_claimed() {
        return Ok(());
    }
    link.send([report_mouse(wants_mouse), codes].concat().as_bytes())
}

pub fn is_claimed() -> bool {
    CLAIMED.load(Ordering::SeqCst)
}

/// Restores the terminal before a panic's message is printed, on whichever thread it happens,
/// and then calls `then`.
pub fn restore_on_panic(then: impl Fn() + Send + Sync + 'static) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore(&mut Link::open());
        report(panic);
        then();
    }));
}

/// The codes that turn mouse reports on or off, if they are not so already.
fn report_mouse(on: bool) -> &'static str {
    if HAS_MOUSE.swap(on, Ordering::SeqCst) == on {
        return "";
    }
    #[cfg(windows)]
    let _ = if on {
        crossterm::event::EnableMouseCapture.execute_winapi()
    } else {
        crossterm::event::DisableMouseCapture.execute_winapi()
    };
    if on { MOUSE_ON } else { MOUSE_OFF }
}

/// The codes that turn key releases on or off. They must be off for an input method to work.
pub fn report_releases(on: bool) -> String {
    let mut codes = String::new();
    pop_keyboard(&mut codes);
    push_keyboard(&mut codes, on);
    codes
}

/// Terminals without the kitty keyboard protocol ignore these. Windows reports releases unasked.
fn push_keyboard(codes: &mut String, releases: bool) {
    if cfg!(unix) {
        let flags = if releases { ALL_KEY_REPORTS } else { 0 };
        codes.push_str(&format!("\x1b[>{flags}u"));
    }
}

fn pop_keyboard(codes: &mut String) {
    if cfg!(unix) {
        codes.push_str("\x1b[<1u");
    }
}

pub fn add(codes: &mut String, command: &impl Command) {
    // Writing to a string cannot fail.
    let _ = command.write_ansi(codes);
}
