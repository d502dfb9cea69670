//! The lobby on screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::keyed::{GAP, keyed, offer_on_right};
use super::offers::{Offer, Start};
use super::{Lobby, hall_line, ships};
use crate::app::Context;
use crate::app::screens::unfinished;
use crate::input::{Action, Key};
use crate::text::{Message, grouped, msg, text};
use crate::ui::art::ARCADE;
use crate::ui::click;
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{self, bold, plain};
use crate::ui::widgets::menu::Row;

const LARGEST: Size = Size::new(150, 50);
/// From this height the logo is in pixels.
const ROOM_FOR_LOGO: u16 = 34;
const LOGO_ROWS: u16 = 6;
const LIST_WIDTH: u16 = 33;

impl Lobby {
    pub(super) fn draw_all(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let area = centered(area, LARGEST.width, LARGEST.height);
        let logo_rows = if area.height >= ROOM_FOR_LOGO {
            LOGO_ROWS
        } else {
            0
        };
        let heights = [
            Length(logo_rows),
            Length(1),
            Length(3),
            Fill(1),
            Length(2),
            Length(if context.is_at_home() { 0 } else { 1 }),
            Length(1),
        ];
        let [logo, top, marquees, middle, about, hall, bottom] =
            Layout::vertical(heights).areas(area);
        let list_width = LIST_WIDTH.max(area.width * 2 / 7);
        let [screen, list] = Layout::horizontal([Fill(1), Length(list_width)]).areas(middle);
        if logo.is_empty() {
            painter.left(top, spans::sign(painter.interface));
        } else {
            draw_logo(painter, logo);
        }
        draw_daily(context, painter, top);
        self.draw_marquees(context, painter, marquees);
        self.draw_screen(painter, screen);
        self.draw_list(context, painter, list);
        if !matches!(self.offer().start, Start::Broken) {
            let words = painter.language.say(&self.offer().about);
            painter.paragraph(about.inner(Margin::new(1, 0)), &words, painter.theme.text);
        }
        hall_line::draw(
            self.offer().scoreboard(),
            context,
            painter,
            hall.inner(Margin::new(1, 0)),
        );
        draw_corners(context, painter, bottom.inner(Margin::new(1, 0)));
    }

    fn draw_marquees(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let (cabinets, theme) = (context.catalog.cabinets, painter.theme);
        let places = Layout::horizontal(vec![Fill(1); cabinets.len()]).split(area);
        let selected = self.place(context);
        for (index, (cabinet, &place)) in cabinets.iter().zip(places.iter()).enumerate() {
            let (name, light) = (painter.get(cabinet.words.name), (cabinet.light)(theme));
            let is_lit = index == selected;
            let inside =
                painter.frame(place, "", if is_lit { light } else { theme.border }, is_lit);
            if is_lit {
                painter.surface(inside, light, theme.background);
            }
            painter.center(
                inside,
                bold(name, if is_lit { theme.background } else { light }),
            );
            painter.hotspots.add(
                place,
                click::steps(selected, index, [Key::Left, Key::Right])
                    .chain(is_lit.then_some(Key::Enter)),
            );
        }
    }

    fn draw_screen(&self, painter: &mut Painter, area: Rect) {
        let inside = painter.frame(area, "", (self.cabinet.light)(painter.theme), true);
        painter.hotspots.add(area, [Key::Enter]);
        match self.offer() {
            Offer {
                start: Start::Broken,
                about,
                ..
            } => painter.paragraph(inside, &painter.language.say(about), painter.theme.bad),
            offer => offer
                .preview
                .as_ref()
                .unwrap_or(&self.picture)
                .draw(painter, inside),
        }
    }

    fn draw_list(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let [title, list, goal] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area.inner(Margin::new(1, 0)));
        let heading = match self.open_group() {
            Some(_) => Some(self.outer_offer().name.clone()),
            None => self.cabinet.ladder().map(|ladder| ladder.name.into()),
        };
        if let Some(heading) = heading {
            let words = format!("   {}", painter.language.say(&heading));
            painter.left(title, plain(words, painter.theme.dim));
        }
        let (offers, menu) = self.list();
        let list = ships::draw_beneath(
            self.cabinet,
            offers.len() as u16 + 1,
            context,
            painter,
            list,
        );
        let first_mode = offers.iter().position(|offer| offer.is_mode);
        let rows = offers.iter().enumerate().map(|(index, offer)| Row {
            heading: (index > 0 && Some(index) == first_mode).then(String::new),
            ..row(offer, context, painter)
        });
        let light = (self.cabinet.light)(painter.theme);
        menu.draw_rows(painter, list, &rows.collect::<Vec<Row>>(), light);
        if let Some(medals) = self
            .offer()
            .scoreboard()
            .and_then(|board| context.library.medals(board))
        {
            let words = format!("{} ", painter.language.say(&medals.goal()));
            painter.right(goal, plain(words, painter.theme.dim));
        }
    }
}

