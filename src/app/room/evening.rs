//! Who is in a room, whose turn it is, and what each has won.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::message::{Greeting, Refusal, fit_name};
use super::pick::Pick;
use super::talk::{Line, SafeText};
use crate::config::by_number;
use crate::engine::{Seat, Standing};
use crate::game::{Catalog, Contest};
use crate::netplay::link::MOST_PEOPLE;
use crate::netplay::{TicketId, Verdict};

/// Of those who have left.
const MOST_REMEMBERED: usize = 64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Evening {
    /// In the order of their turns.
    pub members: Vec<Member>,
    /// They find their wins again if they come back.
    former: Vec<Member>,
    removed: Vec<TicketId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub greeting: Greeting,
    /// The lowest that was free when they came. The host's is 1.
    pub number: usize,
    /// The one that they asked for, unless that is taken or unfit.
    pub name: SafeText,
    /// Both by game.
    wins: BTreeMap<String, i64>,
    best_scores: BTreeMap<String, i64>,
}

impl Member {
    pub fn id(&self) -> TicketId {
        self.greeting.player
    }

    pub fn record(&self, game: Pick) -> i64 {
        let records = match game.seating.contest {
            Contest::Team => &self.best_scores,
            _ => &self.wins,
        };
        records.get(game.cabinet.id).copied().unwrap_or(0)
    }

    pub fn all_wins(&self) -> i64 {
        self.wins.values().sum()
    }
}

impl Evening {
    pub fn member(&self, id: TicketId) -> Option<&Member> {
        self.members.iter().find(|member| member.id() == id)
    }

    fn place_of(&self, id: TicketId) -> Option<usize> {
        self.members.iter().position(|member| member.id() == id)
    }

    /// Returns whether they have only now come in.
    pub fn greet(
        &mut self,
        greeting: Greeting,
        catalog: &'static Catalog,
    ) -> Result<bool, Refusal> {
        let id = greeting.player;
        if let Some(place) = self.place_of(id) {
            let name = self.name_for(&greeting, self.members[place].number, catalog);
            (self.members[place].name, self.members[place].greeting) = (name, greeting);
            return Ok(false);
        }
        if self.removed.contains(&id) {
            return Err(Refusal::Removed);
        }
        let is_free = |number: &usize| self.members.iter().all(|other| other.number != *number);
        let number = (1..=MOST_PEOPLE).find(is_free).ok_or(Refusal::Full)?;
        let before = self
            .former
            .extract_if(.., |member| member.id() == id)
            .next();
        let (wins, best_scores) = before
            .map(|old| (old.wins, old.best_scores))
            .unwrap_or_default();
        self.members.push(Member {
            name: self.name_for(&greeting, number, catalog),
            greeting,
            number,
            wins,
            best_scores,
        });
        Ok(true)
    }

    /// One that every game would seat beside the others'.
    fn name_for(&self, greeting: &Greeting, number: usize, catalog: &'static Catalog) -> SafeText {
        let games = Pick::all(catalog);
        let can_sit = |names: &[String]| games.iter().all(|game| (game.seating.can_seat)(names));
        let is_fit = |name: &String| {
            let mut others = self
                .members
                .iter()
                .filter(|other| other.id() != greeting.player);
            can_sit(std::slice::from_ref(name))
                && others.all(|other| {
                    *other.name != *name && can_sit(&[other.name.to_string(), name.clone()])
                })
        };
        let names = fit_name(&greeting.name)
            .into_iter()
            .chain((number..).map(by_number));
        let mut names = names.filter(is_fit).flat_map(SafeText::try_from);
        names.next().expect("there are more numbers than people")
    }

    pub fn part_with(&mut self, id: TicketId) -> Option<SafeText> {
        let member = self.members.remove(self.place_of(id)?);
        let name = member.name.clone();
        self.former.insert(0, member);
        self.former.truncate(MOST_REMEMBERED);
        Some(name)
    }

    pub fn bar(&mut self, id: TicketId) {
        self.removed.push(id);
    }

    fn send_to_the_back(&mut self, id: TicketId) {
        if let Some(place) = self.place_of(id) {
            self.members[place..].rotate_left(1);
        }
    }

    /// Counts a run that has ended, and moves the line on.
    pub fn close_run(
        &mut self,
        game: Pick,
        seats: &[(TicketId, SafeText)],
        verdict: &Verdict,
    ) -> Line {
        let standing = verdict.standing.as_ref();
        let is_match = game.seating.contest == Contest::WinnerStays;
        let winners = match (standing, verdict.leaver) {
            (Some(standing), _) => winners(standing, seats.len()),
            (None, Some(leaver)) if is_match => vec![1 - leaver],
            (None, _) => Vec::new(),
        };
        for (seat, &(id, _)) in seats.iter().enumerate() {
            if let Some(place) = self.place_of(id) {
                let (member, game) = (&mut self.members[place], game.cabinet.id);
                *member.wins.entry(game.to_owned()).or_default() +=
                    i64::from(winners.contains(&seat));
                let best = member.best_scores.entry(game.to_owned()).or_default();
                *best = standing.map_or(0, |standing| standing.score).max(*best);
            }
            if !(is_match && winners.contains(&seat)) {
                self.send_to_the_back(id);
            }
        }
        let name = |&seat: &Seat| seats[seat].1.clone();
        match (standing, &winners[..]) {
            (None, &[seat]) => Line::Forfeit(name(&seat), name(&(1 - seat))),
            (None, _) => Line::CutShort,
            (Some(standing), _) if game.seating.contest == Contest::Team => {
                Line::Scored([0, 1].iter().map(name).collect(), standing.score)
            }
            (Some(_), []) => Line::Drawn,
            (
                Some(&Standing {
                    rounds: Some(rounds),
                    ..
                }),
                &[seat],
            ) => Line::Beat(
                name(&seat),
                name(&(1 - seat)),
                [rounds[seat], rounds[1 - seat]],
            ),
            (Some(standing), _) => Line::Won(winners.iter().map(name).collect(), standing.score),
        }
    }
}

/// Those who have beaten somebody, and whom nobody has beaten.
fn winners(standing: &Standing, seats: usize) -> Vec<Seat> {
    let has = |seat: Seat, result: Ordering| {
        (0..seats).any(|other| standing.compare(seat, other) == Some(result))
    };
    let has_won = |&seat: &Seat| has(seat, Ordering::Greater) && !has(seat, Ordering::Less);
    (0..seats).filter(has_won).collect()
}
