//! What clicks do.

use unicode_width::UnicodeWidthStr;

use super::*;

impl Arcade {
    /// On the first cell of the last place where the text shows.
    #[track_caller]
    pub(super) fn place_of(&mut self, text: &str) -> Position {
        let screen = self.expect(text).text();
        let place = |(y, line): (u16, &str)| {
            Some(Position::new(line[..line.rfind(text)?].width() as u16, y))
        };
        (0..).zip(screen.lines()).filter_map(place).last().unwrap()
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let position = self.place_of(text);
        self.send(Event::Click(position))
    }
}

#[test]
fn a_click_selects_a_cabinet_and_starts_a_level() {
    for size in [(80, 23), (121, 40), (200, 55)] {
        let mut arcade = Arcade::new();
        arcade
            .resize(size.0, size.1)
            .click("Blackjack")
            .expect("Casino");
        arcade
            .click("Invasion")
            .expect("Siege")
            .click("Mukjjippa")
            .expect("Rookie");
        arcade
            .click("Tile shooter")
            .click("Hard")
            .click("Hard")
            .keys("+1");
        assert_eq!(
            arcade.recording().unwrap().header.board,
            crate::engine::Board::Level(crate::engine::Level::Three)
        );
        arcade
            .click("pause")
            .click("Save and go")
            .click("Continue")
            .expect("Paused");
    }
}

#[test]
fn each_key_of_a_footer_can_be_clicked_in_both_languages() {
    let mut arcade = Arcade::new();
    arcade
        .click("→")
        .expect("Rookie")
        .click("←")
        .expect("Easy")
        .click("l 한국어")
        .click("점수판");
    arcade
        .click("Tab")
        .expect("업적")
        .click("Esc")
        .click("Esc")
        .click("Enter")
        .expect("점수");
    arcade.click("q ").click("q ");
    assert!(arcade.app.has_quit());
}

#[test]
fn a_row_with_a_preview_is_selected_by_one_click_and_chosen_by_the_next() {
    let mut arcade = Arcade::new();
    arcade.click("Islands").expect("Scraps of white");
    assert!(arcade.recording().is_none());
    assert!(arcade.click("▸ Islands").recording().is_some());
    arcade
        .keys("p")
        .click("Settings")
        .click("◂ 70%")
        .expect("60%")
        .click("0% ▸")
        .expect("70%");
}

#[test]
fn throws_bets_and_moves_can_be_clicked() {
    Arcade::new()
        .keys("@mukjjippa 1")
        .click("15")
        .click("3  Paper")
        .keys("+50")
        .expect("Paper vs");
    let mut arcade = Arcade::new();
    arcade
        .keys("@blackjack 2")
        .click("Guest")
        .click("amount")
        .click("▸  (")
        .click("▸  (")
        .click("▸  (")
        .click("◂")
        .click("30  ▸");
    arcade.keys("+300").click("n stand");
    assert!(
        arcade
            .recording()
            .unwrap()
            .log
            .ends_with("1 bet 30\n1 stand\n")
    );
}

#[test]
fn a_click_on_a_replays_bar_seeks_there() {
    let mut arcade = Arcade::new();
    arcade.keys("1 k +3600 p [End the run] v space");
    // The bar is 48 columns long.
    for (x, time) in [(66, "1:00 /"), (43, "0:30 /"), (19, "0:00 /")] {
        arcade.send(Event::Click(Position::new(x, 22))).expect(time);
    }
}

#[test]
fn nothing_beneath_a_pop_up_is_clicked_and_a_clicked_move_key_is_let_go() {
    let mut arcade = Arcade::new();
    assert_eq!(
        arcade
            .keys("@mukjjippa 1 5 enter p")
            .click("1  Rock")
            .recording()
            .unwrap()
            .header
            .steps,
        1
    );
    let abilities = Abilities {
        releases: true,
        ..MODERN
    };
    let mut arcade = Arcade::with(abilities, testing::config(), TempDir::new().unwrap());
    assert_eq!(
        arcade
            .keys("1")
            .click("d move")
            .keys("+10")
            .recording()
            .unwrap()
            .log,
        "4 d\n6 -\n"
    );
}

#[test]
fn the_setting_turns_the_mouse_off() {
    let mut arcade = Arcade::new();
    arcade
        .keys("o [Mouse] esc")
        .click("Blackjack")
        .send(Event::Wheel(Key::Down))
        .expect("Easy");
}

#[test]
fn no_click_anywhere_panics() {
    let clicks = proptest::collection::vec((0..90u16, 0..26u16, 0..30u32), 60);
    testing::for_all(12, &clicks, |clicks| {
        let mut arcade = Arcade::new();
        for (x, y, ticks) in clicks {
            arcade.send(Event::Click(Position::new(x, y))).wait(ticks);
            assert!(!arcade.text().trim().is_empty());
        }
    });
}
