//! A drill on screen: its menu, its questions, and how the lesson went.

mod asking;

use std::ops::ControlFlow;

use ratatui::layout::Rect;

pub use self::asking::{Asking, Stage};
use super::indices::Comparison;
use super::study::Study;
use super::{Lesson, Reference, Syllabus, view};
use crate::games::blackjack::coach::chart::Chart;
use crate::input::Key;
use crate::play::{DrillSetup, Exercise, Outbox, Pending};
use crate::text::{Message, msg, text};
use crate::ui::interface::Interface;
use crate::ui::painter::Painter;
use crate::ui::sound::Cue;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

pub struct DrillScreen {
    pub syllabus: &'static Syllabus,
    pub study: Study,
    pub menu: Menu,
    pub chart: Option<Pending<&'static Chart>>,
    pub comparison: Option<Pending<Comparison>>,
    page: Page,
    outbox: Outbox,
}

enum Page {
    Menu,
    Reference(Reference),
    Asking(Box<Asking>),
    Summary,
}

impl DrillScreen {
    pub fn new(syllabus: &'static Syllabus, setup: DrillSetup) -> Self {
        let study = Study::new(syllabus.lessons[0], setup);
        let (house, mut outbox) = (study.house(), Outbox::default());
        let wants = |reference: Reference| syllabus.reference == Some(reference);
        Self {
            chart: wants(Reference::Chart).then(|| outbox.start(move || Chart::of(&house))),
            comparison: wants(Reference::Indices)
                .then(|| outbox.start(move || Comparison::new(&house))),
            syllabus,
            study,
            menu: Menu::default().with_previews(),
            page: Page::Menu,
            outbox,
        }
    }

    /// The menu's row.
    pub fn selected(&self) -> usize {
        self.menu.selected(self.syllabus.entries().len())
    }

    fn begin(&mut self, lesson: Lesson) {
        self.study.begin(lesson);
        self.pose();
    }

    fn pose(&mut self) {
        let (page, cue) = match self.study.pose() {
            Some(problem) => (Page::Asking(Box::new(Asking::new(problem))), Cue::Card),
            None => (Page::Summary, Cue::Praise),
        };
        self.page = page;
        self.outbox.sounds.push(cue.into());
    }

    /// Takes in the mark, once it has come.
    fn follow_up(&mut self) {
        if let Page::Asking(asking) = &mut self.page
            && asking
                .take_mark(&mut self.study, &mut self.outbox)
                .is_break()
        {
            self.pose();
        }
    }
}

impl Exercise for DrillScreen {
    fn press(&mut self, key: Key, interface: &Interface) -> ControlFlow<()> {
        self.follow_up();
        match (&mut self.page, key) {
            (Page::Menu, Key::Esc) => return ControlFlow::Break(()),
            (Page::Menu, Key::Enter) => match self.syllabus.lessons.get(self.selected()) {
                Some(&lesson) => self.begin(lesson),
                None => self.page = self.syllabus.reference.map_or(Page::Menu, Page::Reference),
            },
            (Page::Menu, key) => self.menu.steer(key, self.syllabus.entries().len()),
            (Page::Asking(_), Key::Esc) if self.study.asked > 0 => self.page = Page::Summary,
            (_, Key::Esc) | (Page::Reference(_) | Page::Summary, Key::Enter) => {
                self.page = Page::Menu
            }
            (Page::Asking(asking), key) => {
                if asking
                    .press(key, self.study.house(), interface, &mut self.outbox)
                    .is_break()
                {
                    self.pose();
                }
            }
            (Page::Reference(_) | Page::Summary, _) => {}
        }
        self.follow_up();
        ControlFlow::Continue(())
    }

    fn is_moving(&self) -> bool {
        matches!(&self.page, Page::Asking(asking) if asking.is_moving())
    }

    fn tick(&mut self) {
        if let Page::Asking(asking) = &mut self.page {
            asking.tick(&mut self.outbox);
        }
        self.follow_up();
    }

    fn take_outbox(&mut self) -> Outbox {
        std::mem::take(&mut self.outbox)
    }

    fn help(&self) -> Message {
        match self.syllabus.reference {
            Some(Reference::Chart) => msg!(
                pause.help_after_rules,
                rules = text!(blackjack.help),
                help = text!(drill.help)
            ),
            _ => self.syllabus.introduction.into(),
        }
    }

    fn hints(&self, interface: &Interface) -> Vec<Hint> {
        let (mut hints, escape) = match &self.page {
            Page::Menu => (
                vec![
                    Hint::fixed("↑↓", text!(hint.choose)),
                    Hint::fixed("Enter", text!(hint.select)),
                ],
                text!(hint.back),
            ),
            Page::Asking(asking) => (asking.hints(interface), text!(hint.finish)),
            Page::Reference(_) | Page::Summary => (Vec::new(), text!(hint.back)),
        };
        hints.push(Hint::fixed("Esc", escape));
        hints
    }

    fn draw(&self, painter: &mut Painter, area: Rect) {
        match &self.page {
            Page::Menu => view::pages::draw_menu(self, painter, area),
            Page::Reference(Reference::Chart) => view::references::draw_chart(self, painter, area),
            Page::Reference(Reference::Indices) => {
                view::references::draw_indices(self, painter, area)
            }
            Page::Asking(asking) => view::question::draw(self, asking, painter, area),
            Page::Summary => view::pages::draw_summary(&self.study, painter, area),
        }
    }
}
