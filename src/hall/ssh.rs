//! One SSH connection: who it is, and the little that it may ask for. Whatever has no method here,
//! such as a forwarded port or an agent, russh refuses.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::{PrivateKey, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Response, Session,
    VerifiedPublicKey, start_stream,
};
use russh::{Channel, ChannelId, Disconnect, Error, MethodKind, Pty, SshId};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout_at};

use super::client::Client;
use super::keys::{fingerprint, read_members};
use super::log::log;
use super::shared::{Hall, Options, seconds};
use super::{commands, visit};
use crate::text::{Language, Message, msg};

/// They describe the terminal or the language, and nothing else is passed on.
const VARIABLES: [&str; 11] = [
    "TERM",
    "COLORTERM",
    "NO_COLOR",
    "TERM_PROGRAM",
    "TERM_PROGRAM_VERSION",
    "VTE_VERSION",
    "LANG",
    "LANGUAGE",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
];
const LONGEST_VALUE: usize = 64;
/// Besides the players', for commands and for telling people why they are refused.
const SPARE_CONNECTIONS: u32 = 100;
/// For the last words to arrive, and the client to hang up.
const PARTING_TIME: Duration = Duration::from_secs(3);
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(30);

pub fn config(key: PrivateKey, options: &Options) -> Config {
    // A client that is let in by `none` never shows its key, so guests come in with no prompt.
    let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    let mut config = Config::default();
    config.server_id = SshId::Standard("SSH-2.0-oraksil".into());
    config.methods = methods[..if options.members.is_some() { 1 } else { 2 }].into();
    config.keys = vec![key];
    // There is no password to guess.
    config.auth_rejection_time = Duration::ZERO;
    config.window_size = 256 << 10;
    config.inactivity_timeout = Some(4 * KEEPALIVE_INTERVAL);
    config.keepalive_interval = Some(KEEPALIVE_INTERVAL);
    config
}

/// The client's language is not known yet.
fn in_both_languages(message: &Message) -> String {
    [Language::English, Language::Korean]
        .map(|language| language.say(message) + "\r\n")
        .concat()
}

pub async fn connect(hall: Arc<Hall>, config: Arc<Config>, stream: TcpStream, address: IpAddr) {
    let (limits, mut closing) = (hall.options.limits, hall.closing());
    let (from_there, in_all) = hall.people().connect(address);
    let most = limits.connections_an_address.get();
    let refusal = (from_there > most).then(|| msg!(serve.too_many_connections, most = most));
    if refusal.is_some() {
        log(
            "refused",
            &[("address", &address), ("limit", &"connections_an_address")],
        );
    }
    let login_time = refusal
        .as_ref()
        .map_or(seconds(limits.login_time), |_| PARTING_TIME);
    let deadline = Instant::now() + login_time;
    let (started, work) = oneshot::channel::<JoinHandle<()>>();
    let connection = Connection {
        hall: hall.clone(),
        address,
        refusal,
        key: None,
        channel: None,
        variables: BTreeMap::from([("LANG".into(), "C.UTF-8".into())]),
        size: None,
        started: Some(started),
    };
    let serve = async {
        stream.set_nodelay(true).ok()?;
        let greeted = timeout_at(deadline, start_stream(config, stream, connection));
        let (handle, session) = greeted.await.ok()?.ok()?;
        let until_done = async {
            if let Ok(Ok(work)) = timeout_at(deadline, work).await {
                let _ = work.await;
            } else {
                let why = Language::English.say(&msg!(
                    serve.too_slow_to_log_in,
                    seconds = login_time.as_secs()
                ));
                let _ = timeout_at(
                    deadline + PARTING_TIME,
                    handle.disconnect(Disconnect::ByApplication, why, "en".into()),
                )
                .await;
            }
            sleep(PARTING_TIME).await;
        };
        tokio::select! {
            _ = session => Some(()),
            () = until_done => None,
        }
    };
    if in_all <= limits.most_players.get() + SPARE_CONNECTIONS && from_there <= 2 * most + 4 {
        tokio::select! {
            _ = serve => {}
            () = async { closing.begun().await; sleep(2 * PARTING_TIME).await } => {}
        }
    }
    hall.people().disconnect(address);
}

