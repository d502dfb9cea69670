//! The hall's own key, and its members'.

use std::io::Write;
use std::path::Path;

use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::{Algorithm, HashAlg, PrivateKey, PublicKey};

use super::folder::Folder;
use crate::store::{StoreError, files};
use crate::text::{Message, msg};

const MOST_BYTES: u64 = 16 << 20;

/// What a key is known by.
pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

/// It is made at the first start. One that cannot be read is never replaced, since every player's
/// client would take a new one for an impostor's.
pub fn host_key(folder: &Folder) -> Result<PrivateKey, Message> {
    let path = folder.host_key();
    let damaged = |cause: russh::keys::ssh_key::Error| {
        StoreError::damaged(&path, Message::verbatim(&cause.to_string()))
    };
    if !files::is_on_file(&path)? {
        let key =
            PrivateKey::random(&mut UnwrapErr(SysRng), Algorithm::Ed25519).map_err(damaged)?;
        let text = key.to_openssh(LineEnding::LF).map_err(damaged)?;
        write_privately(&path, text.as_bytes(), folder.path())
            .map_err(|error| StoreError::cannot_save(&path, error))?;
    }
    Ok(PrivateKey::from_openssh(files::read_text(&path, MOST_BYTES)?).map_err(damaged)?)
}

/// A temporary file is its owner's alone.
fn write_privately(path: &Path, bytes: &[u8], folder: &Path) -> std::io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    files::sync(draft.as_file())?;
    draft.persist(path).map(drop).map_err(Into::into)
}

/// The fingerprints of the keys in a file like `authorized_keys`.
pub fn read_members(path: &Path) -> Result<Vec<String>, Message> {
    let text = files::read_text(path, MOST_BYTES)?;
    let lines = (1..).zip(text.lines().map(str::trim));
    let read = |(number, line): (usize, &str)| {
        let entry = Vec::from_iter(line.split_whitespace())
            .join(" ")
            .parse::<Entry>();
        let entry =
            entry.map_err(|_| StoreError::damaged(path, msg!(serve.not_a_key, line = number)))?;
        Ok(fingerprint(entry.public_key()))
    };
    lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(read)
        .collect()
}
