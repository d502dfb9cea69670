//! The results on screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Results, graph};
use crate::app::podium::Podium;
use crate::app::{Context, podium};
use crate::engine::Ending;
use crate::text::{Message, grouped, msg, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate, wrap};
use crate::ui::widgets::big_number::BigNumber;

const TALLEST: u16 = 40;
const WIDEST: u16 = 150;
const ROOM_FOR_LARGE_DIGITS: u16 = 30;
/// Wide enough for a date beneath each step.
const NARROWEST_PODIUM: u16 = 54;

impl Results {
    pub(super) fn draw_all(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let area = centered(area, WIDEST, TALLEST);
        let digits: u16 = if area.height >= ROOM_FOR_LARGE_DIGITS {
            7
        } else {
            4
        };
        let lines = [
            self.early_end_line(context, painter),
            self.sitting_line(context, painter),
            self.ship_line(context, painter),
            self.verdict_line(context, painter)
                .or_else(|| self.medal_line(painter)),
            self.place_line(context, painter),
            self.hall_line(context, painter),
        ];
        let advice = self
            .view
            .advice()
            .map(|advice| tr!(language, results.advice, advice = advice));
        let advice = advice
            .iter()
            .flat_map(|advice| wrap(advice, area.width - 2));
        let advice = advice.map(|line| bold(line.into_owned(), theme.cool).into());
        let share = self
            .line_to_share()
            .map(|line| bold(language.say(&line), theme.gold).into());
        let lines: Vec<Line> = advice
            .chain(rival_lines(painter, area.width - 2))
            .chain(self.feat_lines(painter, area.width - 2))
            .chain(lines.into_iter().flatten())
            .chain(share)
            .collect();
        let [heading, score, rest] =
            Layout::vertical([Length(1), Length(digits), Fill(1)]).areas(area);
        self.draw_heading(painter, heading);
        let figure = match self.standing.rounds {
            Some([own, other]) => format!("{own}:{other}"),
            None => self.header.score.to_string(),
        };
        let number = BigNumber {
            digits: &figure,
            alignment: Alignment::Center,
            ink: if self.is_record() {
                theme.gold
            } else {
                theme.text
            },
            ground: theme.background,
            interface: painter.interface,
        };
        painter.render(&number, score);
        let for_game = Rect {
            height: rest.height.saturating_sub(lines.len() as u16),
            ..rest
        };
        let mut used = self.view.draw(painter, for_game);
        for (row, line) in rest.rows().skip(used.into()).zip(lines) {
            painter.center(row, line);
            used += 1;
        }
        let [_, gap, room] = Layout::vertical([Length(used), Length(1), Fill(1)]).areas(rest);
        if self.asks_for_name && context.config.player.name.get().is_none() {
            painter.center(gap, bold(tr!(language, name.invitation), theme.cool));
        }
        let [room, _] =
            Layout::vertical([Fill(1), Length(u16::from(room.height > podium::LOWEST))])
                .areas(room);
        if room.height >= podium::LOWEST {
            self.draw_charts(context, painter, room.inner(Margin::new(1, 0)));
        }
    }

    fn draw_heading(&self, painter: &mut Painter, area: Rect) {
        let (heading, ink) = match self.standing.ending {
            Ending::Won => (msg!(results.victory), painter.theme.good),
            Ending::WonBy(seat) => (msg!(results.won_by, number = seat + 1), painter.theme.good),
            Ending::Drawn => (msg!(results.draw), painter.theme.text),
            Ending::Lost | Ending::ShutOut => (msg!(results.defeat), painter.theme.bad),
            Ending::Abandoned => (msg!(results.abandoned), painter.theme.dim),
            _ if self.scoreboard.cabinet.real_time => {
                (msg!(results.game_over), painter.theme.accent)
            }
            _ => (msg!(results.title), painter.theme.accent),
        };
        let board = format!("  {}", painter.language.say(&self.scoreboard.title()));
        painter.center(
            area,
            vec![
                plate(painter.language.say(&heading), ink),
                plain(board, painter.theme.dim),
            ],
        );
    }