struct Connection {
    hall: Arc<Hall>,
    address: IpAddr,
    refusal: Option<Message>,
    key: Option<String>,
    /// Until it has asked for the arcade or a command.
    channel: Option<Channel<Msg>>,
    variables: BTreeMap<String, String>,
    size: Option<(u32, u32)>,
    /// None once it has: a connection gets one.
    started: Option<oneshot::Sender<JoinHandle<()>>>,
}

impl Connection {
    /// The members are read each time, so that the file can be edited while the hall runs.
    fn admits(&self, key: Option<&PublicKey>) -> Result<Auth, Error> {
        if self.refusal.is_some() {
            return Ok(Auth::reject());
        }
        let Some(path) = &self.hall.options.members else {
            return Ok(Auth::Accept);
        };
        let members = read_members(path).unwrap_or_else(|problem| {
            log(
                "members-unread",
                &[("cause", &Language::English.say(&problem))],
            );
            Vec::new()
        });
        let key = key.map(fingerprint).unwrap_or_default();
        if members.contains(&key) {
            return Ok(Auth::Accept);
        }
        log("not-a-member", &[("address", &self.address), ("key", &key)]);
        Ok(Auth::Reject {
            proceed_with_methods: Some([MethodKind::PublicKey][..].into()),
            partial_success: false,
        })
    }

    /// Returns whether it is one that is passed on.
    fn set(&mut self, name: &str, value: &str) -> bool {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_.:@+-".contains(&byte);
        let is_allowed = VARIABLES.contains(&name)
            && value.len() <= LONGEST_VALUE
            && value.bytes().all(is_plain);
        if is_allowed && !value.is_empty() {
            self.variables.insert(name.to_owned(), value.to_owned());
        }
        is_allowed
    }

    /// The arcade, or else a command.
    fn start(
        &mut self,
        id: ChannelId,
        command: Option<String>,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some((channel, started)) = self.channel.take().zip(self.started.take()) else {
            return session.channel_failure(id);
        };
        let (input, output) = channel.split();
        let mut client = Client {
            input,
            output,
            session: session.handle(),
            key: self.key.clone(),
            variables: self.variables.clone(),
            size: self.size,
        };
        let (hall, closing) = (self.hall.clone(), self.hall.closing());
        let visit = hall.people().new_visit();
        log(
            "connected",
            &[
                ("visit", &visit),
                ("address", &self.address),
                ("key", &self.key.as_deref().unwrap_or_default()),
            ],
        );
        let _ = started.send(tokio::spawn(async move {
            let result = match command {
                Some(command) => {
                    let mut closing = closing.clone();
                    tokio::select! {
                        result = commands::run(&hall, &mut client, &command) => result,
                        () = closing.begun() => Err(msg!(serve.closing)),
                    }
                }
                None => visit::receive(&hall, &mut client, visit)
                    .await
                    .map(|()| String::new()),
            };
            client.part(result).await;
            drop(closing);
        }));
        session.channel_success(id)
    }
}

impl Handler for Connection {
    type Error = Error;

    async fn authentication_banner(&mut self) -> Result<Option<String>, Error> {
        Ok(self.refusal.as_ref().map(in_both_languages))
    }

    /// An offer proves nothing.
    async fn auth_publickey_offered(
        &mut self,
        _user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        self.admits(Some(offer.public_key))
    }

    async fn auth_publickey(
        &mut self,
        _user: &str,
        proved: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let auth = self.admits(Some(proved.public_key))?;
        self.key = (auth == Auth::Accept).then(|| fingerprint(proved.public_key));
        Ok(auth)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _user: &str,
        _submethods: &str,
        _response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.admits(None)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _session: &mut Session,
    ) -> Result<(), Error> {
        if self.channel.is_none() && self.started.is_some() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _width: u32,
        _height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set("TERM", term);
        self.size = Some((columns, rows));
        session.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        match self.set(name, value) {
            true => session.channel_success(id),
            false => session.channel_failure(id),
        }
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.start(id, None, session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.start(
            id,
            Some(String::from_utf8_lossy(command).into_owned()),
            session,
        )
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _is_single: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }
}
