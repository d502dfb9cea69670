//! Stages that players have written.

use std::path::Path;

use super::files;
use crate::config::TomlFile;
use crate::games::arena::stage::{
    Stage, {self},
};
use crate::text::Message;

pub fn read_stage(path: &Path) -> Result<Stage, Message> {
    let text = files::read_text(path, stage::MAX_BYTES)?;
    let file_name = path.file_stem().unwrap_or_default().to_string_lossy();
    Stage::parse(TomlFile { name: &path.display().to_string(), text: &text }, &file_name)
}

pub fn read_folder(folder: &Path) -> Vec<Result<Stage, Message>> {
    // Some editors add `.txt` to whatever name they are given.
    files::list(folder, &["toml", "txt"]).iter().map(|path| read_stage(path)).collect()
}
