//! Stages that players have written.

use std::path::Path;

use super::files;
use crate::game::StageFile;
use crate::text::Message;

const MOST_BYTES: u64 = 1 << 20;

pub fn read_stage(path: &Path) -> Result<StageFile, Message> {
    Ok(StageFile {
        text: files::read_text(path, MOST_BYTES)?,
        path: path.display().to_string(),
        name: path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
        built_in_title: None,
    })
}

pub fn read_folder(folder: &Path) -> Vec<Result<StageFile, Message>> {
    // Some editors add `.txt` to whatever name they are given.
    files::list(folder, &["toml", "txt"])
        .iter()
        .map(|path| read_stage(path))
        .collect()
}
