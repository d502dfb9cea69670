//! What a host's machine does for its room: it lets people in, keeps their places while they are
//! away, and tells everyone how things stand. Its own player is one more guest, as `HOST`.

mod run;

use serde::{Deserialize, Serialize};

use self::run::{HostedRun, Terms};
use super::evening::{Evening, Member};
use super::message::{
    self, Activity, Greeting, GuestMessage, HostMessage, Person, Refusal, Roster,
};
use super::pick::{Choice, Pick};
use super::talk::{Allowance, Line, SafeText};
use crate::config::Config;
use crate::engine::TICKS_PER_SECOND;
use crate::game::Catalog;
use crate::netplay::link::{GRACE, HOST, Peer};
use crate::netplay::{SavedRun, TicketId};

const GRACE_TICKS: u32 = GRACE.as_secs() as u32 * TICKS_PER_SECOND;

pub struct Host {
    catalog: &'static Catalog,
    defaults: Config,
    evening: Evening,
    pub game: Pick,
    /// One for each member.
    links: Vec<Link>,
    /// The latest, which may have ended.
    run: Option<HostedRun>,
    outgoing: Vec<Order>,
    needs_saving: bool,
}

pub enum Order {
    Send(Peer, HostMessage),
    Dismiss(Peer),
}

/// What does not outlast the host's process.
struct Link {
    player: TicketId,
    /// None while they are absent.
    peer: Option<Peer>,
    ticks_absent: u32,
    allowance: Allowance,
    watching: run::Watching,
    roster: Option<Roster>,
}

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    edition: String,
    evening: Evening,
    choice: Choice,
    terms: Option<Terms>,
    run: Option<SavedRun>,
}

impl Link {
    fn new(player: TicketId, peer: Option<Peer>) -> Self {
        Self {
            player,
            peer,
            ticks_absent: 0,
            allowance: Allowance::default(),
            watching: run::Watching::default(),
            roster: None,
        }
    }
}

impl Host {
    pub fn new(game: Pick, catalog: &'static Catalog, defaults: &Config) -> Self {
        Self {
            catalog,
            defaults: defaults.clone(),
            evening: Evening::default(),
            game,
            links: Vec::new(),
            run: None,
            outgoing: Vec::new(),
            needs_saving: false,
        }
    }

    /// After a crash. Everyone is absent, and has the whole grace.
    pub fn restore(
        saved: toml::Table,
        catalog: &'static Catalog,
        defaults: &Config,
    ) -> Option<Self> {
        let saved: SavedRoom = saved.try_into().ok()?;
        let game = Pick::read(&saved.choice, catalog);
        let game = game.filter(|_| saved.edition == message::edition(catalog))?;
        let members = saved.evening.members.iter();
        let run = saved.terms.zip(saved.run);
        Some(Self {
            links: members.map(|member| Link::new(member.id(), None)).collect(),
            run: run.and_then(|(terms, run)| HostedRun::open(terms, &run, catalog, defaults)),
            evening: saved.evening,
            ..Self::new(game, catalog, defaults)
        })
    }

    pub fn save(&mut self) -> Option<toml::Table> {
        self.needs_saving = false;
        let (terms, run) = self.run.as_mut().map(HostedRun::save).unzip();
        let saved = SavedRoom {
            edition: message::edition(self.catalog),
            evening: self.evening.clone(),
            choice: self.game.choice(),
            terms,
            run,
        };
        toml::Table::try_from(saved).ok()
    }

    pub fn needs_saving(&self) -> bool {
        self.needs_saving || self.run.as_ref().is_some_and(HostedRun::needs_saving)
    }

