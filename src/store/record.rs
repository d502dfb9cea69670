//! A player's whole record at one game, from the scores and the progress together.

use super::Progress;
use super::scores::Scores;
use crate::engine::TICKS_PER_SECOND;
use crate::game::{Cabinet, Scoreboard};
use crate::goals::{Deeds, FeatWords, Medals, Subject};
use crate::text::{Message, grouped, msg};

pub struct Record {
    pub medals: Vec<(Scoreboard, Medals)>,
    /// Each with whether it has been done.
    pub feats: Vec<(FeatWords, bool)>,
    pub figures: Vec<Message>,
    /// Each that has been tried, with how it has gone.
    pub subjects: Vec<(Subject, Vec<Message>)>,
}

impl Record {
    pub fn of(cabinet: &'static Cabinet, scores: &Scores, progress: &Progress) -> Self {
        let boards = cabinet
            .selections()
            .map(|selection| Scoreboard::new(cabinet, selection.board()));
        let medals: Vec<(Scoreboard, Medals)> = boards
            .filter_map(|board| Some((board.clone(), scores.medals(&board, progress)?)))
            .collect();
        let feats: Vec<(FeatWords, bool)> = cabinet
            .game
            .feats()
            .into_iter()
            .map(|feat| (feat, progress.has_done(cabinet.id, feat.id)))
            .collect();

        let total = |figure: &str| progress.lifetime.get(cabinet.id, figure);
        let mut figures = vec![msg!(
            stats.runs,
            count = grouped(scores.runs_of(cabinet) as i64)
        )];
        if cabinet.real_time {
            let seconds = total(Deeds::TICKS) / u64::from(TICKS_PER_SECOND);
            let time = format!(
                "{}:{:02}:{:02}",
                seconds / 3600,
                seconds / 60 % 60,
                seconds % 60
            );
            figures.push(msg!(stats.time, time = time));
        }
        for (id, name) in cabinet.game.figures() {
            figures.push(msg!(
                stats.figure,
                name = name,
                count = grouped(total(id) as i64)
            ));
        }
        let won: usize = medals.iter().map(|(_, medals)| medals.count()).sum();
        figures.push(msg!(stats.medals, won = won, all = 3 * medals.len()));
        let done = feats.iter().filter(|&&(_, is_done)| is_done).count();
        figures.push(msg!(stats.feats, done = done, all = feats.len()));
        let learning = progress.learning(cabinet.id);
        let subjects = cabinet
            .subjects
            .iter()
            .map(|&subject| (subject, learning.report(subject)));
        Self {
            subjects: subjects.filter(|(_, report)| !report.is_empty()).collect(),
            medals,
            feats,
            figures,
        }
    }
}
