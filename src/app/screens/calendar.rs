//! A month of daily runs: which were played, and any of them to play.

use ratatui::layout::{Flex, Layout, Rect, Size};
use time::{Date, Duration};

use crate::app::{Context, Screen, Transition, chrome};
use crate::engine::Board;
use crate::game::{Cabinet, Launch, Scoreboard};
use crate::input::{Key, Stroke};
use crate::text::{Message, grouped, msg, text, tr};
use crate::ui::click;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, plate};
use crate::ui::widgets::footer::Hint;

const LARGEST: Size = Size::new(78, 23);
const DAY_WIDTH: u16 = 7;
const WEEK: usize = 7;
const MOST_WEEKS: usize = 6;

pub struct Calendar {
    cabinet: &'static Cabinet,
    day: Date,
}

impl Calendar {
    pub fn new(cabinet: &'static Cabinet, context: &mut Context) -> Self {
        let calendar = Self {
            cabinet,
            day: context.today(),
        };
        context.want_scores([&calendar.scoreboard()]);
        calendar
    }

    fn scoreboard(&self) -> Scoreboard {
        Scoreboard::new(self.cabinet, Board::daily(self.day))
    }

    fn turn_to(&mut self, day: Option<Date>, context: &mut Context) {
        self.day = day.unwrap_or(self.day).min(context.today());
        context.want_scores([&self.scoreboard()]);
    }

    /// A past day goes on no board, and so mends no streak.
    fn play(&self, context: &mut Context) -> Option<Transition> {
        let mut launch = Launch::daily(self.cabinet, self.day, &context.config)?;
        if self.day != context.today() {
            launch.scoreboard.board = Board::Unranked;
        }
        context.launch(&launch)
    }

    fn draw_month(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let rows = Layout::vertical([2; MOST_WEEKS + 1]).split(area);
        let cell = |place: usize| {
            let cells = Layout::horizontal([DAY_WIDTH; WEEK]).flex(Flex::Center);
            cells.split(rows[place / WEEK])[place % WEEK]
        };
        for (place, name) in painter.get(text!(calendar.weekdays)).split(' ').enumerate() {
            painter.center(cell(place), plain(name, theme.dim));
        }
        let first = self.day - Duration::days(i64::from(self.day.day()) - 1);
        let days = std::iter::successors(Some(first), |day| day.next_day());
        let places = WEEK + usize::from(first.weekday().number_days_from_sunday())..;
        for (place, day) in places.zip(days.take_while(|day| day.month() == first.month())) {
            let is_played = context.library.progress.streaks.has_played(day);
            let label = format!("{:>2}{}", day.day(), if is_played { '★' } else { ' ' });
            let span = match day {
                _ if day == self.day => plate(format!("▸{label}"), theme.accent),
                _ if day > context.today() => plain(format!(" {label}"), theme.border),
                _ if is_played => bold(format!(" {label}"), theme.gold),
                _ => plain(format!(" {label}"), theme.text),
            };
            painter.center(cell(place), span);
            let (from, to) = (self.day.day().into(), day.day().into());
            let keys = click::steps(from, to, [Key::Left, Key::Right]);
            painter.hotspots.add(
                cell(place),
                keys.chain((day == self.day).then_some(Key::Enter)),
            );
        }
    }

    fn draw_day(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let [name, terms] = Layout::vertical([1; 2]).areas(area);
        let twist = (self.cabinet.daily_name)(self.day).map_or("", |name| language.get(name));
        let mut spans = vec![bold(format!("{}  {twist}", self.day), theme.text)];
        if let Some(best) = context.library.scores.best_ever(&self.scoreboard()) {
            spans.push(plain(format!("  {}", grouped(best)), theme.gold));
        }
        painter.center(name, spans);
        let words = if self.day == context.today() {
            text!(calendar.today)
        } else {
            text!(calendar.past)
        };
        painter.center(terms, plain(language.get(words), theme.dim));
    }
}

impl Screen for Calendar {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let month = i64::from(self.day.month().length(self.day.year()));
        let days = match (stroke.key, stroke.key.menu_step()) {
            (Key::Esc, _) => return Some(Transition::Back),
            (Key::Enter, _) => return self.play(context),
            (Key::PageUp, _) => -i64::from(self.day.day()),
            (Key::PageDown, _) => month - i64::from(self.day.day()) + 1,
            (_, step) => step.map(|(across, down)| (across + down * WEEK as isize) as i64)?,
        };
        let day = self.day.checked_add(Duration::days(days));
        self.turn_to(day.filter(|day| day.year() > 0), context);
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = chrome::page(painter, area, LARGEST, text!(calendar.name));
        let rows = Layout::vertical([2, 2 * (MOST_WEEKS as u16 + 1), 2]).flex(Flex::Center);
        let [heading, month, day] = rows.areas(area);
        let title = tr!(
            painter.language,
            calendar.month,
            year = self.day.year(),
            month = format!("{:02}", u8::from(self.day.month()))
        );
        let title = bold(format!("◂ {title} ▸"), painter.theme.text);
        let [back, forth] =
            Layout::horizontal([DAY_WIDTH * 2; 2]).areas(centered(heading, DAY_WIDTH * 4, 2));
        painter.center(heading, title);
        painter.hotspots.add(back, [Key::PageUp]);
        painter.hotspots.add(forth, [Key::PageDown]);
        self.draw_month(context, painter, month);
        self.draw_day(context, painter, day);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        vec![
            Hint::fixed("←→↑↓", text!(hint.choose)),
            Hint::fixed("Enter", text!(hint.play)),
            Hint::fixed("Esc", text!(hint.back)),
        ]
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(calendar.help))
    }
}
