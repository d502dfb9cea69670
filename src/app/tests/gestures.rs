//! Input that was meant for something else.

use super::*;
use crate::engine::Run;
use crate::games::invasion::rules::World;
use crate::input::Phase;

/// The delay before auto-repeat, the gap between repeats, and whether the terminal marks them.
const KEYBOARDS: [(i64, i64, bool); 4] = [
    (660, 40, false),
    (250, 33, false),
    (500, 30, true),
    (500, 83, true),
];

impl Arcade {
    /// Lets so many milliseconds pass, with their ticks.
    fn pass(&mut self, milliseconds: i64) -> &mut Self {
        let end = self.app.context.now + time::Duration::milliseconds(milliseconds);
        while self.app.context.now < end {
            self.app.context.now = end.min(self.app.context.now + time::Duration::milliseconds(17));
            self.wait(1);
        }
        self.seconds = (end - testing::christmas()).whole_seconds() + 1;
        self
    }

    fn after(&mut self, milliseconds: i64, event: Event) -> &mut Self {
        let now = self.pass(milliseconds).app.context.now;
        self.app.handle(event, now);
        self.settle()
    }

    fn tap_after(&mut self, milliseconds: i64, key: &str) -> &mut Self {
        self.after(milliseconds, Event::Stroke(stroke(key)))
    }

    fn hold(
        &mut self,
        key: &str,
        (delay, gap, is_marked): (i64, i64, bool),
        repeats: u32,
    ) -> &mut Self {
        let phase = if is_marked {
            Phase::Repeat
        } else {
            Phase::Press
        };
        self.tap_after(1000, key);
        for repeat in 0..repeats {
            self.after(
                if repeat == 0 { delay } else { gap },
                Event::Stroke(Stroke {
                    phase,
                    ..stroke(key)
                }),
            );
        }
        self.pass(200)
    }

    fn log(&mut self) -> String {
        self.recording().unwrap().log
    }
}

fn stroke(key: &str) -> Stroke {
    match Key::parse(key).unwrap() {
        Key::Char(character) => Stroke::typed(character),
        key => Stroke::press(key),
    }
}

#[test]
fn a_held_key_does_what_one_press_does_on_any_screen() {
    for (before, key) in [
        ("", "enter"),
        ("", "z"),
        ("m", "enter"),
        ("o [Keys]", "esc"),
        ("1 +5", "p"),
        ("1 +5", "q"),
        ("1 +5", "?"),
        ("1 +5 p down down", "enter"),
        ("@mukjjippa 2 5 enter", "1"),
        ("@mukjjippa 2 5 enter", "left"),
        ("@blackjack 2 ann,bob", "enter"),
        ("@blackjack 2 ann,bob enter", "enter"),
        ("@blackjack 2 ann enter enter +300", "y"),
        ("[Blackjack · Count drill] enter", "left"),
        ("n", "enter"),
    ] {
        for keyboard in KEYBOARDS {
            let [mut held, mut pressed] = [(); 2].map(|()| Arcade::new());
            held.keys(before).hold(key, keyboard, 30);
            pressed
                .keys(before)
                .hold(key, keyboard, 0)
                .pass(keyboard.0 + 29 * keyboard.1);
            let state = |arcade: &mut Arcade| {
                let is_live = arcade.app.status().is_live;
                (
                    arcade.app.has_quit(),
                    arcade.app.scene(),
                    (!is_live).then(|| arcade.text()),
                )
            };
            for arcade in [&mut held, &mut pressed] {
                arcade.wait(2000);
            }
            assert_eq!(
                state(&mut held),
                state(&mut pressed),
                "{before} | {key} {keyboard:?}"
            );
        }
    }
}

#[test]
fn a_held_key_moves_through_a_list_and_edits_a_field() {
    for keyboard in KEYBOARDS {
        let stepped = Arcade::new()
            .keys("o down down down down down down down")
            .text();
        assert_eq!(
            Arcade::new().keys("o").hold("down", keyboard, 6).text(),
            stepped
        );
        let mut arcade = Arcade::new();
        arcade
            .keys("n [Join a room] example.org")
            .hold("backspace", keyboard, 6)
            .expect("exam")
            .refute("examp");
        assert!(!arcade.app.wants_releases());
    }
}

#[test]
fn taps_of_one_key_all_count_and_in_real_time_none_waits() {
    for gap in [0, 120, 300, 700] {
        let mut arcade = Arcade::new();
        arcade.keys("@blackjack 2 a,b,c,d enter");
        for _ in 0..3 {
            arcade.tap_after(gap, "enter");
        }
        assert_eq!(
            arcade.pass(120).log(),
            "1 seat a,b,c,d\n3 bet 10\n",
            "{gap}"
        );
    }
    let mut arcade = Arcade::new();
    arcade
        .keys("1 +5 p")
        .tap_after(1000, "p")
        .tap_after(300, "p")
        .expect("Paused");
}

