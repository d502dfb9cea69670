//! `oraksil scores`.

use std::fmt::Write;

use super::{Environment, Failure, complain, game_parser, print};
use crate::session::Cabinet;
use crate::store::Store;
use crate::text::key;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = game_parser())]
    game: Option<&'static Cabinet>,
}

impl Arguments {
    pub fn run(self, environment: Environment) -> Result<(), Failure> {
        let (language, mut store) = (environment.language, Store::new(environment.paths, None));
        let scores = store.read_scores();
        for problem in store.take_problems() {
            complain(language, &problem.into());
        }
        let scores = scores?;
        let mut sections = Vec::new();
        for (cabinet, board) in
            scores.boards().into_iter().filter(|(cabinet, _)| self.game.is_none_or(|game| game.id == cabinet.id))
        {
            let mut text = language.say(&cabinet.title(&board)) + "\n";
            for assisted in [false, true] {
                let places = scores.podium(cabinet.id, &board, assisted);
                if places.is_empty() != assisted {
                    let _ =
                        writeln!(text, "  {}", language.get(if assisted { "scores.assisted" } else { "scores.empty" }));
                }
                for place in places {
                    let rank = language.get(key(&["scores", "rank", &place.rank.to_string()]));
                    let _ = writeln!(
                        text,
                        "  {rank} {:>9}{} {}",
                        place.score,
                        if assisted { '*' } else { ' ' },
                        language.say(&place.label())
                    );
                }
            }
            sections.push(text);
        }
        Ok(print(&sections.join("\n"))?)
    }
}
