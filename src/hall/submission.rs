//! `ssh HALL submit <FILE`: a run from home, which is ranked only if it is fair and nobody else's.

use std::path::Path;
use std::process::Stdio;

use tokio::process::Command;
use tokio::time::timeout;

use super::boards::NewRun;
use super::log::log;
use super::ranking::new_run;
use super::records::Player;
use super::shared::{Hall, seconds};
use crate::catalog::CATALOG;
use crate::engine::recording::{Header, Outcome, Recording};
use crate::game::Scoreboard;
use crate::store::{self, StoreError};
use crate::text::{Message, grouped, msg};

/// Hours of play.
pub const MOST_BYTES: usize = 2 << 20;

/// Either way, what the player is told.
pub async fn submit(hall: &Hall, player: &Player, bytes: &[u8]) -> Result<Message, Message> {
    let trouble = |cause: std::io::Error| {
        log("cannot-check", &[("cause", &cause)]);
        msg!(hall.trouble)
    };
    let passing = hall.options.folder.passing();
    let folder = std::fs::create_dir_all(&passing).and_then(|()| tempfile::tempdir_in(passing));
    let folder = folder.map_err(trouble)?;
    let path = folder.path().join("run.rec");
    std::fs::write(&path, bytes).map_err(trouble)?;
    let mut recording = store::read_recording(&path).map_err(|error| match error {
        StoreError::Damaged { problem, .. } | StoreError::Newer { problem, .. } => {
            msg!(serve.not_a_run, problem = problem)
        }
        _ => msg!(hall.trouble),
    })?;
    let board = judge(&recording.header, hall)?;
    let signer = recording.header.scorer.clone().unwrap_or_default();
    let signer = hall
        .records(move |records| records.player_named(&signer))
        .await?;
    if signer.is_some_and(|signer| signer.id != player.id) {
        return Err(msg!(serve.someone_elses));
    }
    let _turn = hall.checks.acquire().await;
    let limit = hall.options.limits.check_time;
    let checked = timeout(seconds(limit), plays_fairly(hall, &path, folder.path())).await;
    if !checked
        .map_err(|_| msg!(serve.too_slow, seconds = limit.get()))?
        .map_err(trouble)?
    {
        return Err(msg!(serve.does_not_play));
    }
    recording.header.scorer.clone_from(&player.name);
    let rank = add(hall, &recording, player).await?;
    Ok(msg!(
        serve.submitted,
        score = grouped(recording.header.score),
        board = board.title(),
        rank = rank
    ))
}

/// By its header alone.
fn judge(run: &Header, hall: &Hall) -> Result<Scoreboard, Message> {
    let board = Scoreboard::of_run(&CATALOG, run)?;
    // The sender's day may be another than the hall's.
    let is_stale = |day: time::Date| (day - hall.today()).whole_days().abs() > 1;
    Err(match () {
        () if !board.cabinet.has_races => msg!(serve.only_in_the_hall),
        () if run.outcome == Outcome::Unfinished => msg!(serve.unfinished),
        () if run.room.is_some() => msg!(serve.from_a_room),
        () if !board.is_current() => msg!(serve.other_release),
        () if !run.assists.is_empty() || run.is_second_try() => msg!(serve.assisted),
        () if !board.is_shared(run) => msg!(serve.no_board),
        () if run.board.date().is_some_and(is_stale) => msg!(serve.other_day),
        () if !board
            .cabinet
            .game
            .has_own_setup(run, &hall.options.defaults) =>
        {
            msg!(serve.changed_rules)
        }
        () => return Ok(board),
    })
}

/// In a process of its own, which can be stopped, and whose crash is only a refusal.
async fn plays_fairly(hall: &Hall, path: &Path, home: &Path) -> std::io::Result<bool> {
    let mut command = Command::new(&hall.program);
    command
        .arg("replay")
        .arg(path)
        .arg("--check")
        .env_clear()
        .env("HOME", home);
    let output = command
        .stdin(Stdio::null())
        .kill_on_drop(true)
        .output()
        .await?;
    let mut lines = output.stdout.split(|&byte| byte == b'\n');
    Ok(output.status.success() && lines.any(|line| line == b"fair = true"))
}

/// Returns the player's rank.
async fn add(hall: &Hall, recording: &Recording, player: &Player) -> Result<u32, Message> {
    let run = new_run(recording, player.id, hall.today());
    let run = NewRun {
        // The id is whatever its sender has written.
        name: run.likeness.clone(),
        is_from_home: true,
        ..run
    };
    let added = hall.records(move |records| {
        Ok(match records.owner_of(&run.likeness)? {
            Some(owner) if owner == run.player => Err(msg!(serve.sent_before)),
            Some(_) => Err(msg!(serve.someone_elses)),
            None => records.add_run(&run)?.ok_or(msg!(hall.trouble)),
        })
    });
    Ok(added.await??.rank)
}
