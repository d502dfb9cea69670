//! The host's part in a run: it joins each member to a place, and the referee to them all.

use serde::{Deserialize, Serialize};
use time::UtcDateTime;

use super::{GRACE_TICKS, Host, Order};
use crate::app::room::message::{HostMessage, RunKey, Start};
use crate::app::room::pick::{Choice, Pick};
use crate::app::room::talk::SafeText;
use crate::config::Config;
use crate::engine::recording::{IdAndSeed, Seed};
use crate::engine::{Seat, TICKS_PER_SECOND, random};
use crate::game::{Catalog, Contest};
use crate::netplay::link::{HOST, Peer, Secret};
use crate::netplay::{Audience, Place, PlayerMessage, Referee, SavedRun, TicketId};

/// The most of a real-time run that the host's crash can cost.
const SAVE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A history is long, so one watcher gets no more than one in this time.
const HISTORY_TICKS: u32 = TICKS_PER_SECOND / 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    key: RunKey,
    choice: Choice,
    seed: Seed,
    /// By seat.
    seats: Vec<(TicketId, SafeText)>,
    /// Those whose seats have gone to latecomers.
    unseated: Vec<TicketId>,
    is_counted: bool,
    setup: toml::Table,
}

pub struct HostedRun {
    terms: Terms,
    game: Pick,
    referee: Box<dyn Referee>,
    steps_saved: u32,
    ticks_unsaved: u32,
}

/// What one member watches.
#[derive(Default)]
pub struct Watching {
    run: Option<usize>,
    /// A run by its number, or else the best.
    wish: Option<Option<usize>>,
    ticks_to_wait: u32,
}

impl Watching {
    pub fn ask(&mut self, run: Option<usize>) {
        self.wish = Some(run);
    }

    pub fn stop(&mut self) {
        (self.run, self.wish) = (None, None);
    }

    pub fn is_on(&self) -> bool {
        self.run.is_some()
    }
}

impl HostedRun {
    pub fn open(
        terms: Terms,
        saved: &SavedRun,
        catalog: &'static Catalog,
        defaults: &Config,
    ) -> Option<Self> {
        let game = Pick::read(&terms.choice, catalog)?;
        // The referee's own record is never filed, so any id will do.
        let IdAndSeed { id, .. } = IdAndSeed::draw(UtcDateTime::UNIX_EPOCH, &mut random::seeded(0));
        let (launch, seed) = (game.with_setup(terms.setup.clone()), terms.seed.0);
        let header = launch.header(defaults, IdAndSeed { id, seed });
        let referee = game.cabinet.game.referee(&header, saved);
        Some(Self {
            referee: referee.filter(|_| saved.names.len() == terms.seats.len())?,
            terms,
            game,
            steps_saved: 0,
            ticks_unsaved: 0,
        })
    }

    pub fn save(&mut self) -> (Terms, SavedRun) {
        (self.steps_saved, self.ticks_unsaved) = (self.referee.steps(), 0);
        (self.terms.clone(), self.referee.save())
    }

    pub fn needs_saving(&self) -> bool {
        let is_due = !self.game.cabinet.real_time || self.ticks_unsaved >= SAVE_TICKS;
        is_due && self.steps_saved != self.referee.steps()
    }

    pub fn names(&self) -> Vec<SafeText> {
        self.terms
            .seats
            .iter()
            .map(|(_, name)| name.clone())
            .collect()
    }

    fn seat_of(&self, player: TicketId) -> Option<Seat> {
        self.terms
            .seats
            .iter()
            .position(|(seated, _)| *seated == player)
    }

    fn start_at(&mut self, place: Place) -> HostMessage {
        let is_hidden = self.game.seating.contest == Contest::Table;
        HostMessage::Start(Box::new(Start {
            key: self.terms.key,
            choice: self.terms.choice.clone(),
            setup: self.terms.setup.to_string(),
            seed: (!is_hidden).then_some(self.terms.seed),
            names: self.names(),
            place,
            history: self.referee.history(place),
        }))
    }
}

impl Host {
    pub(super) fn under_way(&self) -> Option<&HostedRun> {
        self.run.as_ref().filter(|run| !run.terms.is_counted)
    }

    pub(super) fn is_playing(&self, player: TicketId) -> bool {
        let run = self.under_way();
        run.is_some_and(|run| {
            run.seat_of(player)
                .is_some_and(|seat| run.referee.is_playing(seat))
        })
    }

    /// None if the game cannot be played so.
    pub fn start(&mut self, setup: toml::Table, secret: &mut Secret) -> Option<()> {
        let players = self.next_players().into_iter();
        let seats: Vec<_> = players
            .map(|member| (member.id(), member.name.clone()))
            .collect();
        let saved = SavedRun::new(seats.iter().map(|(_, name)| name.to_string()).collect());
        let terms = Terms {
            key: Seed(secret.draw().number()),
            choice: self.game.choice(),
            seed: Seed(secret.draw().number()),
            seats,
            unseated: Vec::new(),
            is_counted: false,
            setup,
        };
        let mut run = HostedRun::open(terms, &saved, self.catalog, &self.defaults)?;
        for link in &mut self.links {
            link.watching = Watching::default();
            match (link.peer, run.seat_of(link.player)) {
                (Some(peer), Some(seat)) => {
                    let start = run.start_at(Place::Seat(seat));
                    self.outgoing.push(Order::Send(peer, start));
                }
                _ => link.watching.ask(None),
            }
        }
        self.run = Some(run);
        self.needs_saving = true;
        self.tell_roster();
        Some(())
    }

