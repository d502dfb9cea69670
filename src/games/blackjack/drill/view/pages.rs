//! Before a lesson and after it.

use ratatui::layout::{Alignment, Layout, Rect};

use crate::games::blackjack::drill::screen::DrillScreen;
use crate::games::blackjack::drill::study::Study;
use crate::games::blackjack::drill::{Lesson, Reference};
use crate::input::Key;
use crate::text::{Language, text, tr};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain, wrap};
use crate::ui::widgets::menu::Item;

const WIDTH: u16 = 76;
const MENU_WIDTH: u16 = 44;
const MOST_REMINDERS: usize = 7;

pub fn draw_menu(drill: &DrillScreen, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let introduction = language.get(drill.syllabus.introduction);
    let entries = drill.syllabus.entries();
    let heights = [
        2,
        wrap(introduction, WIDTH).len() as u16 + 1,
        entries.len() as u16 + 1,
        2,
        2,
    ];
    let [title, words, menu, about, record] =
        Layout::vertical(heights).areas(centered(area, WIDTH, heights.iter().sum()));
    painter.center(title, bold(language.get(drill.syllabus.name), theme.accent));
    painter.paragraph(words, introduction, theme.text);
    let items: Vec<Item> = entries
        .iter()
        .map(|(name, _)| (language.say(name), String::new()))
        .collect();
    drill
        .menu
        .draw(painter, centered(menu, MENU_WIDTH, menu.height), &items);
    painter.centered_paragraph(about, language.get(entries[drill.selected()].1), theme.dim);
    let progress = match (
        drill.syllabus.lessons.get(drill.selected()),
        drill.syllabus.reference,
    ) {
        (Some(&lesson), _) => report(&drill.study, lesson, language),
        (None, Some(Reference::Chart)) => language.say(&drill.study.knowledge()),
        (None, _) => String::new(),
    };
    painter.centered_paragraph(record, &progress, theme.gold);
}

pub fn draw_summary(study: &Study, painter: &mut Painter, area: Rect) {
    let (theme, language) = (painter.theme, painter.language);
    let reminders = study.missed.iter().rev().take(MOST_REMINDERS);
    let mut lines: Vec<_> = reminders
        .map(|reminder| plain(language.say(reminder), theme.text))
        .collect();
    if !lines.is_empty() {
        lines.insert(0, bold(language.get(text!(drill.to_revise)), theme.bad));
    }
    let heights = [2, 3, 2, 4, 2, lines.len() as u16];
    let [title, figure, marks, record, next, missed] =
        Layout::vertical(heights).areas(centered(area, WIDTH, heights.iter().sum()));
    painter.hotspots.add(area, [Key::Esc]);
    painter.center(
        title,
        bold(language.say(&study.lesson.words().0), theme.accent),
    );
    let ink = if study.right == study.asked {
        theme.gold
    } else {
        theme.text
    };
    painter.big(figure, &study.right.to_string(), Alignment::Center, ink);
    painter.center(
        marks,
        bold(
            tr!(
                language,
                practice.right_of_asked,
                right = study.right,
                asked = study.asked
            ),
            ink,
        ),
    );
    let mut progress = report(study, study.lesson, language);
    if let Lesson::Strategy(_) = study.lesson {
        progress = format!("{progress}\n{}", language.say(&study.knowledge()));
    }
    painter.centered_paragraph(record, &progress, theme.gold);
    painter.centered_paragraph(next, &language.say(&study.next_step()), theme.text);
    let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    painter.lines(centered(missed, width as u16, missed.height), lines);
}

/// Over all the player's lessons in its subject.
fn report(study: &Study, lesson: Lesson, language: Language) -> String {
    let parts = study.learning.report(lesson.subject());
    let parts: Vec<String> = parts.iter().map(|part| language.say(part)).collect();
    match &parts[..] {
        [] => String::new(),
        _ => tr!(language, drill.so_far, report = parts.join("\n")),
    }
}
