//! Who is in the hall now, and what only lasts while it runs.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{self, Receiver, Sender};

use super::folder::PlayerId;
use crate::app::hall_message::{HallReply, Live, News, People, Person, Presence, VisitId};
use crate::netplay::link::Code;

/// A process that leaves this many unread has hung, and is ended.
const MOST_UNREAD: usize = 512;
const KEY_CODE_TIME: Duration = Duration::from_secs(5 * 60);
const INVITATION_INTERVAL: Duration = Duration::from_secs(20);
const MINUTE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Register {
    visits: BTreeMap<VisitId, Visit>,
    last_visit: VisitId,
    has_changed: bool,
    connections: HashMap<IpAddr, u32>,
    key_codes: HashMap<PlayerId, (Code, Instant)>,
    submissions: Vec<(PlayerId, Instant)>,
}

struct Visit {
    person: Person,
    player: Option<PlayerId>,
    replies: Sender<HallReply>,
    watches: Option<VisitId>,
    last_invited: HashMap<VisitId, Instant>,
    /// What they were last told.
    people: People,
    news: News,
}

impl Register {
    /// Returns how many that address has, and how many there are in all.
    pub fn connect(&mut self, address: IpAddr) -> (u32, u32) {
        *self.connections.entry(address).or_default() += 1;
        (self.connections[&address], self.connections.values().sum())
    }

    pub fn disconnect(&mut self, address: IpAddr) {
        self.connections
            .entry(address)
            .and_modify(|count| *count -= 1);
        self.connections.retain(|_, count| *count > 0);
    }

    pub fn count(&self) -> usize {
        self.visits.len()
    }

    pub fn new_visit(&mut self) -> VisitId {
        self.last_visit += 1;
        self.last_visit
    }

    /// The replies end if the visitor is put out.
    pub fn enter(&mut self, person: Person, player: Option<PlayerId>) -> Receiver<HallReply> {
        let (replies, receiver) = mpsc::channel(MOST_UNREAD);
        let visit = Visit {
            person,
            player,
            replies,
            watches: None,
            last_invited: HashMap::new(),
            people: People::default(),
            news: News::default(),
        };
        let id = visit.person.visit;
        self.visits.insert(id, visit);
        self.has_changed = true;
        self.tell_one_who_is_in(id);
        receiver
    }

    pub fn leave(&mut self, id: VisitId) {
        self.watch(id, None);
        self.broadcast(id, &Live::Over);
        self.has_changed |= self.visits.remove(&id).is_some();
    }

    pub fn players(&self) -> Vec<(VisitId, Option<PlayerId>)> {
        self.visits
            .iter()
            .map(|(&id, visit)| (id, visit.player))
            .collect()
    }

    pub fn tell(&mut self, id: VisitId, reply: HallReply) {
        if self
            .visits
            .get(&id)
            .is_some_and(|visit| visit.replies.try_send(reply).is_err())
        {
            self.visits.remove(&id);
            self.has_changed = true;
        }
    }

    pub fn tell_news(&mut self, id: VisitId, news: News) {
        if let Some(visit) = self.visits.get_mut(&id).filter(|visit| visit.news != news) {
            visit.news = news.clone();
            self.tell(id, HallReply::News(news));
        }
    }

    pub fn set_presence(&mut self, id: VisitId, presence: Presence) {
        if let Some(visit) = self.visits.get_mut(&id) {
            visit.person.presence = presence;
            self.has_changed = true;
            self.tell_one_who_is_in(id);
        }
    }

