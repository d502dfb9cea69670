//! Cards and hands as players write them.

use crate::games::blackjack::rules::{ACE, BEST_TOTAL, Card, TEN};
use crate::text::{Message, folded, msg, narrow};

/// They tell nothing of the odds. Where one begins another, the longer is first.
const SUITS: &str = "spades spade hearts heart diamonds diamond clubs club of s h d c \
    ♠ ♥ ♦ ♣ ♤ ♡ ♢ ♧ 스페이드 하트 다이아몬드 다이아 클로버 클럽";
const AGAINST: [&str; 5] = ["against", "vs.", "vs", "v", "대"];
const SOFT: [&str; 2] = ["soft", "소프트"];
const HARD: [&str; 2] = ["hard", "하드"];

/// The hand's part of `16 vs 10`, and the dealer's if there is one.
pub fn split_sides(text: &str) -> (String, Option<String>) {
    let text: String = text.chars().map(narrow).collect();
    let small = text.to_ascii_lowercase();
    match AGAINST.iter().find_map(|word| small.split_once(word)) {
        Some((hand, dealer)) => {
            let dealer = &text[text.len() - dealer.len()..];
            (text[..hand.len()].to_owned(), Some(dealer.to_owned()))
        }
        None => (text, None),
    }
}

/// Its cards, or else its total, which stands for the commonest cards that make it.
pub fn read_hand(written: &str) -> Result<Vec<Card>, Message> {
    let text = &folded(written);
    let after = |words: [&str; 2]| words.iter().find_map(|word| text.strip_prefix(word));
    let number = |text: &str| text.trim().parse::<u8>().ok();
    let values = match (
        after(SOFT).and_then(number),
        number(after(HARD).unwrap_or(text)),
    ) {
        (Some(total @ 12..=BEST_TOTAL), _) => vec![ACE, total - 11],
        (_, Some(BEST_TOTAL)) => vec![TEN, 9, 2],
        (_, Some(total @ 12..BEST_TOTAL)) => vec![TEN, total - TEN],
        (_, Some(total @ 5..12)) => vec![total / 2 + 1, total - total / 2 - 1],
        (_, Some(4)) => vec![2, 2],
        _ => return read_cards(written),
    };
    Ok(values.into_iter().map(Card::worth).collect())
}

/// Like `A,7`, `A7`, `10h 6s` or `2하트`.
pub fn read_cards(text: &str) -> Result<Vec<Card>, Message> {
    let mut cards = Vec::new();
    for word in
        text.split(|character: char| [',', ' ', '+', '-', '、'].contains(&narrow(character)))
    {
        let small = folded(word);
        let mut rest = small.as_str();
        while !rest.is_empty() {
            if let Some((card, after)) = leading_card(rest) {
                cards.push(card);
                rest = after;
            } else {
                let suit = SUITS.split(' ').find_map(|suit| rest.strip_prefix(suit));
                rest = suit.ok_or_else(|| msg!(odds.unknown_card, card = word))?;
            }
        }
    }
    Ok(cards)
}

fn leading_card(text: &str) -> Option<(Card, &str)> {
    [2, 1].into_iter().find_map(|length| {
        let (rank, rest) = text.split_at_checked(length)?;
        Some((Card::named(rank)?, rest))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_read_as_players_write_them() {
        for (written, meant) in [
            ("A7", "A 7"),
            ("10-6", "10 6"),
            ("10 6", "10 6"),
            ("106", "10 6"),
            ("10h,6s", "10 6"),
            ("AsKd", "A K"),
            ("t♠ 6♥", "10 6"),
            ("2하트,8스페이드", "2 8"),
            ("9 of clubs, Q of hearts", "9 Q"),
            ("88", "8 8"),
            ("22", "2 2"),
            ("16", "10 6"),
            ("10", "6 4"),
            ("5", "3 2"),
            ("hard 4", "2 2"),
            ("하드 11", "6 5"),
            ("soft 18", "A 7"),
            ("Ａ，７", "A 7"),
        ] {
            let hand = read_hand(&split_sides(written).0).unwrap();
            let ranks: Vec<&str> = hand.iter().map(|card| card.rank_name()).collect();
            assert_eq!(ranks.join(" "), meant, "{written}");
        }
        for written in ["16 vs 10", "16v10", "16 대 10", "16 against 10"] {
            let dealer = read_cards(&split_sides(written).1.unwrap()).unwrap();
            assert_eq!(dealer, [Card::worth(TEN)], "{written}");
        }
        assert_eq!(read_hand("A,1"), Err(msg!(odds.unknown_card, card = "1")));
    }
}
