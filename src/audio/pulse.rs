//! Sound through PulseAudio's own client, which PipeWire serves too. The library is opened at run
//! time, so building needs nothing, and without it the game is silent.
#![expect(unsafe_code, reason = "the client is a C library")]

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{self, NonNull};
use std::sync::LazyLock;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use libloading::Library;

use super::mixer::Mixer;
use super::{Order, Queue};
use crate::text::{Message, msg};

const LIBRARY: &str = "libpulse-simple.so.0";
const RATE: u32 = 48_000;
/// Five milliseconds.
const BLOCK_SAMPLES: usize = RATE as usize / 200;
const BUFFER_BLOCKS: u32 = 6;

// These mirror <pulse/def.h>, <pulse/sample.h> and <pulse/simple.h>.
const PLAYBACK: c_int = 1;
const FLOAT_32_LITTLE_ENDIAN: c_int = 5;
const SERVERS_CHOICE: u32 = u32::MAX;

#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

#[repr(C)]
struct BufferAttr {
    most_length: u32,
    target_length: u32,
    prebuffer: u32,
    least_request: u32,
    fragment_size: u32,
}

type New = unsafe extern "C" fn(
    server: *const c_char,
    name: *const c_char,
    direction: c_int,
    device: *const c_char,
    stream_name: *const c_char,
    samples: &SampleSpec,
    channel_map: *const c_void,
    buffer: &BufferAttr,
    error: &mut c_int,
) -> Option<NonNull<c_void>>;
type Write = unsafe extern "C" fn(NonNull<c_void>, *const c_void, usize, *mut c_int) -> c_int;

struct Client {
    new: New,
    write: Write,
    free: unsafe extern "C" fn(NonNull<c_void>),
    describe_error: unsafe extern "C" fn(c_int) -> *const c_char,
    _library: Library,
}

static CLIENT: LazyLock<Option<Client>> = LazyLock::new(|| {
    // SAFETY: each type is that of the function's declaration, and the library is never closed.
    unsafe {
        let library = Library::new(LIBRARY).ok()?;
        Some(Client {
            new: *library.get("pa_simple_new").ok()?,
            write: *library.get("pa_simple_write").ok()?,
            free: *library.get("pa_simple_free").ok()?,
            describe_error: *library.get("pa_strerror").ok()?,
            _library: library,
        })
    }
});

/// It also returns when the stream breaks, or sound is turned off.
pub fn play_until_silent(first: Option<Order>, orders: &Queue) -> Result<(), Message> {
    let stream = Stream::open()?;
    let mut mixer = Mixer::new(RATE);
    first.into_iter().for_each(|order| mixer.start(order));
    while !mixer.is_resting() {
        match orders.wait(Duration::ZERO) {
            Ok(order) => mixer.start(order),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {
                let block = [(); BLOCK_SAMPLES].map(|()| mixer.sample().to_le_bytes());
                if !stream.write(block.as_flattened()) {
                    break;
                }
            }
        }
    }
    Ok(())
}

struct Stream {
    client: &'static Client,
    handle: NonNull<c_void>,
}

impl Stream {
    fn open() -> Result<Self, Message> {
        let client = CLIENT.as_ref().ok_or_else(|| msg!(sound.no_server))?;
        let samples = SampleSpec {
            format: FLOAT_32_LITTLE_ENDIAN,
            rate: RATE,
            channels: 1,
        };
        let block_bytes = size_of::<[f32; BLOCK_SAMPLES]>() as u32;
        let buffer = BufferAttr {
            most_length: SERVERS_CHOICE,
            target_length: BUFFER_BLOCKS * block_bytes,
            prebuffer: SERVERS_CHOICE,
            least_request: block_bytes,
            fragment_size: SERVERS_CHOICE,
        };
        let name = c"oraksil".as_ptr();
        let (usual, mut error) = (ptr::null(), 0);
        // SAFETY: null asks for the default, and everything else outlives the call.
        let handle = unsafe {
            (client.new)(
                usual,
                name,
                PLAYBACK,
                usual,
                name,
                &samples,
                usual.cast(),
                &buffer,
                &mut error,
            )
        };
        match handle {
            Some(handle) => Ok(Self { client, handle }),
            None => Err(client.explain(error)),
        }
    }

    /// Waits until the server has room, and returns whether the stream is still sound.
    fn write(&self, bytes: &[u8]) -> bool {
        let (start, length) = (bytes.as_ptr().cast(), bytes.len());
        // SAFETY: the handle is open, and the bytes are copied before the call returns.
        unsafe { (self.client.write)(self.handle, start, length, ptr::null_mut()) == 0 }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.client.free)(self.handle) }
    }
}

impl Client {
    fn explain(&self, error: c_int) -> Message {
        const CONNECTION_REFUSED: c_int = 6;
        // SAFETY: any code may be given.
        let words = unsafe { (self.describe_error)(error) };
        if error == CONNECTION_REFUSED || words.is_null() {
            return msg!(sound.no_server);
        }
        // SAFETY: it is not null, and so it is a static string.
        let cause = unsafe { CStr::from_ptr(words) };
        msg!(sound.refused, cause = cause.to_string_lossy())
    }
}
