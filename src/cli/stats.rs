//! `oraksil stats`.

use super::{Environment, Failure, print, scores};
use crate::catalog::CATALOG;
use crate::session::{Cabinet, Medal};
use crate::store::Record;
use crate::text::Language;

pub fn run(environment: Environment) -> Result<(), Failure> {
    let language = environment.language;
    let (scores, progress) = scores::read(environment.paths, language)?;
    let section = |cabinet: &'static Cabinet| {
        section(cabinet, &Record::of(cabinet, &scores, &progress), language)
    };
    let sections: Vec<String> = CATALOG.cabinets.iter().map(section).collect();
    Ok(print(&sections.join("\n"))?)
}

fn section(cabinet: &Cabinet, record: &Record, language: Language) -> String {
    let figures: Vec<String> = record
        .figures
        .iter()
        .map(|figure| language.say(figure))
        .collect();
    let mut lines = vec![
        language.get(cabinet.words.name).to_owned(),
        format!("  {}", figures.join(", ")),
    ];
    for (board, medals) in &record.medals {
        let held = medals
            .best()
            .map_or("-", |medal: Medal| language.get(medal.name()));
        lines.push(format!(
            "  {}: {held} ({})",
            language.say(&board.name()),
            language.say(&medals.goal())
        ));
    }
    for &(feat, is_done) in &record.feats {
        let mark = if is_done { 'x' } else { ' ' };
        lines.push(format!(
            "  [{mark}] {}: {}",
            language.get(feat.name),
            language.get(feat.about)
        ));
    }
    lines.join("\n") + "\n"
}