#[test]
fn space_held_as_a_wave_ends_picks_no_card_whenever_it_went_down() {
    let sample = Recording::parse(include_str!(
        "../../../tests/samples/v1/invasion-level-1.rec"
    ))
    .unwrap();
    let script = Run::<World>::script(&sample).unwrap();
    // The cards come a second after the wave has ended, and listen a third of a second later.
    for ticks_after_the_wave in [0, 30, 55, 70] {
        let mut run = Run::<World>::begin(&sample.header).unwrap();
        let mut cleared_at = None;
        while cleared_at.is_none_or(|step| run.steps() < step + ticks_after_the_wave) {
            run.step(script.at(run.steps()).unwrap()).unwrap();
            cleared_at = cleared_at.or(run.rules().wave.is_cleared.then(|| run.steps()));
        }
        let mut arcade = Arcade::new();
        arcade
            .send(Event::Store(Reply::Continue(Box::new(run.recording()))))
            .keys("p");
        arcade.hold("space", KEYBOARDS[0], 80);
        assert!(!arcade.log().contains('!'), "{ticks_after_the_wave}");
        assert!(arcade.tap_after(1000, "space").pass(50).log().contains('!'));
    }
}

#[test]
fn a_double_click_does_what_one_click_does() {
    for (before, target) in [
        ("@mukjjippa 1", "15"),
        ("@blackjack 2 ann,bob enter", "Enter bet"),
        ("@blackjack 2 ann enter enter +300", "y hit"),
        ("1 +5", "q quit"),
        ("1 +5 p", "End the run"),
        ("", "l 한국어"),
    ] {
        let [twice, once] = [2, 1].map(|clicks| {
            let mut arcade = Arcade::new();
            let position = arcade.keys(before).place_of(target);
            for gap in [1000, 150].into_iter().take(clicks) {
                arcade.after(gap, Event::Click(position));
            }
            (
                arcade.keys("+2000").text(),
                arcade.recording(),
                arcade.app.has_quit(),
            )
        });
        assert_eq!(twice, once, "{before} | {target}");
    }
}

#[test]
fn quick_clicks_on_an_arrow_all_count() {
    let mut arcade = Arcade::new();
    let position = arcade.keys("@blackjack 2 ann enter").place_of("▸  (");
    for gap in [1000, 150, 150, 150] {
        arcade.after(gap, Event::Click(position));
    }
    arcade.expect("◂  50  ▸");
}

#[test]
fn the_click_that_brings_the_window_to_the_front_does_nothing_else() {
    for is_focus_first in [true, false] {
        let mut arcade = Arcade::new();
        let position = arcade.keys("@mukjjippa 2 5 enter").place_of("1  Rock");
        let before = arcade.log();
        if is_focus_first {
            arcade
                .after(1000, Event::Focus(true))
                .after(5, Event::Click(position));
        } else {
            arcade
                .after(1000, Event::Focus(false))
                .after(1000, Event::Click(position))
                .expect("Paused");
            arcade.after(5, Event::Focus(true)).tap_after(10, "p");
        }
        assert_eq!(arcade.after(250, Event::Click(position)).log(), before);
        assert_ne!(arcade.after(500, Event::Click(position)).log(), before);
    }
}

#[test]
fn a_control_that_has_just_appeared_by_itself_takes_no_click() {
    let mut arcade = Arcade::new();
    let position = arcade
        .keys("@blackjack 2 ann enter enter")
        .until("+1", "y hit")
        .place_of("y hit");
    assert!(
        !arcade
            .after(100, Event::Click(position))
            .log()
            .contains("hit")
    );
    assert!(
        arcade
            .after(500, Event::Click(position))
            .log()
            .contains("hit")
    );
}

#[test]
fn a_drills_cards_wait_while_the_player_is_away() {
    for away in [
        Event::Focus(false),
        Event::Interrupted,
        Event::Resize(Size::new(20, 5)),
    ] {
        let mut arcade = Arcade::new();
        let before = arcade
            .keys("[Blackjack · Count drill] [Dealt rounds] space +200")
            .text();
        arcade.send(away).wait(600);
        arcade
            .resize(80, 24)
            .send(Event::Focus(true))
            .keys("+600")
            .expect("Paused");
        assert_eq!(arcade.keys("x").text(), before);
        assert_ne!(arcade.keys("+200").text(), before);
    }
}

#[test]
fn the_join_command_is_understood_when_it_is_typed_too() {
    let mut arcade = Arcade::new();
    arcade.keys("n [Join a room]");
    for character in "oraksil join 127.0.0.1:9 --code AAAA-AAAA-AAAA".chars() {
        arcade.send(Event::Stroke(Stroke::typed(character)));
    }
    arcade
        .keys("enter")
        .expect("The room at 127.0.0.1:9")
        .expect("AAAA-AAAA-AAAA");
}

#[test]
fn a_still_lobby_wakes_for_the_new_day() {
    let config = testing::config_with("interface.reduced_motion = true");
    let mut arcade = Arcade::with(MODERN, config, TempDir::new().unwrap());
    arcade.expect("Fireworks");
    let mut now = arcade.app.context.now;
    while now.date() == testing::christmas().date() {
        now += arcade.app.alarm(now).unwrap();
        arcade.app.handle(Event::Alarm, now);
    }
    assert_eq!(now.time(), time::Time::MIDNIGHT);
    arcade.expect("Today").refute("Fireworks");
}
