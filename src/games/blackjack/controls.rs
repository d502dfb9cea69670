//! Keys at the table: names, bets, moves and the coach.

use super::actions::{
    CHART, COACH, HIT, LEAVE_TABLE, SCOPE, STAND, insurance_hints, move_hints, move_of, yes_or_no,
};
use super::rules::{Command, Phase, Table};
use super::words::read_names;
use crate::engine::Seat;
use crate::input::{Action, Key, Stroke};
use crate::text::{Message, Text, msg, text};
use crate::ui::interface::{Company, Interface};
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::footer::Hint;

const BIG_STEP: i64 = 5;
const LARGEST_TYPED_BET: i64 = 999_999_999;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Help {
    #[default]
    Off,
    Coach,
    Chart,
}

#[derive(Default)]
pub struct Controls {
    pub field: TextField,
    pub last_players: Vec<String>,
    pub problem: Option<Message>,
    help: Help,
    /// From the kind of the hand in play to the one that the chart shows.
    pub chart_turns: isize,
    /// The bet being set, and whether digits are adding to it.
    draft: Option<(i64, bool)>,
    /// In a room.
    pub own_seat: Option<Seat>,
    /// There, the bet that is in and waits for the others'. Leaving the table is one of 0.
    pub placed: Option<i64>,
}

impl Controls {
    pub fn type_names(&mut self, stroke: Stroke) -> Option<Command> {
        let line = self.field.stroke(stroke)?;
        let line = if line.is_empty() {
            self.last_players.join(",")
        } else {
            line
        };
        read_names(&line)
            .map_err(|problem| self.field.problem = Some(problem))
            .ok()
            .map(Command::Seat)
    }

    /// Whose bet is set at this keyboard. In a room everyone bets at once.
    pub fn bettor(&self, table: &Table) -> Option<Seat> {
        match self.own_seat {
            Some(own) => table.awaits_bet(own).then_some(own),
            None => table.bettor(),
        }
    }

    /// Whether the table waits for a move at this keyboard.
    pub fn is_asked(&self, table: &Table, company: &Company) -> bool {
        match (table.bettor(), self.own_seat) {
            (Some(_), Some(own)) => table.awaits_bet(own) && self.placed.is_none(),
            _ => company.is_here(table.whose_turn()),
        }
    }

    /// The coach's panel starts open where it is always to speak.
    pub fn open_coach(&mut self) {
        self.help = Help::Coach;
    }

    pub fn help(&self, table: &Table) -> Help {
        if table.has_coach() {
            self.help
        } else {
            Help::Off
        }
    }

    /// Handles the coach's keys. The outer none means that the key is not one of them.
    pub fn ask_help(
        &mut self,
        table: &Table,
        key: Key,
        interface: &Interface,
    ) -> Option<Option<Command>> {
        let wanted = match (interface.keys.action(&SCOPE, key), key, self.help(table)) {
            (Some(COACH), ..) => Help::Coach,
            (Some(CHART), ..) | (_, Key::Esc, Help::Chart) => Help::Chart,
            (None, Key::Tab, Help::Chart) => {
                self.chart_turns += 1;
                return Some(None);
            }
            _ => return None,
        };
        self.help = if self.help == wanted {
            Help::Off
        } else {
            wanted
        };
        Some((!table.has_coach()).then_some(Command::AskCoach))
    }

    pub fn press(&mut self, table: &Table, key: Key, interface: &Interface) -> Option<Command> {
        let action = interface.keys.action(&SCOPE, key);
        if table.bettor().is_some() {
            return if action == Some(LEAVE_TABLE) {
                Some(Command::Leave)
            } else {
                self.set_bet(table, key)
            };
        }
        let chosen = move_of(key, interface);
        let insures = yes_or_no(key, interface);
        match (table.phase, action) {
            (Phase::Insuring(_), _) if insures.is_some() => insures.map(Command::Insure),
            (Phase::Playing(_), _) if chosen.is_some() => chosen.map(Command::Play),
            (Phase::Settled, Some(STAND | LEAVE_TABLE)) => Some(Command::Leave),
            (Phase::Settled, _) if action == Some(HIT) || key == Key::Enter => {
                Some(Command::NextRound)
            }
            (Phase::Playing(_) | Phase::Insuring(_) | Phase::Settled, _)
                // Space skips the dealing, and may come a moment late.
                if matches!(key, Key::Char(character) if character != ' ') =>
            {
                self.problem = Some(msg!(blackjack.use_the_keys));
                None
            }
            _ => None,
        }
    }

    /// What Enter would bet: the last bet again, unless another has been set.
    pub fn bet(&self, table: &Table) -> i64 {
        let usual = self
            .bettor(table)
            .zip(table.stakes)
            .map_or(0, |(seat, stakes)| {
                table.seats[seat]
                    .last_bet
                    .clamp(stakes.step(), stakes.most(table.seats[seat].chips))
            });
        self.placed
            .or(self.draft.map(|(chips, _)| chips))
            .unwrap_or(usual)
    }

    fn set_bet(&mut self, table: &Table, key: Key) -> Option<Command> {
        let stakes = table.stakes?;
        let bet = self.bet(table);
        let typed = self
            .draft
            .filter(|&(_, is_typing)| is_typing)
            .map_or(0, |(chips, _)| chips);
        self.draft = Some(match (key, key.menu_step()) {
            (Key::Enter, _) => {
                self.draft = None;
                return Some(Command::Bet(bet));
            }
            (Key::Char(digit @ '0'..='9'), _) => (
                (typed * 10 + i64::from(digit as u8 - b'0')).min(LARGEST_TYPED_BET),
                true,
            ),
            (Key::Backspace, _) => (bet / 10, true),
            (Key::Char(_), _) | (_, None) => return None,
            (_, Some((across, down))) => {
                let steps = bet / stakes.step() + across as i64 - BIG_STEP * down as i64;
                (
                    (steps * stakes.step()).clamp(
                        stakes.step(),
                        stakes.most(table.seats[self.bettor(table)?].chips),
                    ),
                    false,
                )
            }
        });
        None
    }

    /// The table has moved on.
    pub fn forget_draft(&mut self) {
        self.draft = None;
        self.placed = None;
        self.chart_turns = 0;
    }

    /// Only the legal moves are offered.
    pub fn hints(&self, table: &Table, interface: &Interface) -> Vec<Hint> {
        let bound = |action: Action, label: Text| Hint::bound(interface, &[action], label);
        let mut hints = match table.phase {
            _ if table.bettor().is_some() => {
                vec![
                    Hint::fixed("Enter", text!(hint.bet)),
                    Hint::fixed("←→↑↓ 0-9", text!(hint.amount)),
                    bound(LEAVE_TABLE, text!(action.leave_table)),
                ]
            }
            Phase::Seating => return vec![Hint::fixed("Enter", text!(hint.start))],
            Phase::Insuring(_) => insurance_hints(interface),
            Phase::Playing(turn) => move_hints(&table.legal_moves(turn), interface),
            Phase::Settled => vec![
                bound(HIT, text!(hint.another_round)),
                bound(STAND, text!(hint.finish)),
            ],
            Phase::Betting(_) | Phase::Over => Vec::new(),
        };
        if table.stakes.is_some_and(|stakes| stakes.coach) {
            hints.push(bound(COACH, text!(action.coach)));
            if table.has_coach() {
                hints.push(bound(CHART, text!(action.chart)));
            }
        }
        hints
    }
}
