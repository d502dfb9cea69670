//! The two commands that `ssh HALL COMMAND` has. A command's words are never given to a shell.

use russh::ChannelMsg;
use tokio::time::timeout;

use super::client::Client;
use super::log::log;
use super::shared::{Hall, seconds};
use super::submission::{self, MOST_BYTES};
use crate::catalog::CATALOG;
use crate::game::Cabinet;
use crate::store::scores::BoardKey;
use crate::text::{Language, Message, folded, msg};

const LINES_PRINTED: u32 = 10;

/// Returns what is to be printed.
pub async fn run(hall: &Hall, client: &mut Client, command: &str) -> Result<String, Message> {
    let command = folded(command);
    match command.split_once(' ').unwrap_or((&command, "")) {
        ("scores", game) => scores(hall, game.trim(), client.language()).await,
        ("submit", "") => {
            let said = submit(hall, client).await;
            let (Ok(words) | Err(words)) = &said;
            let key = client.key.as_deref().unwrap_or_default();
            log(
                "submitted",
                &[("key", &key), ("answer", &Language::English.say(words))],
            );
            Ok(client.language().say(&said?) + "\n")
        }
        _ => Err(msg!(serve.commands)),
    }
}

async fn scores(hall: &Hall, game: &str, language: Language) -> Result<String, Message> {
    let is_named = |cabinet: &&Cabinet| {
        let names = [Language::English, Language::Korean]
            .map(|language| folded(language.get(cabinet.words.name)));
        game.is_empty() || game == cabinet.id || names.iter().any(|name| name == game)
    };
    let ids = |cabinets: &mut dyn Iterator<Item = &'static Cabinet>| {
        Vec::from_iter(cabinets.map(|cabinet| cabinet.id))
    };
    let (wanted, today) = (
        ids(&mut CATALOG.cabinets.iter().filter(is_named)),
        hall.today(),
    );
    if wanted.is_empty() {
        return Err(msg!(
            serve.no_such_game,
            games = ids(&mut CATALOG.cabinets.iter()).join(", ")
        ));
    }
    let is_wanted = move |key: &BoardKey| wanted.contains(&key.game.as_ref());
    hall.records(move |records| records.as_text(today, is_wanted, (LINES_PRINTED, false), language))
        .await
}

async fn submit(hall: &Hall, client: &mut Client) -> Result<Message, Message> {
    let limits = hall.options.limits;
    let player = client.player(hall).await?.ok_or(msg!(serve.needs_a_name))?;
    let most = limits.submissions_a_minute.get();
    if !hall.people().may_submit(player.id, most) {
        return Err(msg!(serve.too_many_submissions, most = most));
    }
    let read = timeout(seconds(limits.login_time), read_to_end(client)).await;
    let bytes = read.map_err(|_| msg!(serve.no_file, seconds = limits.login_time.get()))??;
    submission::submit(hall, &player, &bytes).await
}

async fn read_to_end(client: &mut Client) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    loop {
        match client.input.wait().await {
            Some(ChannelMsg::Data { data }) if bytes.len() + data.len() > MOST_BYTES => {
                return Err(msg!(serve.too_large, megabytes = MOST_BYTES >> 20));
            }
            Some(ChannelMsg::Data { data }) => bytes.extend(data),
            Some(ChannelMsg::Eof | ChannelMsg::Close) | None => return Ok(bytes),
            Some(_) => {}
        }
    }
}
