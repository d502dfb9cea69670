//! Sound through PulseAudio's protocol, which PipeWire serves too. It needs no system library.

use std::io::Read;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CorkStreamParams,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat,
    SampleSpec, SetClientNameReply,
};

use super::Order;
use super::mixer::Mixer;
use crate::text::{Message, msg};

const RATE: u32 = 48_000;
const BYTES_A_MILLISECOND: u32 = RATE / 1000 * 2;
const BUFFER_BYTES: u32 = 30 * BYTES_A_MILLISECOND;
/// More than any message or request that makes sense.
const MOST_BYTES: u32 = 1 << 20;
/// A sleeping sink can take two seconds to wake.
const PATIENCE: Duration = Duration::from_secs(5);

struct Server {
    socket: UnixStream,
    version: u16,
    channel: u32,
    mixer: Mixer,
}

/// Plays what is ordered, until the sender goes.
pub fn serve(orders: &Receiver<Order>) -> Result<(), Message> {
    let socket = socket_paths()
        .into_iter()
        .find_map(|path| UnixStream::connect(path).ok());
    let socket = socket.ok_or_else(|| msg!(sound.no_server))?;
    let mut server = Server::greet(socket).map_err(|cause| msg!(sound.refused, cause = cause))?;
    server.play(orders).map_err(|_| msg!(sound.gone))
}

/// Only this machine's sockets: a server on the network is passed over.
fn socket_paths() -> Vec<PathBuf> {
    if let Some(servers) = std::env::var("PULSE_SERVER")
        .ok()
        .filter(|list| !list.is_empty())
    {
        let paths = servers
            .split_whitespace()
            .map(|server| PathBuf::from(server.trim_start_matches("unix:")));
        return paths.filter(|path| path.is_absolute()).collect();
    }
    let places = [
        ("PULSE_RUNTIME_PATH", "native"),
        ("XDG_RUNTIME_DIR", "pulse/native"),
    ];
    let path = |(variable, name): (&str, &str)| {
        Some(PathBuf::from(std::env::var_os(variable)?).join(name))
    };
    places.into_iter().filter_map(path).collect()
}

impl Server {
    fn greet(socket: UnixStream) -> Result<Self, ProtocolError> {
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket,
            version: protocol::MAX_VERSION,
            channel: 0,
            mixer: Mixer::new(RATE),
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let accepted: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that trusts this user still wants one of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(accepted.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"oraksil");
        props.set(Prop::MediaName, c"oraksil");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props.clone()))?;
        let stream: CreatePlaybackStreamReply =
            server.ask(&Command::CreatePlaybackStream(stream(props)))?;
        server.channel = stream.channel;
        server.write_samples(stream.requested_bytes)?;
        Ok(server)
    }

    fn play(&mut self, orders: &Receiver<Order>) -> Result<(), ProtocolError> {
        loop {
            let bytes = self.next_request()?;
            loop {
                match orders.try_recv() {
                    Ok(order) => self.mixer.start(order),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return Ok(()),
                }
            }
            if self.mixer.is_resting() {
                self.cork(true)?;
                let Ok(order) = orders.recv() else {
                    return Ok(());
                };
                self.mixer.start(order);
                self.cork(false)?;
            }
            self.write_samples(bytes)?;
        }
    }

    /// How many bytes the server wants next.
    fn next_request(&mut self) -> Result<u32, ProtocolError> {
        loop {
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message: Vec<u8> = vec![0; length.min(MOST_BYTES) as usize];
            self.socket.read_exact(&mut message)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(ProtocolError::Invalid("the stream was ended".to_owned()));
                }
                _ => {}
            }
        }
    }

    fn write_samples(&mut self, bytes: u32) -> Result<(), ProtocolError> {
        let samples = (0..bytes.min(MOST_BYTES) / 2)
            .map(|_| (self.mixer.sample() * f32::from(i16::MAX)) as i16);
        let block: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
        // The server takes an empty block for a broken client.
        if block.is_empty() {
            return Ok(());
        }
        protocol::write_memblock(&mut self.socket, self.channel, &block, 0)
    }

    fn cork(&mut self, cork: bool) -> Result<(), ProtocolError> {
        let channel = self.channel;
        self.send(&Command::CorkPlaybackStream(CorkStreamParams {
            channel,
            cork,
        }))
    }

    fn send(&mut self, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(&mut self.socket, 0, command, self.version)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, ProtocolError> {
        self.send(command)?;
        // A byte at a time, so that nothing after the reply is read ahead and lost.
        let mut reader = std::io::BufReader::with_capacity(1, &self.socket);
        Ok(protocol::read_reply_message(&mut reader, self.version)?.1)
    }
}

fn stream(props: Props) -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: BUFFER_BYTES,
            minimum_request_length: BUFFER_BYTES / 4,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..StreamFlags::default()
        },
        props,
        ..PlaybackStreamParams::default()
    }
}
