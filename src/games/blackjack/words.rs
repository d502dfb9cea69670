//! The words of Blackjack, which the screen and plain mode share.

use strum::VariantArray;

use super::actions::move_action;
use super::coach::chart::{Kind, Play};
use super::rules::{Card, Cards, Count, House, Move, Names, Player, Suit, Table, Verdict};
use crate::engine::Choice;
use crate::text::{Language, Message, Text, folded, grouped, msg, signed, text};

pub fn move_name(chosen: Move) -> Text {
    move_action(chosen).label
}

pub fn verdict_name(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Natural => text!(verdict.natural),
        Verdict::Win => text!(verdict.win),
        Verdict::Push => text!(verdict.push),
        Verdict::Lose => text!(verdict.lose),
        Verdict::Surrendered => text!(verdict.surrendered),
    }
}

pub fn card_name(card: Card) -> Message {
    let rank = card.rank_name();
    match card.suit() {
        Suit::Spades => msg!(suit.spades, rank = rank),
        Suit::Hearts => msg!(suit.hearts, rank = rank),
        Suit::Diamonds => msg!(suit.diamonds, rank = rank),
        Suit::Clubs => msg!(suit.clubs, rank = rank),
    }
}

/// A card of this value, whatever its rank.
pub fn value_name(points: u8) -> &'static str {
    Card::worth(points).rank_name()
}

pub fn kind_name(kind: Kind) -> Text {
    match kind {
        Kind::Hard => text!(chart.hard),
        Kind::Soft => text!(chart.soft),
        Kind::Pair => text!(chart.pair),
    }
}

/// What its mark on the chart stands for.
pub fn play_name(Play { first, otherwise }: Play) -> Message {
    match first {
        Move::Double | Move::Surrender => msg!(
            chart.or_else,
            first = move_name(first),
            otherwise = move_name(otherwise)
        ),
        _ => move_name(first).into(),
    }
}

/// The rules that a chart depends on.
pub fn house_rules(house: &House) -> Message {
    let either = |rule: bool, yes: Text, no: Text| if rule { yes } else { no };
    msg!(
        chart.rules,
        decks = house.decks.get(),
        soft_17 = either(
            house.dealer_hits_soft_17,
            text!(chart.hits),
            text!(chart.stands)
        ),
        double = either(
            house.double_after_split,
            text!(chart.double),
            text!(chart.no_double)
        ),
        surrender = either(
            house.surrender,
            text!(chart.surrender),
            text!(chart.no_surrender)
        ),
        pays = house.natural_pays.name()
    )
}

pub fn house_edge(edge: f64) -> Message {
    let percent = format!("{:.2}", 100.0 * edge.abs());
    if edge < 0.0 {
        msg!(chart.players_edge, percent = percent)
    } else {
        msg!(chart.house_edge, percent = percent)
    }
}

/// Like `A,7`.
pub fn ranks(hand: &Cards) -> String {
    let names: Vec<&str> = hand.iter().map(|card| card.rank_name()).collect();
    names.join(",")
}

/// A hand against the dealer's card.
pub fn situation(hand: &Cards, up: u8) -> Message {
    msg!(coach.situation, hand = ranks(hand), up = value_name(up))
}

pub fn insurance_name(taken: bool) -> Text {
    if taken {
        text!(review.insured)
    } else {
        text!(review.not_insured)
    }
}

pub fn total_name(count: Count) -> Message {
    if count.is_soft() {
        msg!(blackjack.soft, total = count.total())
    } else {
        msg!(blackjack.total, total = count.total())
    }
}

pub fn round_number(table: &Table, number: u32) -> Message {
    match table.stakes.filter(|stakes| stakes.practice.is_none()) {
        Some(stakes) => msg!(app.round_of, number = number, rounds = stakes.rounds.get()),
        None => msg!(blackjack.round, number = number),
    }
}

/// What a settled round won, with insurance apart from the hands.
pub fn winnings(table: &Table, seat: &Player) -> Message {
    let all = seat.paid - seat.staked();
    let insurance = seat.insurance * if table.dealer_has_natural() { 2 } else { -1 };
    match insurance {
        0 => Message::verbatim(&signed(all)),
        _ => msg!(
            blackjack.with_insurance,
            hands = signed(all - insurance),
            insurance = signed(insurance)
        ),
    }
}

/// Nobody may take the dealer's name, in either language.
pub fn read_names(line: &str) -> Result<Names, Message> {
    let names = Names::typed(line)?;
    let is_dealer = |name: &&String| {
        Language::VARIANTS
            .iter()
            .any(|language| folded(language.get(text!(blackjack.dealer))) == folded(name))
    };
    match names.all().iter().find(is_dealer) {
        Some(name) => Err(msg!(blackjack.name_of_dealer, name = name)),
        None => Ok(names),
    }
}

pub fn leaves_with(table: &Table, player: &Player) -> Message {
    let heading = msg!(
        review.heading,
        name = &player.name,
        chips = grouped(table.score(player))
    );
    match player.borrowed {
        0 => heading,
        chips => msg!(review.after_loan, heading = heading, chips = grouped(chips)),
    }
}
