//! A visitor's process, and the carrying of its keys, its frames and its requests.

use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use pty_process::{Command, OwnedReadPty, OwnedWritePty, Pts, Size};
use russh::server::{Handle, Msg};
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use strum::IntoStaticStr;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::UnixStream;
use tokio::net::unix::{OwnedReadHalf, OwnedWriteHalf};
use tokio::process::Child;
use tokio::sync::mpsc::Receiver;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{sleep, timeout_at};

use crate::app::hall_message::{HallReply, VisitId, Visitor};
use crate::hall::client::Client;
use crate::hall::flow::Flow;
use crate::hall::folder::{files_in, furnish};
use crate::hall::log::log;
use crate::hall::requests::{self, Caller};
use crate::hall::shared::{Hall, seconds};

/// Longer than a process takes to give up on its terminal and its disk.
pub const PATIENCE: Duration = Duration::from_secs(12);
const WEIGHING_INTERVAL: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// The process has ended by itself.
    Quit,
    Claimed,
    Dropped,
    Idle,
    PutOut,
    Closing,
}

/// Until it has ended. Closing its socket is what asks it to save and go.
pub async fn run(
    hall: &Hall,
    client: &mut Client,
    caller: &Caller,
    visitor: Visitor,
    replies: Receiver<HallReply>,
    folder: &Path,
) -> io::Result<(Ending, ExitStatus)> {
    let (terminal, far_end) = pty_process::open().map_err(io::Error::other)?;
    let (mut screen, mut keyboard) = terminal.into_split();
    resize(
        &keyboard,
        client.size.unwrap_or_default(),
        hall,
        caller.visit,
    );
    let (mut child, socket) = spawn(hall, client, far_end, folder)?;
    let (asking, answering) = socket.into_split();
    let Client {
        input,
        output,
        session,
        size,
        ..
    } = client;
    let mut closing = hall.closing();

    let mut frames = Box::pin(carry_frames(
        &mut screen,
        output,
        session,
        hall,
        caller.visit,
    ));
    let mut has_frames = true;
    let ending = tokio::select! {
        () = &mut frames => {
            has_frames = false;
            Ending::Quit
        }
        ending = carry_keys(input, &mut keyboard, size, hall, caller.visit) => ending,
        ending = serve_requests(asking, hall, caller) => ending,
        ending = carry_replies(HallReply::Welcome(visitor), replies, answering) => ending,
        ending = weigh(folder, hall, caller.visit) => ending,
        () = closing.begun() => Ending::Closing,
    };
    let deadline = (Instant::now() + PATIENCE).into();
    if has_frames && ending != Ending::Dropped {
        let _ = timeout_at(deadline, &mut frames).await;
    }
    drop(frames);
    drop((screen, keyboard));
    if timeout_at(deadline, child.wait()).await.is_err() {
        child.kill().await?;
    }
    Ok((ending, child.wait().await?))
}

fn spawn(
    hall: &Hall,
    client: &Client,
    terminal: Pts,
    folder: &Path,
) -> io::Result<(Child, UnixStream)> {
    let paths = furnish(folder)?;
    let (own, theirs) = std::os::unix::net::UnixStream::pair()?;
    own.set_nonblocking(true)?;
    let command = Command::new(&hall.program)
        .args(["serve", "--visit", "--data-dir"])
        .args([
            paths.data.as_os_str(),
            "--config".as_ref(),
            paths.config.as_os_str(),
        ])
        .env_clear()
        // Everyone's day is the hall's.
        .envs(std::env::var_os("TZ").map(|zone| ("TZ", zone)))
        .envs(&client.variables)
        .current_dir(folder)
        .stderr(OwnedFd::from(theirs));
    Ok((
        command.spawn(terminal).map_err(io::Error::other)?,
        UnixStream::from_std(own)?,
    ))
}

fn resize(terminal: &OwnedWritePty, (columns, rows): (u32, u32), hall: &Hall, visit: VisitId) {
    let limits = hall.options.limits;
    let (most_columns, most_rows) = (limits.most_columns.get(), limits.most_rows.get());
    if columns > most_columns || rows > most_rows {
        hall.people()
            .tell(visit, HallReply::WindowTooLarge(most_columns, most_rows));
    }
    let _ = terminal.resize(Size::new(
        rows.min(most_rows) as u16,
        columns.min(most_columns) as u16,
    ));
}

