//! How a run that was played in the hall reaches its boards. Its process sends it as it ends, and
//! whatever a crash has kept from arriving is found in the player's folder.

use sha2::{Digest, Sha256};
use time::Date;

use super::boards::NewRun;
use super::folder::{PlayerId, paths_in};
use super::log::log;
use super::shared::Hall;
use crate::app::hall_message::Ranked;
use crate::catalog::CATALOG;
use crate::engine::TICKS_PER_SECOND;
use crate::engine::recording::{Header, Recording};
use crate::game::Scoreboard;
use crate::store::{self, files};
use crate::text::Message;

/// No two people make the same commands for so long.
const OPENING_STEPS: usize = 30 * TICKS_PER_SECOND as usize;

pub fn is_shared(run: &Header) -> bool {
    Scoreboard::of_run(&CATALOG, run).is_ok_and(|board| board.is_shared(run))
}

/// A run's seed is its own, but on a day's board everyone has the same, and only the commands differ.
fn likeness(Recording { header, log }: &Recording) -> String {
    let mut hash = Sha256::new().chain_update(format!("{} {}", header.game, header.seed.0));
    let lines = log.lines().filter_map(|line| line.split_once(' '));
    let steps = lines.flat_map(|(repeats, commands)| {
        std::iter::repeat_n(commands, repeats.parse().unwrap_or(0))
    });
    for commands in steps
        .take(OPENING_STEPS)
        .filter(|_| header.board.date().is_some())
    {
        hash.update([commands, "\n"].concat());
    }
    hash.finalize()[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

pub fn new_run(recording: &Recording, player: PlayerId, day: Date) -> NewRun {
    let header = &recording.header;
    NewRun {
        key: crate::store::scores::FiledRun::from(header).key,
        player,
        name: header.id.as_str().to_owned(),
        score: header.score,
        day,
        is_from_home: false,
        likeness: likeness(recording),
        recording: recording.to_text(),
    }
}

pub async fn rank(
    hall: &Hall,
    player: PlayerId,
    recording: &Recording,
) -> Result<Option<Ranked>, Message> {
    if !is_shared(&recording.header) {
        return Ok(None);
    }
    let run = new_run(recording, player, hall.today());
    let ranked = hall.records(move |records| records.add_run(&run)).await?;
    let Header { game, score, .. } = &recording.header;
    log(
        "ranked",
        &[("player", &player), ("game", game), ("score", score)],
    );
    Ok(ranked)
}

pub async fn collect(hall: &Hall, player: PlayerId) -> Result<(), Message> {
    let paths = paths_in(&hall.options.folder.player(player));
    let unranked = hall.records(move |records| {
        let folders = [paths.recordings(), paths.unfinished()];
        let mut found = Vec::new();
        for path in folders
            .iter()
            .flat_map(|folder| files::list(folder, &["rec"]))
        {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            if !records.knows_run(player, &name)?
                && store::read_header(&path).is_ok_and(|header| is_shared(&header))
            {
                found.extend(store::read_recording(&path));
            }
        }
        Ok(found)
    });
    for recording in unranked.await? {
        rank(hall, player, &recording).await?;
    }
    Ok(())
}

/// What fails here is tried again at the player's next visit.
pub async fn collect_interrupted(hall: &Hall) {
    let players = hall.records(|records| records.interrupted_players()).await;
    for player in players.unwrap_or_default() {
        let _ = collect(hall, player).await;
    }
    let _ = hall.records(|records| records.forget_visits()).await;
}