    /// Puts someone who has just connected back where they were, or else among the watchers.
    pub(super) fn welcome(&mut self, player: TicketId, peer: Peer) {
        let kept = self.run.as_mut().and_then(|run| {
            let seat = run
                .seat_of(player)
                .filter(|&seat| !run.referee.is_forsaken(seat))?;
            Some((run.terms.key, run.start_at(Place::Seat(seat))))
        });
        let (key, start) = kept.unzip();
        self.send(peer, HostMessage::Welcome(key));
        self.tell_roster();
        match (start, self.link_at(peer)) {
            (Some(start), _) => self.send(peer, start),
            (None, Some(link)) => link.watching.ask(None),
            (None, None) => {}
        }
    }

    pub(super) fn hear_player(
        &mut self,
        player: TicketId,
        key: RunKey,
        message: PlayerMessage,
    ) -> Option<()> {
        let run = self.run.as_mut().filter(|run| run.terms.key == key)?;
        let heard = run.referee.hear(run.seat_of(player)?, message);
        let culprit = heard.err().map(|seat| run.terms.seats[seat].0);
        self.relay_referee();
        let peer = self.link_of(culprit?)?.peer.filter(|&peer| peer != HOST)?;
        self.expel(peer);
        Some(())
    }

    pub(super) fn vacate(&mut self, player: TicketId) {
        if let Some(run) = &mut self.run
            && let Some(seat) = run.seat_of(player)
        {
            run.referee.lose(seat);
            self.relay_referee();
        }
    }

    /// For everyone.
    pub fn stop(&mut self) {
        if let Some(run) = &mut self.run {
            run.referee.stop();
            self.relay_referee();
        }
    }

    pub(super) fn tick_run(&mut self) {
        let Some(run) = self.run.as_mut().filter(|run| !run.terms.is_counted) else {
            return;
        };
        for link in self.links.iter().filter(|link| link.peer.is_none()) {
            if let Some(seat) = run.seat_of(link.player) {
                let ticks_left = GRACE_TICKS - link.ticks_absent;
                run.referee
                    .miss(seat, ticks_left.div_ceil(TICKS_PER_SECOND));
            }
        }
        run.ticks_unsaved += 1;
        run.referee.tick();
        self.relay_referee();
        self.seat_latecomer();
        self.serve_watchers();
    }

    /// Whoever has had a seat gets no second one, which would come with fresh chips.
    fn seat_latecomer(&mut self) -> Option<()> {
        let run = self.run.as_mut()?;
        let (peer, member) = self.evening.members.iter().find_map(|member| {
            let is_late =
                run.seat_of(member.id()).is_none() && !run.terms.unseated.contains(&member.id());
            let link = self.links.iter().find(|link| link.player == member.id())?;
            let peer = link.peer.filter(|_| is_late && !member.greeting.sits_out)?;
            Some((peer, (member.id(), member.name.clone())))
        })?;
        let seat = run.referee.admit(&member.1)?;
        let seats = &mut run.terms.seats;
        let replaced = seats.splice(seat..seats.len().min(seat + 1), [member]);
        run.terms
            .unseated
            .extend(replaced.map(|(player, _)| player));
        self.link_at(peer)?.watching.stop();
        self.relay_referee();
        let start = self.run.as_mut()?.start_at(Place::Seat(seat));
        self.send(peer, start);
        Some(())
    }

    fn serve_watchers(&mut self) {
        let Some(run) = &mut self.run else { return };
        for link in &mut self.links {
            let watching = &mut link.watching;
            watching.ticks_to_wait = watching.ticks_to_wait.saturating_sub(1);
            let wish = watching.wish.take_if(|_| watching.ticks_to_wait == 0);
            let is_playing = run
                .seat_of(link.player)
                .is_some_and(|seat| run.referee.is_playing(seat));
            let Some((peer, wish)) = link.peer.zip(wish).filter(|_| !is_playing) else {
                continue;
            };
            let open = run.referee.open_runs();
            watching.run = wish
                .filter(|wish| open.contains(wish))
                .or(open.first().copied());
            watching.ticks_to_wait = HISTORY_TICKS;
            let start = watching
                .run
                .map(|number| run.start_at(Place::Watching(number)));
            self.outgoing
                .extend(start.map(|start| Order::Send(peer, start)));
        }
    }

    /// Sends what the referee has said, and counts the run if it has ended.
    fn relay_referee(&mut self) {
        let Some(run) = &mut self.run else { return };
        for (audience, message) in run.referee.take_outgoing() {
            let is_for = |player: TicketId, watching: &Watching| match audience {
                Audience::At(Place::Seat(seat)) => run.terms.seats[seat].0 == player,
                Audience::At(Place::Watching(number)) => watching.run == Some(number),
                Audience::Everyone => true,
            };
            let links = self
                .links
                .iter()
                .filter(|link| is_for(link.player, &link.watching));
            let order =
                |peer: Peer| Order::Send(peer, HostMessage::Run(run.terms.key, message.clone()));
            self.outgoing
                .extend(links.filter_map(|link| link.peer).map(order));
        }
        if let Some(verdict) = run.referee.verdict().filter(|_| !run.terms.is_counted) {
            run.terms.is_counted = true;
            let line = self.evening.close_run(run.game, &run.terms.seats, &verdict);
            self.needs_saving = true;
            self.tell_everyone(&line);
            self.tell_roster();
        }
    }
}
