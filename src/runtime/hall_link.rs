//! The line from a visitor's process to its hall. Each way has a thread, so that neither side can
//! hold up the other.

use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::app::hall_message::{HallReply, HallRequest};

pub struct HallLink {
    pub replies: Box<dyn BufRead + Send + Sync>,
    pub requests: Box<dyn Write + Send + Sync>,
}

/// None once the hall has hung up.
pub fn read_reply(replies: &mut dyn BufRead) -> Option<HallReply> {
    serde_json::from_str(&replies.lines().next()?.ok()?).ok()
}

impl HallLink {
    /// The last thing told is none.
    pub fn start(self, tell: impl Fn(Option<HallReply>) + Send + 'static) -> Sender<HallRequest> {
        let Self {
            mut replies,
            mut requests,
        } = self;
        let (sender, queue) = mpsc::channel::<HallRequest>();
        thread::spawn(move || {
            std::iter::from_fn(|| read_reply(&mut replies))
                .map(Some)
                .for_each(&tell);
            tell(None);
        });
        thread::spawn(move || {
            queue.iter().try_for_each(|request| {
                let line = serde_json::to_string(&request)? + "\n";
                requests.write_all(line.as_bytes())
            })
        });
        sender
    }
}
