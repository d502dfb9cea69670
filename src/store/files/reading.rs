//! Text as editors save it: UTF-8, or UTF-16 behind its byte-order mark; with any line ending.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use crate::store::StoreError;
use crate::text::msg;

pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > limit) {
        return Err(StoreError::too_large(path, limit));
    }
    // A pipe or a device has no length to check beforehand.
    let bytes = read_bytes(path, limit.saturating_add(1))?;
    if bytes.len() as u64 > limit {
        return Err(StoreError::too_large(path, limit));
    }
    let (text, _, is_malformed) = UTF_8.decode(&bytes);
    let is_no_text =
        |letter: char| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
    match text.find(is_no_text) {
        Some(offset) => {
            let line = text[..offset].matches('\n').count() + 1;
            Err(StoreError::damaged(path, msg!(file.not_utf8, line = line)))
        }
        None => Ok(with_line_feeds(&text)),
    }
}

/// The text in the first `limit` bytes. A character that is cut or wrong is replaced.
pub fn read_text_start(path: &Path, limit: u64) -> Result<String, StoreError> {
    let bytes = read_bytes(path, limit)?;
    Ok(with_line_feeds(&UTF_8.decode(&bytes).0))
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|error| StoreError::cannot_read(path, error))?;
    Ok(bytes)
}

fn with_line_feeds(text: &str) -> String {
    if text.contains('\n') {
        text.to_owned()
    } else {
        text.replace('\r', "\n")
    }
}
