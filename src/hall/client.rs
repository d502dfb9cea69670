//! The other end of an SSH session, once it has asked for the arcade or a command.

use std::collections::BTreeMap;
use std::time::Duration;

use russh::server::{Handle, Msg};
use russh::{ChannelReadHalf, ChannelWriteHalf};

use super::records::Player;
use super::shared::Hall;
use crate::terminal;
use crate::text::{Language, Message};

const STANDARD_ERROR: u32 = 1;
/// For a client that has stopped reading to take the last words.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Client {
    pub input: ChannelReadHalf,
    pub output: ChannelWriteHalf<Msg>,
    pub session: Handle,
    /// The fingerprint of the key that it has proved.
    pub key: Option<String>,
    /// Only those of the terminal and the language.
    pub variables: BTreeMap<String, String>,
    /// In columns and rows. None without a terminal.
    pub size: Option<(u32, u32)>,
}

impl Client {
    /// None until their key has a name.
    pub async fn player(&self, hall: &Hall) -> Result<Option<Player>, Message> {
        let Some(key) = self.key.clone() else {
            return Ok(None);
        };
        let found = hall
            .records(move |records| records.player_with_key(&key))
            .await?;
        Ok(found.filter(|player| player.name.is_some()))
    }

    pub fn language(&self) -> Language {
        terminal::from_environment(|name| self.variables.get(name).cloned(), || None).language
    }

    /// Prints the text and ends with status 0, or says why not and ends with 1.
    pub async fn part(self, result: Result<String, Message>) {
        let line_end = if self.size.is_some() { "\r\n" } else { "\n" };
        let said = result.map_err(|why| format!("oraksil: {}\n", self.language().say(&why)));
        let last_words = async {
            match &said {
                Ok(text) => self.output.data_bytes(text.replace('\n', line_end)).await?,
                Err(why) => {
                    self.output
                        .extended_data_bytes(STANDARD_ERROR, why.replace('\n', line_end))
                        .await?
                }
            }
            self.output.exit_status(said.is_err().into()).await?;
            self.output.eof().await?;
            self.output.close().await
        };
        // What it is still sending must not pile up.
        drop(self.input);
        let _ = tokio::time::timeout(PATIENCE, last_words).await;
    }
}
