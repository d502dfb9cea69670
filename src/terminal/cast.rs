//! What a terminal would be sent, with its timing, in asciicast version 2.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use serde_json::json;

use super::encoder::Encoder;
use crate::ui::interface::Interface;

pub struct Cast<W: Write> {
    output: W,
    encoder: Encoder,
    interface: Interface,
}

impl<W: Write> Cast<W> {
    pub fn new(mut output: W, size: Size, interface: Interface) -> io::Result<Self> {
        let Size { width, height } = size;
        writeln!(
            output,
            r#"{{"version": 2, "width": {width}, "height": {height}}}"#
        )?;
        Ok(Self {
            output,
            encoder: Encoder::default(),
            interface,
        })
    }

    pub fn add(&mut self, seconds: f64, frame: &Buffer) -> io::Result<()> {
        let codes = self.encoder.encode(frame, None, &self.interface);
        if codes.is_empty() {
            return Ok(());
        }
        self.send(seconds, &codes)
    }

    /// Holds the last frame until then, and gives a shell its colours and cursor back.
    pub fn finish(mut self, seconds: f64, size: Size) -> io::Result<W> {
        self.send(seconds, &format!("\x1b[0m\x1b[{};1H\x1b[?25h", size.height))?;
        Ok(self.output)
    }

    fn send(&mut self, seconds: f64, codes: &str) -> io::Result<()> {
        writeln!(self.output, "{}", json!([seconds, "o", codes]))
    }
}
