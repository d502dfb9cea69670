//! One visitor's arcade, from their coming in to their leaving.

mod process;

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use self::process::Ending;
use super::client::Client;
use super::folder::{COMPLAINTS, PlayerId};
use super::log::log;
use super::ranking;
use super::records::Player;
use super::requests::Caller;
use super::shared::Hall;
use crate::app::hall_message::{Person, Presence, VisitId, Visitor};
use crate::terminal;
use crate::text::{Message, msg};

/// Of what a process has complained of, for the log.
const MOST_LOGGED_BYTES: u64 = 600;

/// An error is what the visitor is told as they go.
pub async fn receive(hall: &Hall, client: &mut Client, visit: VisitId) -> Result<(), Message> {
    client.size.ok_or(msg!(serve.no_terminal))?;
    let passing = hall.options.folder.guest(visit);
    let mut caller = Caller {
        visit,
        key: client.key.clone(),
        player: None,
    };
    let mut player = client.player(hall).await?;
    if player.is_none() {
        let played = play(hall, client, &caller, None, &passing).await;
        player = client
            .player(hall)
            .await
            .unwrap_or(None)
            .filter(|_| matches!(played, Ok(true)));
        // What a newcomer has chosen so far, such as the language, stays theirs.
        if let Some(player) = &player {
            let _ = fs::rename(&passing, hall.options.folder.player(player.id));
        }
        let _ = fs::remove_dir_all(&passing);
        played?;
    }
    let Some(player) = player else { return Ok(()) };
    let (id, folder) = (player.id, hall.options.folder.player(player.id));
    caller.player = Some(id);
    count_visit(hall, id, 1).await?;
    let played = play(hall, client, &caller, Some(player), &folder).await;
    count_visit(hall, id, -1).await?;
    played.map(drop)
}

/// Before and after each visit, whatever has not been ranked is.
async fn count_visit(hall: &Hall, player: PlayerId, change: i64) -> Result<(), Message> {
    let _ = ranking::collect(hall, player).await;
    if hall
        .records(move |records| records.count_visit(player, change))
        .await?
    {
        return Ok(());
    }
    let _ = fs::remove_dir_all(hall.options.folder.player(player));
    Err(msg!(serve.put_out))
}

/// Returns whether the visitor has claimed a name, and goes on under it.
async fn play(
    hall: &Hall,
    client: &mut Client,
    caller: &Caller,
    player: Option<Player>,
    folder: &Path,
) -> Result<bool, Message> {
    let most = hall.options.limits.most_players.get();
    if hall.people().count() >= most as usize {
        log(
            "refused",
            &[("visit", &caller.visit), ("limit", &"most_players")],
        );
        return Err(msg!(serve.full, most = most));
    }
    let (name, allows_watching) = player.map_or((None, false), |player| {
        (player.name, player.allows_watching)
    });
    let visitor = match (name.clone(), &caller.key) {
        (Some(name), _) => Visitor::Player {
            name,
            allows_watching,
        },
        (None, Some(_)) => Visitor::Newcomer,
        (None, None) => Visitor::Guest,
    };
    log(
        "entered",
        &[
            ("visit", &caller.visit),
            ("name", &name.as_deref().unwrap_or_default()),
        ],
    );
    let person = Person {
        visit: caller.visit,
        name,
        presence: Presence::default(),
        allows_watching,
    };
    let replies = hall.people().enter(person, caller.player);
    let ran = process::run(hall, client, caller, visitor, replies, folder).await;
    hall.people().leave(caller.visit);
    let (ending, status) = ran.map_err(|cause| {
        log(
            "cannot-start",
            &[("visit", &caller.visit), ("cause", &cause)],
        );
        msg!(hall.trouble)
    })?;
    log(
        "left",
        &[
            ("visit", &caller.visit),
            ("why", &<&str>::from(ending)),
            ("status", &status),
            ("complaints", &complaints(folder)),
        ],
    );
    if status.signal().is_some() {
        let codes = terminal::codes_after_crash();
        let _ = tokio::time::timeout(process::PATIENCE, client.output.data_bytes(codes)).await;
    }
    match ending {
        Ending::Claimed => Ok(true),
        Ending::Quit | Ending::Dropped if status.success() => Ok(false),
        Ending::Quit | Ending::Dropped => Err(msg!(serve.crashed)),
        Ending::Idle => Err(msg!(
            serve.idle,
            seconds = hall.options.limits.idle_time.get()
        )),
        Ending::PutOut => Err(msg!(serve.put_out)),
        Ending::Closing if caller.player.is_some() => Err(msg!(serve.closing_saved)),
        Ending::Closing => Err(msg!(serve.closing)),
    }
}

fn complaints(folder: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = fs::File::open(folder.join(COMPLAINTS))
        .map(|file| file.take(MOST_LOGGED_BYTES).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).trim().replace('\n', " ")
}
