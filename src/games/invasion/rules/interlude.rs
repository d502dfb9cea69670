//! Between the fights: boarding, the briefing, a wave's bonus, the upgrades and the ending.

use rand::seq::SliceRandom;

use super::{Bonus, Command, Event, Item, Offer, Phase, Player, Purpose, World};
use crate::engine::Seat;
use crate::games::arena::rules::per_tick;
use crate::games::invasion::campaign::{Fusion, Place, WAVES, WAVES_A_SECTOR};

/// The ending's cards: the first ends the run.
pub const GO_ON: usize = 1;

impl World {
    pub fn has_won(&self) -> bool {
        let waves = if self.setup.is_practice() { 1 } else { WAVES };
        self.stats.unhurt.len() >= waves as usize
    }

    pub fn has_beaten_boss(&self) -> bool {
        self.stats.unhurt.len() >= WAVES_A_SECTOR as usize
    }

    /// What going home would pay now.
    pub fn homecoming(&self) -> u32 {
        self.edition.score.homecoming * (1 + self.wave.place.beyond())
    }

    /// Ships are being chosen, and nothing has been fought yet.
    pub fn is_boarding(&self) -> bool {
        self.stats.ticks == 0 && matches!(self.phase, Phase::Choosing(_))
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

    /// Whether the players have done with something that is only to be read.
    fn has_been_read(&self, commands: &[Command]) -> bool {
        let is_ready = commands
            .iter()
            .any(|&command| command != Command::default());
        is_ready && self.is_listening()
            || self.phase_ticks >= self.edition.pauses.briefing_time.ticks()
    }

    pub(super) fn brief(&mut self, commands: &[Command]) {
        if self.has_been_read(commands) {
            self.enter(Phase::Fighting);
        }
    }

    pub(super) fn admire(&mut self, commands: &[Command]) {
        if self.has_been_read(commands) {
            self.begin_wave(self.wave.place.next());
        }
    }

    pub(super) fn board(&mut self) {
        let setup = self.setup.clone();
        let offer = |(seat, player): (Seat, &mut Player)| {
            let ships = setup.ships_for(seat);
            player.kit.ship = ships[0];
            Offer::of_ships(&ships, player.kit)
        };
        let offers: Vec<Offer> = self.players.iter_mut().enumerate().map(offer).collect();
        if offers.iter().all(|offer| offer.is_taken) {
            self.set_out();
        } else {
            self.enter(Phase::Choosing(offers));
        }
    }

    fn set_out(&mut self) {
        match Vec::from_iter(self.setup.bosses.clone()) {
            sectors if sectors.len() > 1 => self.enter(Phase::Fork { sectors, cursor: 0 }),
            sectors if sectors.len() == 1 => self.practise_boss(sectors[0]),
            _ if self.setup.twist.is_some() => self.enter(Phase::Briefing),
            _ => self.enter(Phase::Fighting),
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
        self.wave.is_cleared = true;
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
        let can_go_home = was_boss && self.wave.place.lap() > 0 && self.homecoming() > 0;
        if self.setup.is_practice() {
            self.enter(Phase::Over);
        } else if self.is_last_wave() || can_go_home {
            self.enter(Phase::Ending { cursor: 0 });
        } else {
            self.fly_on();
        }
    }

    /// One for each seat, after the wave in that place.
    pub(super) fn offers(&self, place: Place) -> Vec<Offer> {
        let mut random = self.stream(place, Purpose::Upgrades);
        let offers = self.players.iter().map(|player| {
            let mut all = self.edition.pool().to_vec();
            all.shuffle(&mut random);
            Offer::of_upgrades(&all, player.kit)
        });
        offers.collect()
    }

    pub(super) fn offer_upgrades(&mut self) {
        self.enter(Phase::Choosing(self.offers(self.wave.place)));
    }

    pub(super) fn choose(&mut self, commands: &[Command]) {
        let (is_listening, is_boarding) = (self.is_listening(), self.is_boarding());
        let Phase::Choosing(offers) = &mut self.phase else {
            return;
        };
        for ((offer, player), &command) in offers.iter_mut().zip(&mut self.players).zip(commands) {
            if is_listening
                && !offer.is_taken
                && point(&mut offer.cursor, offer.items.len(), command)
            {
                let item = offer.items[offer.cursor];
                player.kit = item.added_to(player.kit);
                offer.is_taken = true;
                if item == Item::Keep {
                    self.score.add(self.edition.score.keeping);
                }
            }
        }
        if !offers.iter().all(|offer| offer.is_taken) {
            return;
        }
        let made = |(offer, player): (&Offer, &Player)| {
            player
                .kit
                .fusions()
                .find(|&fusion| offer.kit.fused(fusion).is_none())
        };
        let fusions: Vec<Option<Fusion>> = offers.iter().zip(&self.players).map(made).collect();
        for &fusion in fusions.iter().flatten() {
            self.events.push(Event::Fused(fusion));
        }
        if is_boarding {
            self.set_out();
        } else if fusions.iter().any(Option::is_some) {
            self.enter(Phase::Fused(fusions));
        } else {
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
            self.score.add(self.homecoming());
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
