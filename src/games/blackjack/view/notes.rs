//! The practice table's rows beneath the felt: the count, the bet, and the last mistake.

use super::{Regions, Shown};
use crate::games::blackjack::coach::count::HiLo;
use crate::games::blackjack::coach::review::Review;
use crate::games::blackjack::practice::{self, BetAdvice};
use crate::games::blackjack::rules::Turn;
use crate::games::blackjack::tutor::Tutor;
use crate::text::{Message, msg};
use crate::ui::painter::Painter;
use crate::ui::spans::{bold, plain};

impl Shown<'_> {
    pub(super) fn draw_notes(
        &self,
        tutor: &Tutor,
        review: &Review,
        painter: &mut Painter,
        regions: &Regions,
    ) {
        let (theme, language) = (painter.theme, painter.language);
        let &Regions { mistake, count, .. } = regions;
        if let Some(correction) = practice::correction(self.table, review) {
            painter.centered_paragraph(mistake, &language.say(&correction), theme.bad);
        }
        if let Some((remark, is_praise)) = &tutor.remark {
            let ink = if *is_praise { theme.good } else { theme.bad };
            painter.center(count, bold(language.say(remark), ink));
        } else if self.table.shows_count() {
            painter.center(
                count,
                plain(language.say(&self.count_and_bet(review)), theme.cool),
            );
        }
    }

    fn count_and_bet(&self, review: &Review) -> Message {
        let advice = review
            .chart()
            .and_then(|chart| BetAdvice::at(self.table, chart));
        let Some(advice) = advice.filter(|_| !self.dealing.is_playing()) else {
            return self.count_so_far().message();
        };
        let next = HiLo::at(self.table).message();
        msg!(practice.both, first = next, second = advice.message())
    }

    /// Of the cards that have landed face up, so that it moves with each one.
    fn count_so_far(&self) -> HiLo {
        let mut shown: Vec<_> = self
            .dealing
            .dealer(self.table)
            .into_iter()
            .flatten()
            .collect();
        for (seat, player) in self.table.seats.iter().enumerate() {
            for (index, hand) in player.hands.iter().enumerate() {
                shown.extend(self.dealing.cards(hand, Turn { seat, hand: index }));
            }
        }
        HiLo::of(&self.table.shoe.in_play().less(&shown))
    }
}
