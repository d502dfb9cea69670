//! `oraksil stats`.

use super::{Environment, Failure, print, scores};
use crate::catalog::CATALOG;
use crate::game::Cabinet;
use crate::goals::Medal;
use crate::store::{Lifetime, Record};
use crate::text::{Language, Message, grouped, is_control, msg, text, tr};

pub fn run(environment: Environment) -> Result<(), Failure> {
    let language = environment.language;
    let (progress, scores) = scores::read(environment.paths, language, |scores, store| {
        (store.read_progress(&scores), scores)
    })?;
    let section = |cabinet: &'static Cabinet| {
        section(cabinet, &Record::of(cabinet, &scores, &progress), language)
    };
    let mut sections: Vec<String> = CATALOG.cabinets.iter().map(section).collect();
    sections.extend(tallies(&progress.lifetime, language));
    Ok(print(&sections.join("\n"))?)
}

fn tallies(lifetime: &Lifetime, language: Language) -> Option<String> {
    let games = CATALOG.cabinets.iter();
    let games = games.map(|cabinet| (Some(cabinet.id), cabinet.words.name));
    let games: Vec<_> = games.chain([(None, text!(stats.earlier_games))]).collect();
    let mut lines = String::new();
    for friend in lifetime.friends() {
        for &(id, game) in &games {
            let ([won, lost], name) = (lifetime.tally(friend, id), friend.replace(is_control, ""));
            let line = tr!(
                language,
                stats.tally,
                name = &name,
                game = game,
                won = won,
                lost = lost
            );
            if [won, lost] != [0; 2] {
                lines += &format!("  {line}\n");
            }
        }
    }
    (!lines.is_empty()).then(|| format!("{}\n{lines}", language.get(text!(stats.tallies))))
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
    let line = |name: Message, parts: &[Message]| {
        let parts: Vec<String> = parts.iter().map(|part| language.say(part)).collect();
        format!("  {}: {}", language.say(&name), parts.join("; "))
    };
    for (board, medals) in &record.medals {
        let held = medals.best().map_or(text!(stats.no_medal), Medal::name);
        let best = medals
            .reached
            .map(|score| msg!(stats.best, score = grouped(score)));
        let parts = best.into_iter().chain([held.into(), medals.goal()]);
        lines.push(line(board.numbered_name(), &parts.collect::<Vec<_>>()));
    }
    for (subject, report) in &record.subjects {
        lines.push(line(subject.name.into(), report));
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
