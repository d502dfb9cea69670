//! The menu in which the practice table's rules are chosen.

use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use strum::VariantArray;

use super::coach::chart::Chart;
use super::practice::{self, Rule};
use super::rules::{Command, Terms};
use super::words::house_edge;
use crate::config::edit::Change;
use crate::input::Key;
use crate::play::{Job, Pending};
use crate::text::{Language, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::{bold, plain};
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Item, Menu};

/// The first sits down.
const ROWS: usize = 1 + Rule::VARIANTS.len();
const LIST_WIDTH: u16 = 56;
const WIDTH: u16 = 72;

pub struct PracticeMenu {
    terms: Terms,
    menu: Menu,
    /// None until a job has been started for these terms.
    chart: Option<Pending<&'static Chart>>,
    pub changes: Vec<Change>,
}

impl PracticeMenu {
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            menu: Menu::default(),
            chart: None,
            changes: Vec::new(),
        }
    }

    fn rule(&self) -> Option<Rule> {
        Some(Rule::VARIANTS[self.menu.selected(ROWS).checked_sub(1)?])
    }

    pub fn press(&mut self, key: Key, language: Language) -> Option<Command> {
        match (key, key.menu_step(), self.rule()) {
            (Key::Enter, _, None) => return practice::opening(self.terms, language),
            (Key::Enter, _, Some(rule)) => self.turn(rule, 1),
            (_, Some((across, 0)), Some(rule)) => self.turn(rule, across),
            _ => self.menu.steer(key, ROWS),
        }
        None
    }

    fn turn(&mut self, rule: Rule, by: isize) {
        self.changes.push(rule.turn(&mut self.terms, by));
        self.chart = None;
    }

    pub fn job(&mut self) -> Option<Job> {
        let house = self.chart.is_none().then_some(self.terms.house)?;
        let (chart, job) = Pending::new(move || Chart::of(&house));
        self.chart = Some(chart);
        Some(job)
    }

    pub fn hints(&self) -> Vec<Hint> {
        let change = match self.rule() {
            Some(_) => Hint::fixed("←→", text!(hint.change)),
            None => Hint::fixed("Enter", text!(hint.start)),
        };
        vec![Hint::fixed("↑↓", text!(hint.choose)), change]
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (theme, language) = (painter.theme, painter.language);
        let heights = [2, 2, ROWS as u16 + 1, 3];
        let [title, edge, list, about] =
            Layout::vertical(heights).areas(centered(area, WIDTH, heights.iter().sum()));
        painter.center(title, bold(language.get(practice::MODE.name), theme.accent));
        let words = match self.chart.as_ref().map(Pending::get) {
            Some(Some(chart)) => bold(
                language.say(&house_edge(chart.house_edge(&self.terms.house))),
                theme.gold,
            ),
            Some(None) => plain(language.get(text!(chart.thinking)), theme.dim),
            // A replay starts no jobs.
            None => Span::default(),
        };
        painter.center(edge, words);
        let item = |rule: &Rule| -> Item {
            let value = language.say(&rule.value(&self.terms));
            (
                language.get(rule.words().0).to_owned(),
                format!("◂ {value} ▸"),
            )
        };
        let mut items = vec![(
            language.get(text!(practice.start)).to_owned(),
            String::new(),
        )];
        items.extend(Rule::VARIANTS.iter().map(item));
        self.menu
            .draw(painter, centered(list, LIST_WIDTH, list.height), &items);
        let meaning = self
            .rule()
            .map_or(text!(practice.start_about), |rule| rule.words().1);
        painter.centered_paragraph(about, language.get(meaning), theme.dim);
    }
}
