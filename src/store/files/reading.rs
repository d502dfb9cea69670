//! Text as editors save it: UTF-8 with or without a mark, or UTF-16; with any line ending.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::store::StoreError;
use crate::text::{Message, msg};

pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > limit) {
        return Err(StoreError::too_large(path, limit));
    }
    // A pipe or a device has no length to check beforehand.
    let bytes = read_bytes(path, limit.saturating_add(1))?;
    if bytes.len() as u64 > limit {
        return Err(StoreError::too_large(path, limit));
    }
    decode(bytes).map_err(|cause| StoreError::damaged(path, cause))
}

/// The text in the first `limit` bytes. A character that is cut or wrong is replaced.
pub fn read_text_start(path: &Path, limit: u64) -> Result<String, StoreError> {
    let bytes = read_bytes(path, limit)?;
    Ok(tidy(match utf16_units(&bytes) {
        Some(units) => String::from_utf16_lossy(&units),
        None => String::from_utf8_lossy(&bytes).into_owned(),
    }))
}

fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|error| StoreError::cannot_read(path, error))?;
    Ok(bytes)
}

fn decode(bytes: Vec<u8>) -> Result<String, Message> {
    let text = match utf16_units(&bytes) {
        Some(units) => String::from_utf16(&units).map_err(|_| 1),
        None => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            valid.split(|&byte| byte == b'\n').count()
        }),
    };
    text.map(tidy)
        .map_err(|line| msg!(file.not_utf8, line = line))
}

fn utf16_units(bytes: &[u8]) -> Option<Vec<u16>> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return None,
    };
    Some(bytes.as_chunks().0.iter().copied().map(unit).collect())
}

fn tidy(mut text: String) -> String {
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.contains('\r') && !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    text
}