fn row(offer: &Offer, context: &Context, painter: &Painter) -> Row {
    let (scores, theme) = (&context.library.scores, painter.theme);
    let mut value: Vec<Span> = Vec::new();
    if let Some(board) = offer.scoreboard() {
        value.extend(
            scores
                .best_ever(board)
                .map(|best| plain(grouped(best), theme.gold)),
        );
        if let Some(medals) = context.library.medals(board) {
            value.push(Span::raw(" "));
            value.extend(medals.marks(theme));
        }
    }
    value.extend(offer.group().map(|_| plain(">", theme.dim)));
    let name = painter.language.say(&offer.name);
    let label = match offer.level {
        Some(level) => format!("{}  {name}", level.digit()),
        None => name,
    };
    Row {
        heading: None,
        label,
        value,
        ink: theme.text,
    }
}

fn draw_daily(context: &Context, painter: &mut Painter, area: Rect) {
    let Some((_, name)) = context.daily() else {
        return;
    };
    let (streaks, today) = (&context.library.progress.streaks, context.today());
    let mut words = msg!(lobby.daily, name = name);
    if streaks.has_played(today) {
        words = msg!(lobby.daily_done, daily = words);
    }
    if let days @ 1.. = streaks.days(today) {
        words = msg!(lobby.streak, daily = words, days = days);
    }
    let ink = if streaks.has_played(today) {
        painter.theme.dim
    } else {
        painter.theme.gold
    };
    let area = area.inner(Margin::new(1, 0));
    offer_on_right(
        Action::DAILY,
        &painter.language.say(&words),
        ink,
        painter,
        area,
    );
}

/// A run to continue, the language if there is room for it, and the settings.
fn draw_corners(context: &Context, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let settings = painter.get(text!(action.settings));
    let mut rest = offer_on_right(Action::SETTINGS, settings, theme.dim, painter, area);
    let run = run_to_continue(context)
        .map(|run| keyed(Action::CONTINUE, &language.say(&run), theme.gold, painter));
    let other_language = language_offer(painter);
    let needed = keyed(Action::LANGUAGE, &other_language, theme.dim, painter).width()
        + run.as_ref().map_or(0, Line::width);
    if needed as u16 + GAP <= rest.width {
        rest = offer_on_right(Action::LANGUAGE, &other_language, theme.dim, painter, rest);
    }
    if let Some(run) = run {
        painter.press_on_click(rest, Action::CONTINUE);
        painter.left(rest, run);
    }
}

fn run_to_continue(context: &Context) -> Option<Message> {
    let (newest, others) = context.library.unfinished.split_first()?;
    let run = unfinished::title(newest, context);
    Some(match others.len() {
        0 => msg!(lobby.r#continue, run = run),
        others => msg!(lobby.continue_several, run = run, others = others),
    })
}

fn draw_logo(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    if painter.interface.ascii {
        return painter.left(centered(area, 16, 1), spans::sign(painter.interface));
    }
    let (hangul, latin) = (ARCADE.sprite("logo_hangul"), ARCADE.sprite("logo_latin"));
    painter.picture(area, theme.background, |canvas| {
        let indent = hangul.width() + 4.0;
        let left = ((canvas.width() - indent - latin.width()) / 2.0).floor();
        hangul.draw(canvas, (left, 2.0), 1.0, &[theme.cool]);
        latin.draw(canvas, (left + indent, 3.0), 1.0, &[theme.accent]);
    });
}

/// The other language's own name, where that can be shown.
fn language_offer(painter: &Painter) -> String {
    let name = if painter.interface.ascii {
        text!(action.language)
    } else {
        text!(lobby.other_language)
    };
    painter.get(name).to_owned()
}
