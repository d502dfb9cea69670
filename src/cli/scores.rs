//! `oraksil scores`.

use super::{Environment, Failure, complain, game_parser, print};
use crate::catalog::CATALOG;
use crate::engine::calendar::Zone;
use crate::game::{Cabinet, Scoreboard};
use crate::store::scores::{Place, RANK_NAMES, Scores};
use crate::store::{FailureFilter, Paths, Store, Wanted};
use crate::text::{Language, msg, text};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser())]
    game: Option<&'static Cabinet>,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let language = environment.language;
        let scores = read(environment.paths, language, |scores, _| scores)?;
        let boards = match self.game {
            Some(cabinet) => scores.boards(cabinet),
            None => scores.all_boards(&CATALOG),
        };
        let sections: Vec<String> = boards
            .iter()
            .map(|board| section(&scores, board, language, environment.abilities.zone))
            .collect();
        Ok(print(&sections.join("\n"))?)
    }
}

/// Reads every board, and then whatever else `and` wants of the store. What goes wrong on the way
/// is said on standard error.
pub fn read<T>(
    paths: Paths,
    language: Language,
    and: impl FnOnce(Scores, &mut Store) -> T,
) -> Result<T, Failure> {
    let mut store = Store::new(&CATALOG, paths, None);
    store.catch_up();
    let read = store
        .read_scores(&Wanted::Everything)
        .map(|scores| and(scores, &mut store));
    let mut failures = FailureFilter::default();
    for problem in store
        .take_problems()
        .into_iter()
        .filter_map(|problem| failures.pass(problem))
    {
        complain(language, &problem);
    }
    Ok(read?)
}

fn section(scores: &Scores, board: &Scoreboard, language: Language, zone: Zone) -> String {
    let fair = scores.podium(board, false);
    let assisted = scores.podium(board, true);
    let mut lines = vec![language.say(&msg!(
        board.title,
        game = board.cabinet.words.name,
        board = board.numbered_name()
    ))];
    if fair.is_empty() {
        lines.push(format!("  {}", language.get(text!(scores.empty))));
    }
    lines.extend(fair.iter().map(|place| line(place, ' ', language, zone)));
    if !assisted.is_empty() {
        lines.push(format!("  {}", language.get(text!(scores.assisted))));
    }
    lines.extend(
        assisted
            .iter()
            .map(|place| line(place, '*', language, zone)),
    );
    lines.join("\n") + "\n"
}

fn line(place: &Place, mark: char, language: Language, zone: Zone) -> String {
    let rank = language.get(RANK_NAMES[place.rank - 1]);
    format!(
        "  {rank} {:>9}{mark} {}",
        place.score,
        language.say(&place.label(zone))
    )
}
