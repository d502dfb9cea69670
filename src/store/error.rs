//! What can go wrong with a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::engine::recording::RecordingError;
use crate::text::{Message, msg};

#[derive(Debug)]
pub enum StoreError {
    CannotRead {
        path: PathBuf,
        cause: io::Error,
    },
    CannotSave {
        path: PathBuf,
        cause: io::Error,
    },
    /// The player has protected the file.
    ReadOnly(PathBuf),
    NotAFile(PathBuf),
    /// What the player has asked to write over is not what would be written.
    OtherKind(PathBuf),
    /// Another copy of the program holds this lock, and does not let go.
    Busy(PathBuf),
    /// The file was missing or short, and the scores were made again from the others.
    Rebuilt(PathBuf),
    /// The progress was missing, and its spare has taken its place.
    Restored(PathBuf),
    /// With the change, the config would be refused at the next start.
    WouldNotLoad(Message),
    Damaged {
        path: PathBuf,
        problem: Message,
    },
    /// A later release wrote it, so it must be left alone.
    Newer {
        path: PathBuf,
        problem: Message,
    },
    SetAside {
        damage: Box<StoreError>,
        moved_to: PathBuf,
    },
    /// Another copy of the program is playing the run.
    RunTaken,
    RecordingGone,
}

impl StoreError {
    pub fn cannot_read(path: &Path, cause: io::Error) -> Self {
        Self::CannotRead {
            path: path.to_owned(),
            cause,
        }
    }

    pub fn cannot_save(path: &Path, cause: io::Error) -> Self {
        Self::CannotSave {
            path: path.to_owned(),
            cause,
        }
    }

    pub fn damaged(path: &Path, problem: Message) -> Self {
        Self::Damaged {
            path: path.to_owned(),
            problem,
        }
    }

    pub fn too_large(path: &Path, limit: u64) -> Self {
        Self::damaged(path, msg!(file.too_large, limit = limit >> 20))
    }

    pub fn newer(path: &Path, problem: Message) -> Self {
        Self::Newer {
            path: path.to_owned(),
            problem,
        }
    }

    pub fn is_failure_to_save(&self) -> bool {
        matches!(
            self,
            Self::CannotSave { .. } | Self::ReadOnly(_) | Self::Busy(_)
        )
    }

    pub fn in_recording(path: &Path, error: RecordingError) -> Self {
        if error.is_from_later_release() {
            Self::newer(path, error.into())
        } else {
            Self::damaged(path, error.into())
        }
    }
}

impl From<StoreError> for Message {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::CannotRead { path, cause } => {
                msg!(
                    file.cannot_read,
                    file = path.display(),
                    cause = explain(&cause)
                )
            }
            StoreError::CannotSave { path, cause } => {
                msg!(
                    file.cannot_save,
                    file = path.display(),
                    cause = explain(&cause)
                )
            }
            StoreError::Damaged { path, problem } | StoreError::Newer { path, problem } => {
                msg!(file.problem, file = path.display(), problem = problem)
            }
            StoreError::SetAside { damage, moved_to } => {
                msg!(
                    file.set_aside,
                    problem = Self::from(*damage),
                    file = moved_to.file_name().unwrap_or_default().display()
                )
            }
            StoreError::ReadOnly(path) => msg!(file.read_only, file = path.display()),
            StoreError::WouldNotLoad(problem) => msg!(config.would_not_load, problem = problem),
            StoreError::NotAFile(path) => msg!(file.not_a_file, file = path.display()),
            StoreError::OtherKind(path) => msg!(file.other_kind, file = path.display()),
            StoreError::Busy(path) => {
                msg!(
                    file.cannot_save,
                    file = path.display(),
                    cause = msg!(cause.busy)
                )
            }
            StoreError::Restored(path) => msg!(file.restored, file = path.display()),
            StoreError::Rebuilt(path) => msg!(scores.rebuilt, file = path.display()),
            StoreError::RunTaken => msg!(recording.taken),
            StoreError::RecordingGone => msg!(recording.gone),
        }
    }
}

/// The system's own words are in English, so the commonest have ours.
fn explain(cause: &io::Error) -> Message {
    match cause.kind() {
        ErrorKind::PermissionDenied => msg!(cause.denied),
        ErrorKind::NotFound => msg!(cause.missing),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!(cause.full),
        ErrorKind::ReadOnlyFilesystem => msg!(cause.read_only),
        ErrorKind::NotADirectory => msg!(cause.not_a_folder),
        ErrorKind::IsADirectory => msg!(cause.a_folder),
        ErrorKind::BrokenPipe => msg!(cause.unread),
        _ => Message::verbatim(&cause.to_string()),
    }
}

/// Lets a disk that stays full be reported once, not at every save.
#[derive(Default)]
pub struct FailureFilter {
    has_said_cannot_save: bool,
}

impl FailureFilter {
    /// None for what has been said already.
    pub fn pass(&mut self, error: StoreError) -> Option<Message> {
        if error.is_failure_to_save() {
            if self.has_said_cannot_save {
                return None;
            }
            self.has_said_cannot_save = true;
        }
        Some(error.into())
    }
}