    fn place_line(&self, context: &Context, painter: &Painter) -> Option<Line<'static>> {
        let ink = if self.is_record() {
            painter.theme.gold
        } else {
            painter.theme.text
        };
        Some(bold(painter.language.say(&self.place(context)?), ink).into())
    }

    /// It comes once the hall has the run on disk.
    fn hall_line(&self, context: &Context, painter: &Painter) -> Option<Line<'static>> {
        let hall = context
            .hall
            .as_ref()
            .filter(|_| self.scoreboard.is_shared(&self.header))?;
        let ranked = hall.ranked.as_ref().filter(|(id, _)| *id == self.header.id);
        let (words, ink) = match ranked {
            _ if context.is_guest() => (msg!(hall.guest_run), painter.theme.dim),
            Some((_, own)) if own.is_best => {
                (msg!(hall.new_place, rank = own.rank), painter.theme.gold)
            }
            Some((_, own)) => (msg!(hall.same_place, rank = own.rank), painter.theme.text),
            None => (msg!(hall.saving), painter.theme.dim),
        };
        Some(bold(painter.language.say(&words), ink).into())
    }

    fn verdict_line(&self, context: &Context, painter: &Painter) -> Option<Line<'static>> {
        let mut verdict = self.verdict(context)?;
        if let Some(help) = self
            .scoreboard
            .cabinet
            .words
            .assist
            .filter(|_| self.standing.helped)
        {
            verdict.words = msg!(race.helped, verdict = verdict.words, help = help);
        }
        Some(
            plate(
                painter.language.say(&verdict.words),
                verdict.ink(painter.theme),
            )
            .into(),
        )
    }

    fn medal_line(&self, painter: &Painter) -> Option<Line<'static>> {
        if matches!(self.standing.ending, Ending::Abandoned | Ending::Unplayed) {
            return None;
        }
        let mut line = self.medals()?.line(painter.interface);
        if let Some(medal) = self.new_medal() {
            let words = tr!(painter.language, medal.won, medal = medal.name());
            line.spans.splice(
                ..0,
                [plate(words, medal.role()(painter.theme)), Span::raw("  ")],
            );
        }
        Some(line)
    }

    fn feat_lines(&self, painter: &Painter, width: u16) -> Vec<Line<'static>> {
        let names: Vec<&str> = self
            .new_feats
            .iter()
            .map(|feat| painter.get(feat.name))
            .collect();
        let words = tr!(painter.language, stats.new, names = names.join(", "));
        let lines = wrap(&words, width)
            .into_iter()
            .filter(|_| !names.is_empty());
        lines
            .map(|line| bold(line.into_owned(), painter.theme.good).into())
            .collect()
    }

    /// The tally between two people, or what is next on a ladder.
    fn sitting_line(&self, context: &Context, painter: &Painter) -> Option<Line<'static>> {
        let words = match (
            context.tally(self.scoreboard.cabinet.id),
            self.next_rung(context),
        ) {
            (_, Some(rung)) => msg!(
                results.next_rung,
                name = rung.name(&self.scoreboard.cabinet.words)
            ),
            _ if self.has_topped_ladder(context) => msg!(results.top_rung),
            ([0, 0], _) => return None,
            ([first, second], _) => {
                let company = &context.interface.company;
                msg!(
                    results.tally,
                    first_name = company.name_or(0, text!(results.first_player)),
                    first = first,
                    second = second,
                    second_name = company.name_or(1, text!(results.second_player))
                )
            }
        };
        Some(bold(painter.language.say(&words), painter.theme.cool).into())
    }

    fn ship_line(&self, context: &Context, painter: &Painter) -> Option<Line<'static>> {
        let words = tr!(
            painter.language,
            ship.earned,
            ship = self.new_ship(context)?.name
        );
        Some(plate(words, painter.theme.gold).into())
    }

    fn early_end_line(&self, context: &Context, painter: &Painter) -> Option<Line<'static>> {
        let early_end = self.session.sync()?.early_end()?;
        let barred = context
            .room
            .as_ref()
            .filter(|room| !room.can_be_reentered());
        let why = barred.and_then(|room| room.failure.as_ref());
        let words = painter.language.say(&why.map_or(early_end, Message::from));
        Some(bold(words, painter.theme.bad).into())
    }

    fn has_topped_ladder(&self, context: &Context) -> bool {
        context.since_lobby.ladder.is_some() && self.has_won_for_good()
    }

    fn draw_charts(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let podium_width = NARROWEST_PODIUM.max(area.width * 3 / 5);
        let mut steps = centered(area, podium_width + podium_width / 3, area.height);
        if self.has_graph() {
            let [left, right] = Layout::horizontal([Fill(1), Length(podium_width)])
                .spacing(2)
                .areas(area);
            let rival = context.since_lobby.rival.as_ref();
            let rival = rival.map(|rival| (&rival.course.score_curve, text!(race.curve)));
            let best = self.best_curve.as_ref().and_then(graph::BestCurve::get);
            graph::draw(
                &self.session.course().score_curve,
                rival.or(best.map(|curve| (curve, text!(results.best_run)))),
                painter,
                centered(left, left.width, podium::LARGEST.height),
            );
            steps = right;
        }
        // A match that was not won has no place to show off.
        let is_about_score = matches!(
            self.standing.ending,
            Ending::Played | Ending::Idle | Ending::Won
        );
        if !self.scoreboard.is_ranked() || self.header.unranked || !is_about_score {
            return;
        }
        let places = context
            .library
            .scores
            .podium(&self.scoreboard, !self.header.assists.is_empty());
        let own = places.iter().find(|place| place.is_run(&self.header.id));
        let podium = Podium {
            places: &places,
            marked: own.map(|place| place.rank),
            interface: painter.interface,
        };
        painter.render(&podium, steps);
    }

    /// The run's place in words.
    fn place(&self, context: &Context) -> Option<Message> {
        match self.standing.ending {
            _ if self.header.is_second_try() => return Some(msg!(results.second_try)),
            Ending::Abandoned => return Some(msg!(results.left_early)),
            Ending::Unplayed => return Some(msg!(results.unplayed)),
            Ending::ShutOut => return Some(msg!(results.shut_out)),
            _ if self.header.unranked => return None,
            _ => {}
        }
        let mut place = context
            .library
            .scores
            .place_in_words(&self.scoreboard, &self.header)?;
        if !context.is_at_home() && self.scoreboard.is_shared(&self.header) {
            place = msg!(hall.own_place, place = place);
        }
        Some(if self.is_record() {
            msg!(results.record, place = place)
        } else {
            place
        })
    }
}

/// Where each in the room has a run of their own: how they stand, with those still playing marked.
fn rival_lines(painter: &Painter, width: u16) -> Vec<Line<'static>> {
    let (theme, company) = (painter.theme, &painter.interface.company);
    let mut lines: Vec<Line> = Vec::new();
    for (rank, (seat, name, score)) in (1..).zip(company.places()) {
        let points = score.points.map_or("-".to_owned(), grouped);
        let mark = if score.is_playing { "…" } else { "" };
        let ink = if Some(seat) == company.own {
            theme.gold
        } else {
            theme.cool
        };
        let place = bold(format!(" {rank}. {name} {points}{mark} "), ink);
        match lines.last_mut() {
            Some(line) if line.width() + place.width() <= width.into() => line.push_span(place),
            _ => lines.push(place.into()),
        }
    }
    lines
}
