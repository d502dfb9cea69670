//! The arcade over SSH. Each visitor is a process of this program in a pseudo-terminal, with a folder
//! of their own, so a crash takes nobody else with it. The hall carries their keys and frames, and
//! keeps what they share: names, boards, and who is in.

mod boards;
mod client;
mod commands;
mod flow;
mod folder;
mod keys;
mod log;
mod operator;
mod people;
mod ranking;
mod records;
mod requests;
mod shared;
mod ssh;
mod submission;
mod visit;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::HashAlg;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

pub use self::folder::{COMPLAINTS, Folder};
pub use self::keys::read_members;
use self::log::log;
pub use self::operator::Operator;
use self::shared::Hall;
pub use self::shared::Options;
use crate::text::{Message, msg, tr};

/// Changes to who is in, and to the boards, are told in batches.
const NEWS_INTERVAL: Duration = Duration::from_millis(500);
/// After a failure to accept, such as too many open files.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Until it is told to stop, and every visitor's run has been saved.
pub fn serve(options: Options) -> Result<(), Message> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.map_err(failure)?.block_on(run(options))
}

fn failure(cause: impl std::error::Error) -> Message {
    msg!(serve.cannot_start, cause = cause.to_string())
}

async fn run(options: Options) -> Result<(), Message> {
    allow_many_files();
    let _lock = options.folder.claim()?;
    let key = keys::host_key(&options.folder)?;
    let listener = TcpListener::bind(options.address).await;
    let listener = listener.map_err(|cause| {
        msg!(
            serve.cannot_listen,
            address = options.address,
            cause = cause
        )
    })?;
    let [terminate, interrupt, hang_up] = [
        SignalKind::terminate(),
        SignalKind::interrupt(),
        SignalKind::hangup(),
    ]
    .map(|kind| signal(kind).map_err(failure));
    let (mut terminate, mut interrupt, mut hang_up) = (terminate?, interrupt?, hang_up?);
    let hall = Arc::new(Hall::open(options)?);
    ranking::collect_interrupted(&hall).await;
    announce(
        &listener,
        &key.fingerprint(HashAlg::Sha256).to_string(),
        &hall.options,
    )
    .map_err(failure)?;

    let config = Arc::new(ssh::config(key, &hall.options));
    let news = tokio::spawn(spread_news(hall.clone()));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
            _ = hang_up.recv() => break,
        };
        match accepted {
            Ok((stream, from)) => drop(tokio::spawn(ssh::connect(
                hall.clone(),
                config.clone(),
                stream,
                from.ip().to_canonical(),
            ))),
            Err(error) => {
                log("cannot-accept", &[("cause", &error)]);
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
    drop(listener);
    log("closing", &[]);
    hall.close().await;
    news.abort();
    Ok(())
}

/// Each visitor takes several, and the usual limit is a thousand.
fn allow_many_files() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum.or(limit.current);
    let _ = setrlimit(Resource::Nofile, limit);
}

fn announce(listener: &TcpListener, fingerprint: &str, options: &Options) -> std::io::Result<()> {
    let (address, language) = (listener.local_addr()?, options.language);
    let (ip, port) = (address.ip(), address.port());
    let way_in = match ip {
        _ if ip.is_loopback() => msg!(serve.on_loopback, address = ip, port = port),
        _ if ip.is_unspecified() => msg!(serve.open, address = "HOST", port = port),
        _ => msg!(serve.open, address = ip, port = port),
    };
    let files = options.folder.path().display();
    let about = tr!(
        language,
        serve.about,
        fingerprint = fingerprint,
        folder = files
    );
    writeln!(std::io::stdout(), "{}\n{about}", language.say(&way_in))
}

async fn spread_news(hall: Arc<Hall>) {
    loop {
        tokio::time::sleep(NEWS_INTERVAL).await;
        hall.people().tell_who_is_in();
        requests::follow_records(&hall).await;
    }
}
