//! Where the files are.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::engine::recording::RunId;
use crate::text::{Message, msg};

pub const RUN_EXTENSION: &str = "rec";

#[derive(Clone, Debug)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    /// The platform's usual folders, where none is given.
    pub fn new(config: Option<PathBuf>, data: Option<PathBuf>) -> Result<Self, Message> {
        let base =
            || etcetera::base_strategy::choose_native_strategy().map_err(|_| msg!(file.no_home));
        // Linux's usual folders are the XDG ones already.
        let xdg = |name: &str| std::env::var_os(name).filter(|_| cfg!(target_os = "macos"));
        Ok(Self {
            config: match config {
                Some(given) => given,
                None => honouring(
                    xdg("XDG_CONFIG_HOME"),
                    &base()?.config_dir(),
                    Path::new("oraksil").join("config.toml"),
                ),
            },
            data: match data {
                Some(given) => given,
                None => honouring(xdg("XDG_DATA_HOME"), &base()?.data_dir(), "oraksil"),
            },
        })
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.toml")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    pub fn ledgers(&self) -> PathBuf {
        self.data.join("scores")
    }

    pub fn recordings(&self) -> PathBuf {
        self.data.join("recordings")
    }

    pub fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub fn finished_run(&self, id: &RunId) -> PathBuf {
        self.recordings()
            .join(id.as_str())
            .with_extension(RUN_EXTENSION)
    }

    pub fn unfinished_run(&self, id: &RunId) -> PathBuf {
        self.unfinished()
            .join(id.as_str())
            .with_extension(RUN_EXTENSION)
    }

    pub fn clips(&self) -> PathBuf {
        self.data.join("clips")
    }

    pub fn tickets(&self) -> PathBuf {
        self.data.join("rooms")
    }

    pub fn stages(&self) -> PathBuf {
        self.data.join("stages")
    }
}

/// macOS has folders of its own, but whoever sets an XDG variable there means it. Files that are in
/// the usual place already are still found.
fn honouring(variable: Option<OsString>, usual_folder: &Path, name: impl AsRef<Path>) -> PathBuf {
    let usual = usual_folder.join(&name);
    match variable.map(|folder| PathBuf::from(folder).join(name)) {
        Some(chosen) if chosen.is_absolute() && (chosen.exists() || !usual.exists()) => chosen,
        _ => usual,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_xdg_folder_is_used_unless_only_the_usual_place_has_the_files() {
        let home = tempfile::TempDir::new().unwrap();
        let [xdg, usual] = ["xdg", "usual"].map(|folder| home.path().join(folder));
        let found = || honouring(Some(xdg.clone().into()), &usual, "oraksil");
        assert_eq!(
            honouring(Some("".into()), &usual, "oraksil"),
            usual.join("oraksil")
        );
        assert_eq!(found(), xdg.join("oraksil"));
        for folder in [&usual, &xdg] {
            std::fs::create_dir_all(folder.join("oraksil")).unwrap();
            assert_eq!(found(), folder.join("oraksil"));
        }
    }
}