    pub fn tell_who_is_in(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            for (id, _) in self.players() {
                self.tell_one_who_is_in(id);
            }
        }
    }

    /// The lobby names only one, and whoever has invited the visitor, so few changes wake it.
    fn tell_one_who_is_in(&mut self, id: VisitId) -> Option<()> {
        let visit = self.visits.get(&id)?;
        let others = self
            .visits
            .values()
            .filter(|other| other.person.visit != id);
        let mut others: Vec<&Visit> = others.collect();
        others.sort_by_key(|other| other.person.name.is_none());
        let count = others.len();
        let is_wanted = |&(place, other): &(usize, &Visit)| {
            visit.person.presence.wants_everyone
                || place == 0
                || other.last_invited.contains_key(&id)
        };
        let listed = others.into_iter().enumerate().filter(is_wanted);
        let listed = listed.map(|(_, other)| other.person.clone()).collect();
        let people = People { count, listed };
        let visit = self
            .visits
            .get_mut(&id)
            .filter(|visit| visit.people != people)?;
        visit.people = people.clone();
        self.tell(id, HallReply::People(people));
        Some(())
    }

    pub fn invite(&mut self, from: VisitId, to: VisitId) -> Option<()> {
        let is_in = self.visits.contains_key(&to);
        let visit = self.visits.get_mut(&from).filter(|_| is_in)?;
        let is_too_soon = visit
            .last_invited
            .get(&to)
            .is_some_and(|last| last.elapsed() < INVITATION_INTERVAL);
        if !is_too_soon {
            visit.last_invited.insert(to, Instant::now());
            let inviter = visit.person.clone();
            self.tell_one_who_is_in(to);
            self.tell(to, HallReply::Invited(inviter));
        }
        Some(())
    }

    fn watchers_of(&self, id: VisitId) -> Vec<VisitId> {
        let watchers = self
            .visits
            .iter()
            .filter(|(_, visit)| visit.watches == Some(id));
        watchers.map(|(&watcher, _)| watcher).collect()
    }

    pub fn watch(&mut self, watcher: VisitId, wanted: Option<VisitId>) -> Option<()> {
        let is_allowed = |id: &VisitId| {
            self.visits
                .get(id)
                .is_some_and(|visit| visit.person.allows_watching)
        };
        let watched = wanted.filter(is_allowed);
        let before = std::mem::replace(&mut self.visits.get_mut(&watcher)?.watches, watched);
        if let Some(before) = before.filter(|&before| self.watchers_of(before).is_empty()) {
            self.tell(before, HallReply::Watched(false));
        }
        match (wanted, watched) {
            (_, Some(watched)) => self.tell(watched, HallReply::Watched(true)),
            (Some(_), None) => self.tell(watcher, HallReply::Live(Live::Over)),
            (None, None) => {}
        }
        Some(())
    }

    pub fn broadcast(&mut self, from: VisitId, live: &Live) {
        for watcher in self.watchers_of(from) {
            self.tell(watcher, HallReply::Live(live.clone()));
            if let Live::Over = live {
                self.watch(watcher, None);
            }
        }
    }

    /// In every window that the player has open.
    pub fn allow_watching(&mut self, player: PlayerId, is_allowed: bool) {
        for (id, _) in self
            .players()
            .into_iter()
            .filter(|&(_, other)| other == Some(player))
        {
            self.visits
                .entry(id)
                .and_modify(|visit| visit.person.allows_watching = is_allowed);
            if !is_allowed {
                self.broadcast(id, &Live::Over);
            }
        }
        self.has_changed = true;
    }

    pub fn keep_key_code(&mut self, player: PlayerId, code: Code) {
        self.key_codes.insert(player, (code, Instant::now()));
    }

    /// Whose it is. It serves once.
    pub fn take_key_code(&mut self, typed: &Code) -> Option<PlayerId> {
        self.key_codes
            .retain(|_, (_, made)| made.elapsed() < KEY_CODE_TIME);
        let mut found = self
            .key_codes
            .extract_if(|_, (code, _)| code.reading() == typed.reading());
        found.next().map(|(player, _)| player)
    }

    /// Counts one, unless the player has had so many within a minute.
    pub fn may_submit(&mut self, player: PlayerId, most: u32) -> bool {
        self.submissions.retain(|(_, when)| when.elapsed() < MINUTE);
        let own = self
            .submissions
            .iter()
            .filter(|&&(other, _)| other == player);
        let is_allowed = own.count() < most as usize;
        self.submissions
            .extend(is_allowed.then(|| (player, Instant::now())));
        is_allowed
    }
}
