//! The list of modes: games without a cabinet, more ways to play the others, and the player's
//! stages.

mod offers;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use self::offers::{Arenas, Declared, Offer};
use super::drill::DrillScreen;
use crate::app::{Context, Screen, Transition, chrome};
use crate::config::Config;
use crate::game::{Cabinet, Launch, StageWords};
use crate::input::{Action, Key, Stroke};
use crate::text::{Message, msg, text};
use crate::ui::painter::Painter;
use crate::ui::spans::bold;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::Menu;

const LARGEST: Size = Size::new(140, 40);
const NARROWEST_LIST: u16 = 35;

pub struct Modes {
    offers: Vec<Offer>,
    arenas: Vec<Arenas>,
    menu: Menu,
}

impl Modes {
    /// It opens at the cabinet's drills or the mode that it shows, if it has either.
    pub fn new(from: &Cabinet, context: &mut Context) -> Self {
        let offers = offers::all(context);
        let is_its_own =
            |offer: &Offer| offer.cabinet().is_some_and(|cabinet| cabinet.id == from.id);
        let first = offers
            .iter()
            .position(is_its_own)
            .filter(|_| !from.drills.is_empty() || from.shown_mode.is_some())
            .unwrap_or(0);
        context.want_scores(
            offers
                .iter()
                .filter_map(|offer| Some(&offer.launch()?.scoreboard)),
        );
        let arenas = context
            .catalog
            .cabinets
            .iter()
            .filter_map(|cabinet| Arenas::of(cabinet, context));
        Self {
            offers,
            arenas: arenas.collect(),
            menu: Menu::at(first).with_previews(),
        }
    }

    fn offer(&self) -> &Offer {
        &self.offers[self.menu.selected(self.offers.len())]
    }

    /// Which of `arenas` the selected offer has.
    fn arenas_on_offer(&self) -> Option<usize> {
        self.arenas
            .iter()
            .position(|arenas| arenas.are_for(self.offer()))
    }

    fn levels_on_offer(&self) -> Option<&Declared> {
        match self.offer() {
            Offer::Declared(declared) if declared.has_levels() => Some(declared),
            _ => None,
        }
    }

    fn turn(&mut self, by: isize, config: &Config) {
        let (selected, arenas) = (
            self.menu.selected(self.offers.len()),
            self.arenas_on_offer(),
        );
        match (&mut self.offers[selected], arenas) {
            (Offer::Declared(declared), _) if declared.has_levels() => {
                declared.turn_level(by, config)
            }
            (_, Some(index)) => self.arenas[index].turn(by, &mut self.offers, config),
            (_, None) => {}
        }
    }

    /// The selected offer's title, and what is said of it.
    fn words(&self, launch: &Launch) -> StageWords {
        let title = launch.stage.as_ref().map(|stage| stage.title.clone());
        let title = match (self.levels_on_offer(), self.arenas_on_offer()) {
            (
                Some(Declared {
                    cabinet, selection, ..
                }),
                _,
            ) => {
                let name = cabinet.words.level_names[selection.level.index()];
                msg!(modes.level, number = selection.level.digit(), name = name)
            }
            (_, Some(_)) => msg!(modes.arena, name = title.unwrap_or(msg!(modes.every_arena))),
            (None, None) => self.offer().label(),
        };
        let about = match (self.offer(), &launch.stage) {
            (
                Offer::Declared(Declared {
                    cabinet, selection, ..
                }),
                _,
            ) => cabinet.about(*selection),
            (_, Some(stage)) => stage.about.clone(),
            (_, None) => launch.scoreboard.title(),
        };
        StageWords { title, about }
    }

    fn start(&self, context: &mut Context) -> Option<Transition> {
        match self.offer() {
            &Offer::Drill(cabinet, drill) => {
                let seed = context.draw_seed();
                Transition::open(DrillScreen::new(cabinet, drill, seed, context))
            }
            Offer::Ladder(ladder) => Transition::open(ladder.clone()),
            offer => context.launch(offer.launch()?),
        }
    }

    fn draw_preview(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let language = painter.language;
        let [picture, title, goal, about] =
            Layout::vertical([Fill(1), Length(1), Length(1), Length(3)]).areas(area);
        let (preview, words) = match self.offer() {
            Offer::Declared(Declared { launch, .. }) | Offer::OwnStage(launch) => {
                if let Some(medals) = context.library.scores.medals(&launch.scoreboard) {
                    painter.center(goal, medals.line(painter.interface));
                }
                (
                    launch.scoreboard.cabinet.game.preview(&launch.setup),
                    self.words(launch),
                )
            }
            Offer::Drill(cabinet, drill) => {
                let words = StageWords {
                    title: self.offer().label(),
                    about: drill.about.into(),
                };
                (cabinet.picture.map(|make| make(&context.config)), words)
            }
            Offer::Ladder(ladder) => return ladder.draw_opponent(context, painter, area),
            Offer::Broken(problem) => {
                return painter.paragraph(area, &language.say(problem), theme.bad);
            }
        };
        if let Some(preview) = preview {
            preview.draw(painter, picture);
        }
        painter.center(title, bold(language.say(&words.title), theme.text));
        painter.turn_on_click(title);
        painter.targets.add(picture, [Key::Enter]);
        painter.centered_paragraph(about, &language.say(&words.about), theme.dim);
    }
}

impl Screen for Modes {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        match (stroke.key, stroke.key.menu_step()) {
            (key, _) if key == Key::Esc || context.interface.keys.is(Action::MODES, key) => {
                return Some(Transition::Back);
            }
            (Key::Enter, _) => return self.start(context),
            (_, Some((across, 0))) => self.turn(across, &context.config),
            (key, _) => self.menu.steer(key, self.offers.len()),
        }
        None
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        let language = painter.language;
        let area = chrome::page(painter, area, LARGEST, text!(modes.title));
        let [list, preview] =
            Layout::horizontal([Length(NARROWEST_LIST.max(area.width / 3)), Fill(1)]).areas(area);

        let item = |offer: &Offer| {
            let best = offer.best(context);
            (language.say(&offer.label()), best.unwrap_or_default())
        };
        self.menu.draw(
            painter,
            list,
            &self.offers.iter().map(item).collect::<Vec<_>>(),
        );
        self.draw_preview(context, painter, preview.inner(Margin::new(1, 0)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::fixed("↑↓", text!(hint.choose))];
        if self.levels_on_offer().is_some() {
            hints.push(Hint::fixed("←→", text!(modes.level_hint)));
        } else if self.arenas_on_offer().is_some() {
            hints.push(Hint::fixed("←→", text!(hint.arena)));
        }
        hints.extend([
            Hint::fixed("Enter", text!(hint.play)),
            Hint::fixed("Esc", text!(hint.back)),
        ]);
        hints
    }

    fn about(&self) -> Option<Message> {
        let rules = self
            .offer()
            .cabinet()
            .map_or(text!(modes.broken), |cabinet| cabinet.words.help);
        Some(msg!(modes.help, rules = rules))
    }
}