/// Until the process has let go of its terminal.
async fn carry_frames(
    screen: &mut OwnedReadPty,
    output: &ChannelWriteHalf<Msg>,
    session: &Handle,
    hall: &Hall,
    visit: VisitId,
) {
    let (mut flow, mut questions, mut is_held) = (Flow::default(), JoinSet::new(), false);
    let mut bytes = vec![0; 16 << 10];
    loop {
        tokio::select! {
            read = screen.read(&mut bytes) => {
                let Ok(length @ 1..) = read else { break };
                let _ = output.data_bytes(bytes[..length].to_vec()).await;
                if let Some(question) = flow.send(length, Instant::now()) {
                    let session = session.clone();
                    questions.spawn(async move {
                        ping(&session).await;
                        question
                    });
                }
            }
            Some(Ok(question)) = questions.join_next() => flow.hear(question, Instant::now()),
        }
        if std::mem::replace(&mut is_held, flow.is_full()) != is_held {
            hall.people().tell(visit, HallReply::Hold(is_held));
        }
    }
}

/// russh can ping only from within a handler. Every client answers this request, with a no.
async fn ping(session: &Handle) {
    let _ = session.cancel_forward_tcpip(String::new(), 0).await;
}

async fn carry_keys(
    input: &mut ChannelReadHalf,
    keyboard: &mut OwnedWritePty,
    size: &mut Option<(u32, u32)>,
    hall: &Hall,
    visit: VisitId,
) -> Ending {
    let (idle_time, mut last_key) = (seconds(hall.options.limits.idle_time), Instant::now());
    loop {
        let carried = timeout_at((last_key + idle_time).into(), async {
            match input.wait().await {
                Some(ChannelMsg::Data { data }) => {
                    last_key = Instant::now();
                    let _ = keyboard.write_all(&data).await;
                }
                Some(ChannelMsg::WindowChange {
                    col_width,
                    row_height,
                    ..
                }) => resize(keyboard, *size.insert((col_width, row_height)), hall, visit),
                Some(ChannelMsg::Close) | None => return Some(Ending::Dropped),
                Some(_) => {}
            }
            None
        });
        if let Some(ending) = carried.await.unwrap_or(Some(Ending::Idle)) {
            return ending;
        }
    }
}

async fn serve_requests(socket: OwnedReadHalf, hall: &Hall, caller: &Caller) -> Ending {
    let _ = requests::tell_news(hall, vec![(caller.visit, caller.player)]).await;
    let mut lines = BufReader::new(socket).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        let Ok(request) = serde_json::from_str(&line) else {
            log("complaint", &[("visit", &caller.visit), ("text", &line)]);
            continue;
        };
        match requests::answer(hall, caller, request).await {
            Ok(Some(HallReply::Claimed)) => return Ending::Claimed,
            Ok(Some(reply)) => hall.people().tell(caller.visit, reply),
            Ok(None) => {}
            Err(_) => hall.people().tell(caller.visit, HallReply::Trouble),
        }
    }
    Ending::Quit
}

async fn carry_replies(
    first: HallReply,
    mut replies: Receiver<HallReply>,
    mut socket: OwnedWriteHalf,
) -> Ending {
    let mut next = Some(first);
    while let Some(reply) = next {
        let line = serde_json::to_string(&reply).expect("a reply is plain data") + "\n";
        if socket.write_all(line.as_bytes()).await.is_err() {
            return Ending::Quit;
        }
        next = replies.recv().await;
    }
    Ending::PutOut
}

/// Tells the process whenever its folder passes the limit, either way.
async fn weigh(folder: &Path, hall: &Hall, visit: VisitId) -> Ending {
    let (limit, mut was_full) = (hall.options.limits.megabytes_a_player.get(), false);
    loop {
        let folder = folder.to_owned();
        let bytes = spawn_blocking(move || {
            files_in(&folder)
                .iter()
                .map(|(_, length)| length)
                .sum::<u64>()
        });
        let is_full = bytes
            .await
            .is_ok_and(|bytes| bytes > u64::from(limit) * 1_000_000);
        if std::mem::replace(&mut was_full, is_full) != is_full {
            hall.people()
                .tell(visit, HallReply::FolderFull(is_full.then_some(limit)));
        }
        sleep(WEIGHING_INTERVAL).await;
    }
}
