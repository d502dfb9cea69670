//! Between the fights: the twist's briefing, a wave's bonus, the upgrades and the ending.

use rand::seq::SliceRandom;

use super::{Bonus, Command, Event, Phase, Purpose, World};
use crate::engine::Seat;
use crate::games::arena::rules::per_tick;
use crate::games::invasion::campaign::{Kit, Upgrade, WAVES};

/// The ending's cards: the first ends the run.
pub const GO_ON: usize = 1;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Offer {
    pub upgrades: Vec<Upgrade>,
    pub cursor: usize,
    pub is_taken: bool,
}

impl Offer {
    /// The first that the ship can still take.
    fn new(shuffled: &[Upgrade], kit: &Kit) -> Self {
        let takeable = shuffled
            .iter()
            .copied()
            .filter(|&upgrade| kit.can_take(upgrade));
        let upgrades: Vec<Upgrade> = takeable.take(kit.edition.pauses.cards).collect();
        Self {
            cursor: upgrades.len() / 2,
            is_taken: upgrades.is_empty(),
            upgrades,
        }
    }
}

impl World {
    pub fn has_won(&self) -> bool {
        self.stats.unhurt.len() >= WAVES as usize
    }

    pub fn is_wave_cleared(&self) -> bool {
        self.stats.unhurt.len() > self.wave.place.0 as usize
    }

    /// The seat that a digit or a click chooses for: the first that is still choosing.
    pub fn first_chooser(&self) -> Option<Seat> {
        match &self.phase {
            Phase::Choosing(offers) => offers.iter().position(|offer| !offer.is_taken),
            _ => Some(0),
        }
    }

    /// Whether a choice would be heard.
    pub fn is_listening(&self) -> bool {
        self.phase_ticks >= self.edition.pauses.deaf_time.ticks()
    }

    pub(super) fn brief(&mut self, commands: &[Command]) {
        let is_ready = commands
            .iter()
            .any(|&command| command != Command::default());
        if is_ready && self.is_listening()
            || self.phase_ticks >= self.edition.pauses.briefing_time.ticks()
        {
            self.enter(Phase::Fighting);
        }
    }

    pub(super) fn clear_wave(&mut self) {
        self.events.push(Event::WaveCleared);
        for shot in &self.shots {
            self.events.push(Event::Spent(shot.bullet));
        }
        self.clear_field();
        let bonus = Bonus::of(&self.wave);
        self.score.add(bonus.quick + bonus.unhurt);
        self.stats.unhurt.push(self.wave.is_unhurt);
        if self.is_last_wave() {
            self.score.add(self.lives * self.edition.score.life_left);
        }
        if self.wave.place.is_boss() && self.wave.place.lap() == 0 {
            self.lives = (self.lives + 1).min(self.setup.lives());
        }
        self.enter(Phase::Cleared(bonus));
    }

    fn is_last_wave(&self) -> bool {
        self.wave.place.next().0 == WAVES
    }

    pub(super) fn celebrate(&mut self, commands: &[Command]) {
        for (seat, &command) in commands.iter().enumerate() {
            if self.players[seat].is_flying() {
                self.steer(seat, command);
            }
        }
        let was_boss = self.wave.place.is_boss();
        if was_boss {
            self.whiten_round(
                self.players[0].ship.at,
                self.phase_ticks as i32 * per_tick(self.edition.pauses.ripple_speed),
            );
        }
        if self.phase_ticks
            < if was_boss {
                self.edition.pauses.boss_cleared_time.ticks()
            } else {
                self.edition.pauses.cleared_time.ticks()
            }
        {
            return;
        }
        if self.is_last_wave() {
            self.enter(Phase::Ending { cursor: 0 });
        } else {
            self.fly_on();
        }
    }

    pub(super) fn offer_upgrades(&mut self) {
        let mut random = self.stream(self.wave.place, Purpose::Upgrades);
        let offers = self.players.iter().map(|player| {
            let mut all = self.edition.pool().to_vec();
            all.shuffle(&mut random);
            Offer::new(&all, &player.kit)
        });
        self.enter(Phase::Choosing(offers.collect()));
    }

    pub(super) fn choose(&mut self, commands: &[Command]) {
        let is_listening = self.is_listening();
        let Phase::Choosing(offers) = &mut self.phase else {
            return;
        };
        for ((offer, player), &command) in offers.iter_mut().zip(&mut self.players).zip(commands) {
            if is_listening
                && !offer.is_taken
                && point(&mut offer.cursor, offer.upgrades.len(), command)
            {
                player.kit.take(offer.upgrades[offer.cursor]);
                offer.is_taken = true;
            }
        }
        if offers.iter().all(|offer| offer.is_taken) {
            self.begin_wave(self.wave.place.next());
        }
    }

    pub(super) fn decide(&mut self, commands: &[Command]) {
        let is_listening = self.is_listening();
        let Phase::Ending { cursor } = &mut self.phase else {
            return;
        };
        if !is_listening || !point_together(cursor, GO_ON + 1, commands) {
            return;
        }
        if *cursor == GO_ON {
            self.fly_on();
        } else {
            self.enter(Phase::Over);
        }
    }
}

/// Whether a card is picked, by a cursor that every seat shares.
pub(super) fn point_together(cursor: &mut usize, cards: usize, commands: &[Command]) -> bool {
    commands
        .iter()
        .any(|&command| point(cursor, cards, command))
}

/// Moves the cursor to the card that the command names, and returns whether it is picked.
fn point(cursor: &mut usize, cards: usize, command: Command) -> bool {
    match command {
        Command::Point(card) | Command::Pick(card) if usize::from(card) < cards => {
            *cursor = card.into();
            matches!(command, Command::Pick(_))
        }
        _ => false,
    }
}
