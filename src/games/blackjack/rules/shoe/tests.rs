use super::*;

impl Shoe {
    /// Moves cards of these ranks to the places that the next draws will pick.
    pub fn stack(&mut self, wanted: &[Card]) {
        let mut places = self.clone().next_places(wanted.len());
        for card in wanted {
            let place = places.remove(0);
            let has_rank = |other: &usize| self.cards[*other].rank_name() == card.rank_name();
            let from = [place]
                .into_iter()
                .chain(places.iter().copied())
                .find(has_rank)
                .unwrap();
            self.cards.swap(place, from);
        }
    }

    /// The places of all the cards still to come, the next `count` to be drawn first.
    fn next_places(mut self, count: usize) -> Vec<usize> {
        let size = self.cards.len();
        let mut places: Vec<usize> = (0..size).collect();
        for dealt in self.dealt..self.dealt + count {
            let pick = self.random.random_range(dealt as u32..size as u32);
            places.swap(dealt, pick as usize);
        }
        places.split_off(self.dealt)
    }
}

#[test]
fn the_shuffle_is_the_same_on_every_platform() {
    let mut shoe = Shoe::new(1, 1);
    assert_eq!(
        [(); 6].map(|()| shoe.draw().rank_name()),
        ["J", "10", "2", "A", "4", "9"]
    );
}
