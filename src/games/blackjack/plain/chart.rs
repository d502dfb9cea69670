//! The chart as text.

use strum::VariantArray;

use crate::games::blackjack::coach::chart::{Chart, Kind, UP_CARDS};
use crate::games::blackjack::rules::House;
use crate::games::blackjack::words::{house_edge, house_rules, kind_name, play_name, value_name};
use crate::text::{Language, text};
use crate::ui::spans::fit;

const MARGIN: usize = 8;

pub fn chart_text(house: &House, language: Language) -> String {
    let chart = Chart::of(house);
    let line = |label: &str, cells: [&str; 10]| {
        let cells = cells.map(|cell| fit(cell, 3)).concat();
        fit(label, MARGIN) + cells.trim_end()
    };
    let mut lines = vec![
        language.get(text!(chart.title)).to_owned(),
        language.say(&house_rules(house)),
        language.say(&house_edge(chart.house_edge(house))),
    ];
    for &kind in Kind::VARIANTS {
        lines.push(String::new());
        lines.push(line(
            language.get(kind_name(kind)),
            UP_CARDS.map(value_name),
        ));
        for row in kind.rows() {
            lines.push(line(
                &row.label(),
                row.places().map(|place| chart.play(place).mark()),
            ));
        }
    }
    lines.push(String::new());
    for play in chart.legend(Kind::VARIANTS) {
        lines.push(fit(play.mark(), 3) + &language.say(&play_name(play)));
    }
    lines.push(language.get(text!(chart.soft_about)).to_owned());
    lines.join("\n") + "\n"
}
