//! The rollback library, which trades commands with the other machine and says when to step and
//! when to go back. Its socket is a mailbox, and its clock counts ticks.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fortress_rollback::network::codec;
use fortress_rollback::{
    Config, DesyncDetection, FortressError, FortressRequest, InputStatus, Message,
    NonBlockingSocket, P2PSession, PlayerHandle, ProtocolConfig, SessionBuilder, SessionState,
    SyncConfig,
};
use serde::{Deserialize, Serialize};

use crate::engine::TICKS_PER_SECOND;
use crate::netplay::Party;

/// The most steps that are ever played on a guess.
pub const WINDOW_TICKS: usize = 20;
/// From this round trip on, one's own commands wait a tick, which spares a tick of guessing.
const DISTANT_MS: u32 = 150;
const RETRY_INTERVAL: Duration = Duration::from_millis(80);
/// Whether the other machine is still there is for the room to say.
const NEVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// A machine that is ahead drops one tick in this many, which nobody sees.
const EASING_TICKS: u32 = 12;
const MOST_WAITING_MESSAGES: usize = 256;

pub enum Order {
    /// To just before this step.
    Rewind(u32),
    Step([Known; 2]),
}

/// What is known of a seat's packed command.
pub enum Known {
    Certain(u16),
    /// It has not come yet. This is the one before it.
    Last(u16),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Input {
    command: u16,
    /// The library foresees the same input again, but a tap is not guessed to repeat. This makes
    /// two taps in a row differ, so that the second is seen as a surprise.
    is_odd_tap: bool,
}

struct Terms;

impl Config for Terms {
    type Input = Input;
    /// The timeline keeps the states.
    type State = ();
    /// There is only one other.
    type Address = ();
}

#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
struct Mail {
    received: Vec<((), Message)>,
    sent: Vec<Vec<u8>>,
}

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &Message, _address: &()) {
        self.open().sent.extend(codec::encode(message));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.open().received)
    }
}

pub struct Peer {
    session: P2PSession<Terms>,
    own: PlayerHandle,
    mailbox: Mailbox,
    ticks: Arc<AtomicU32>,
    /// One's own latest input, and the step that it is for.
    given: Option<(i32, Input)>,
    certain_steps: u32,
}

impl Peer {
    pub fn new(party: &Party) -> Option<Self> {
        let (mailbox, ticks) = (Mailbox::default(), Arc::new(AtomicU32::new(0)));
        let (origin, clock) = (Instant::now(), ticks.clone());
        let elapsed = move || Duration::from_secs(clock.load(Ordering::Relaxed).into());
        let session = SessionBuilder::<Terms>::new()
            .with_max_prediction_window(WINDOW_TICKS)
            .with_desync_detection_mode(DesyncDetection::Off)
            .with_disconnect_timeout(NEVER)
            .with_sync_config(SyncConfig {
                num_sync_packets: 1,
                sync_timeout: None,
                sync_retry_interval: RETRY_INTERVAL,
                running_retry_interval: RETRY_INTERVAL,
                ..SyncConfig::default()
            })
            .with_protocol_config(ProtocolConfig {
                clock: Some(Arc::new(move || origin + elapsed() / TICKS_PER_SECOND)),
                ..ProtocolConfig::default()
            })
            .with_input_delay((party.round_trip_ms >= DISTANT_MS).into())
            .and_then(|builder| builder.add_local_player(party.own))
            .and_then(|builder| builder.add_remote_player(1 - party.own, ()))
            .and_then(|builder| builder.start_p2p_session(mailbox.clone()));
        Some(Self {
            session: session.ok()?,
            own: PlayerHandle::new(party.own),
            mailbox,
            ticks,
            given: None,
            certain_steps: 0,
        })
    }

    /// None if it is no message.
    pub fn receive(&mut self, bytes: &[u8]) -> Option<()> {
        let (message, _) = codec::decode_message(bytes).ok()?;
        let received = &mut self.mailbox.open().received;
        if received.len() < MOST_WAITING_MESSAGES {
            received.push(((), message));
        }
        Some(())
    }

    pub fn take_sent(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.mailbox.open().sent)
    }

    /// At every tick, paused or not.
    pub fn listen(&mut self) {
        self.ticks.fetch_add(1, Ordering::Relaxed);
        self.session.poll_remote_clients();
        self.session.events().for_each(drop);
    }

    /// `steer` gives one's own command, and whether it is a tap. It is asked once for each step.
    /// None if the other machine has broken the protocol.
    pub fn advance(&mut self, steer: impl FnOnce() -> (u16, bool)) -> Option<Vec<Order>> {
        let is_easing = self.session.frames_ahead() > 1
            && self
                .ticks
                .load(Ordering::Relaxed)
                .is_multiple_of(EASING_TICKS);
        if is_easing || self.session.current_state() != SessionState::Running {
            return Some(Vec::new());
        }
        let step = self.session.current_frame().as_i32();
        self.given.take_if(|(given_for, _)| *given_for != step);
        let (_, input) = *self.given.get_or_insert_with(|| {
            let (command, is_tap) = steer();
            let input = Input {
                command,
                is_odd_tap: is_tap && step % 2 == 1,
            };
            (step, input)
        });
        self.session.add_local_input(self.own, input).ok()?;
        match self.session.advance_frame() {
            Ok(requests) => {
                self.certain_steps = (self.session.confirmed_frame().as_i32() + 1) as u32;
                Some(requests.into_iter().filter_map(order_of).collect())
            }
            Err(FortressError::PredictionThreshold) => Some(Vec::new()),
            Err(_) => None,
        }
    }

    /// How many steps, from the first, have been ordered with both machines' own commands.
    pub fn certain_steps(&self) -> u32 {
        self.certain_steps
    }
}

fn order_of(request: FortressRequest<Terms>) -> Option<Order> {
    match request {
        FortressRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(()), None);
            None
        }
        FortressRequest::LoadGameState { frame, .. } => Some(Order::Rewind(frame.as_i32() as u32)),
        FortressRequest::AdvanceFrame { inputs } => {
            Some(Order::Step([0, 1].map(|seat| match inputs[seat] {
                (input, InputStatus::Confirmed) => Known::Certain(input.command),
                (input, _) => Known::Last(input.command),
            })))
        }
    }
}