    fn link_at(&mut self, peer: Peer) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.peer == Some(peer))
    }

    fn link_of(&self, player: TicketId) -> Option<&Link> {
        self.links.iter().find(|link| link.player == player)
    }

    /// None is a message that could not be read.
    pub fn hear(&mut self, peer: Peer, message: Option<GuestMessage>) {
        match (message, self.link_at(peer)) {
            (Some(GuestMessage::Hello(greeting)), None) => self.let_in(peer, greeting),
            (Some(GuestMessage::Hello(greeting)), Some(link)) if greeting.player == link.player => {
                let _ = self.evening.greet(greeting, self.catalog);
                self.needs_saving = true;
            }
            (Some(GuestMessage::Say(text)), Some(_)) => {
                self.pass_on(peer, |name| Line::Said(name, text))
            }
            (Some(GuestMessage::Cheer(cheer)), Some(_)) => {
                self.pass_on(peer, |name| Line::Cheered(name, cheer))
            }
            (Some(GuestMessage::Watch(run)), Some(link)) => link.watching.ask(run),
            (Some(GuestMessage::StopWatching), Some(link)) => link.watching.stop(),
            (Some(GuestMessage::Run(key, message)), Some(link)) => {
                let player = link.player;
                self.hear_player(player, key, message);
                return;
            }
            _ => self.expel(peer),
        }
        self.tell_roster();
    }

    fn let_in(&mut self, peer: Peer, greeting: Greeting) {
        let player = greeting.player;
        let old_peer = self.link_of(player).and_then(|link| link.peer);
        let greeted = match greeting.edition == message::edition(self.catalog) {
            true if old_peer == Some(HOST) => Err(Refusal::Replaced),
            true => self.evening.greet(greeting, self.catalog),
            false => Err(Refusal::OtherVersion),
        };
        let is_new = match greeted {
            Ok(is_new) => is_new,
            Err(refusal) => return self.refuse(peer, refusal),
        };
        if let Some(old_peer) = old_peer {
            self.refuse(old_peer, Refusal::Replaced);
        }
        self.links.retain(|link| link.player != player);
        self.links.push(Link::new(player, Some(peer)));
        self.needs_saving = true;
        self.welcome(player, peer);
        if let Some(member) = self
            .evening
            .member(player)
            .filter(|_| is_new && peer != HOST)
        {
            self.tell_everyone(&Line::Came(member.name.clone()));
        }
    }

    fn refuse(&mut self, peer: Peer, refusal: Refusal) {
        self.send(peer, HostMessage::Refused(refusal));
        self.outgoing.push(Order::Dismiss(peer));
    }

    fn pass_on(&mut self, peer: Peer, line: impl FnOnce(SafeText) -> Line) {
        let speaker = self.link_at(peer);
        let speaker =
            speaker.and_then(|link| link.allowance.spend_leniently().then_some(link.player));
        if let Some(member) = speaker.and_then(|player| self.evening.member(player)) {
            self.tell_everyone(&line(member.name.clone()));
        }
    }

    fn expel(&mut self, peer: Peer) {
        self.outgoing.push(Order::Dismiss(peer));
        self.lose(peer);
    }

    /// They have fallen silent, and their place is kept.
    pub fn miss(&mut self, peer: Peer) {
        if let Some(link) = self.link_at(peer) {
            *link = Link::new(link.player, None);
            self.tell_roster();
        }
    }

    /// They have said goodbye.
    pub fn lose(&mut self, peer: Peer) {
        if let Some(player) = self.link_at(peer).map(|link| link.player) {
            self.part_with(player, Line::Left);
        }
    }

    /// They may not come back.
    pub fn remove(&mut self, name: &SafeText) {
        let mut members = self.evening.members.iter();
        let Some(player) = members.find(|member| member.name == *name).map(Member::id) else {
            return;
        };
        if let Some(peer) = self.link_of(player).and_then(|link| link.peer) {
            self.refuse(peer, Refusal::Removed);
        }
        self.evening.bar(player);
        self.part_with(player, Line::Removed);
    }

    fn part_with(&mut self, player: TicketId, line: fn(SafeText) -> Line) {
        self.links.retain(|link| link.player != player);
        if let Some(name) = self.evening.part_with(player) {
            self.tell_everyone(&line(name));
        }
        self.vacate(player);
        self.needs_saving = true;
        self.tell_roster();
    }

    pub fn choose(&mut self, game: Pick) {
        self.game = game;
        self.needs_saving = true;
        self.tell_roster();
    }

    pub fn needs_ticks(&self) -> bool {
        let is_waiting = |link: &Link| link.peer.is_none() || !link.allowance.is_whole();
        self.under_way().is_some() || self.links.iter().any(is_waiting)
    }

    pub fn tick(&mut self) {
        let mut overdue = Vec::new();
        for link in &mut self.links {
            link.allowance.tick();
            link.ticks_absent += u32::from(link.peer.is_none());
            overdue.extend((link.ticks_absent > GRACE_TICKS).then_some(link.player));
        }
        for player in overdue {
            self.part_with(player, Line::Left);
        }
        self.tick_run();
        self.tell_roster();
    }

    /// Those who have a seat if the chosen game starts now.
    fn next_players(&self) -> Vec<&Member> {
        let is_there = |member: &Member| {
            self.link_of(member.id())
                .is_some_and(|link| link.peer.is_some())
        };
        let members = self.evening.members.iter();
        let willing = members.filter(|member| is_there(member) && !member.greeting.sits_out);
        willing.take(self.game.seating.most_players).collect()
    }

    fn activity(&self, member: &Member) -> Activity {
        match self.link_of(member.id()) {
            Some(Link { peer: None, .. }) | None => Activity::Absent,
            _ if self.is_playing(member.id()) => Activity::Playing,
            _ if member.greeting.sits_out => Activity::SittingOut,
            Some(link) if link.watching.is_on() && self.under_way().is_some() => Activity::Watching,
            _ if member.greeting.is_ready => Activity::Ready,
            _ => Activity::AtResults,
        }
    }

    /// Only to those for whom it has changed.
    fn tell_roster(&mut self) {
        let next = self.next_players();
        let person = |member: &Member| Person {
            name: member.name.clone(),
            is_host: member.number == 1,
            activity: self.activity(member),
            is_next: next.iter().any(|next| next.id() == member.id()),
            record: member.record(self.game),
            wins: member.all_wins(),
        };
        let mut roster = Roster {
            people: self.evening.members.iter().map(person).collect(),
            own: 0,
            choice: self.game.choice(),
            players: self.under_way().map_or(Vec::new(), HostedRun::names),
        };
        for link in &mut self.links {
            let mut members = self.evening.members.iter();
            roster.own = members
                .position(|member| member.id() == link.player)
                .unwrap_or(0);
            if let Some(peer) = link.peer.filter(|_| link.roster.as_ref() != Some(&roster)) {
                link.roster = Some(roster.clone());
                self.outgoing
                    .push(Order::Send(peer, HostMessage::Roster(roster.clone())));
            }
        }
    }

    fn tell_everyone(&mut self, line: &Line) {
        let peers = self.links.iter().filter_map(|link| link.peer);
        let orders = peers.map(|peer| Order::Send(peer, HostMessage::Line(line.clone())));
        self.outgoing.extend(orders);
    }

    fn send(&mut self, peer: Peer, message: HostMessage) {
        self.outgoing.push(Order::Send(peer, message));
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.outgoing)
    }
}
