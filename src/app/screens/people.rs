//! Who is in a hall: join their room, watch them play, or from a room invite them.

use std::net::{Ipv4Addr, SocketAddr};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::app::hall::Hall;
use crate::app::hall::message::{HallRequest, Person, VisitId, Visitor};
use crate::app::room::{Pick, Role};
use crate::app::{Context, Screen, ScreenStatus, Transition, chrome};
use crate::input::{Key, Stroke};
use crate::text::{Message, msg, text};
use crate::ui::painter::{Painter, centered};
use crate::ui::spans::plain;
use crate::ui::widgets::footer::Hint;
use crate::ui::widgets::menu::{Menu, Row};

const LARGEST: Size = Size::new(72, 30);
const LIST_WIDTH: u16 = 56;

/// Opens a room, and gives its screen.
pub type EnterRoom = fn(Role, Option<Pick>, &mut Context) -> Box<dyn Screen>;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    BackToRoom,
    OpenRoom,
    Person(VisitId),
    AllowWatching,
    AddKey,
}

pub struct PeopleScreen {
    /// People come and go, so it is not kept as a row's number.
    selected: Option<Item>,
    /// None from within a room.
    enter_room: Option<EnterRoom>,
}

fn person(visit: VisitId, hall: &Hall) -> Option<&Person> {
    hall.people
        .listed
        .iter()
        .find(|person| person.visit == visit)
}

fn can_be_watched(person: &Person) -> bool {
    person.allows_watching && person.presence.game.is_some() && person.presence.room.is_none()
}

impl PeopleScreen {
    pub fn new(enter_room: Option<EnterRoom>, context: &Context) -> Self {
        let inviter = context.hall.as_ref().and_then(|hall| hall.inviter);
        Self {
            selected: inviter.map(Item::Person),
            enter_room,
        }
    }

    fn items(&self, context: &Context) -> Vec<Item> {
        let Some(hall) = &context.hall else {
            return Vec::new();
        };
        let people = hall
            .people
            .listed
            .iter()
            .map(|person| Item::Person(person.visit));
        if self.enter_room.is_none() {
            return people.collect();
        }
        let back = context.way_back().map(|_| Item::BackToRoom);
        let own = hall.name().map(|_| [Item::AllowWatching, Item::AddKey]);
        let ways = back.into_iter().chain([Item::OpenRoom]);
        ways.chain(own.into_iter().flatten())
            .chain(people)
            .collect()
    }

    fn menu(&self, items: &[Item]) -> Menu {
        Menu::at(
            items
                .iter()
                .position(|&item| Some(item) == self.selected)
                .unwrap_or(0),
        )
    }

    fn choose(&self, item: Item, context: &mut Context) -> Option<Transition> {
        let hall = context.hall.as_mut()?;
        let role = match item {
            Item::BackToRoom => context.way_back()?,
            Item::OpenRoom => Role::host(Some(Ipv4Addr::LOCALHOST.into()), 0, String::new()),
            Item::AllowWatching => {
                if let Visitor::Player {
                    allows_watching, ..
                } = &mut hall.visitor
                {
                    *allows_watching ^= true;
                    let request = HallRequest::AllowWatching(*allows_watching);
                    context.ask_hall(request);
                }
                return None;
            }
            Item::AddKey => {
                context.ask_hall(HallRequest::KeyCode);
                return None;
            }
            Item::Person(visit) => {
                let person = person(visit, hall)?.clone();
                match (&person.presence.room, self.enter_room) {
                    (_, None) => return invite(&person, context),
                    (Some((port, code)), _) => {
                        hall.inviter = None;
                        Role::Guest(
                            SocketAddr::from((Ipv4Addr::LOCALHOST, *port)).to_string(),
                            code.clone(),
                        )
                    }
                    (None, _) => return watch(&person, context),
                }
            }
        };
        Some(Transition::Replace(self.enter_room?(role, None, context)))
    }

    /// Its label, its value, and what Enter does there.
    fn words(&self, item: Item, hall: &Hall, context: &Context) -> Option<[Message; 3]> {
        let none = Message::verbatim("");
        Some(match (item, &hall.visitor) {
            (Item::BackToRoom, _) => [msg!(room.go_back), none, msg!(room.go_back_about)],
            (Item::OpenRoom, _) => [msg!(room.host), none, msg!(hall.open_room_about)],
            (Item::AllowWatching, visitor) => {
                let state = match visitor {
                    Visitor::Player {
                        allows_watching: true,
                        ..
                    } => msg!(value.on),
                    _ => msg!(value.off),
                };
                [
                    msg!(hall.allow_watching),
                    state,
                    msg!(hall.allow_watching_about),
                ]
            }
            (Item::AddKey, _) => {
                let code = hall
                    .key_code
                    .as_ref()
                    .map(|code| Message::verbatim(&code.to_string()));
                [
                    msg!(hall.add_key),
                    code.unwrap_or(none),
                    msg!(hall.add_key_about),
                ]
            }
            (Item::Person(visit), _) => {
                let person = person(visit, hall)?;
                let game = person
                    .presence
                    .game
                    .as_ref()
                    .and_then(|id| context.catalog.cabinet(id).ok());
                let (doing, about) = match (&person.presence.room, game) {
                    (Some(_), _) => (msg!(hall.in_a_room), msg!(hall.join_about)),
                    (_, Some(game)) if can_be_watched(person) => (
                        msg!(hall.open_game, game = game.words.name),
                        msg!(hall.watch_about),
                    ),
                    (_, Some(game)) => (game.words.name.into(), msg!(hall.private_about)),
                    (None, None) => (msg!(hall.in_the_lobby), msg!(hall.invite_from_a_room)),
                };
                [
                    person.label(),
                    doing,
                    self.enter_room.map_or(msg!(hall.invite_about), |_| about),
                ]
            }
        })
    }
}

fn invite(person: &Person, context: &mut Context) -> Option<Transition> {
    context.ask_hall(HallRequest::Invite(person.visit));
    context
        .notices
        .mention(msg!(hall.has_invited, name = person.label()));
    Some(Transition::Back)
}

fn watch(person: &Person, context: &mut Context) -> Option<Transition> {
    context.hall.as_mut()?.watched = Some(person.name.clone().filter(|_| can_be_watched(person))?);
    context.ask_hall(HallRequest::Watch(Some(person.visit)));
    None
}

impl Screen for PeopleScreen {
    fn key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Transition> {
        let is_watching = self.enter_room.is_some() && context.watch.is_some();
        if stroke.key == Key::Esc || !is_watching {
            context.stop_watching();
        }
        let items = self.items(context);
        let mut menu = self.menu(&items);
        match stroke.key {
            _ if is_watching => None,
            Key::Esc => Some(Transition::Back),
            Key::Enter => self.choose(*items.get(menu.selected(items.len()))?, context),
            key => {
                menu.steer(key, items.len().max(1));
                self.selected = items.get(menu.selected(items.len())).copied();
                None
            }
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter, area: Rect) {
        if let Some(watch) = context.watch.as_ref().filter(|_| self.enter_room.is_some()) {
            return watch.draw(painter, area);
        }
        let Some(hall) = &context.hall else { return };
        let title = self
            .enter_room
            .map_or(text!(hall.invite_whom), |_| text!(hall.people));
        let area = chrome::page(painter, area, LARGEST, title);
        let [list, _, about] = Layout::vertical([Fill(1), Length(1), Length(3)]).areas(area);
        let (theme, language, items) = (painter.theme, painter.language, self.items(context));
        let words: Vec<[Message; 3]> = items
            .iter()
            .filter_map(|&item| self.words(item, hall, context))
            .collect();
        let first_person = items
            .iter()
            .position(|item| matches!(item, Item::Person(_)));
        let heading = language.say(&msg!(hall.others_in, count = hall.people.count));
        let row = |(index, [label, value, _]): (usize, &[Message; 3])| Row {
            heading: (Some(index) == first_person).then(|| heading.clone()),
            label: language.say(label),
            value: vec![plain(language.say(value), theme.dim)],
            ink: theme.text,
        };
        let (rows, menu) = (
            Vec::from_iter(words.iter().enumerate().map(row)),
            self.menu(&items),
        );
        menu.draw_rows(
            painter,
            centered(list, LIST_WIDTH, list.height),
            &rows,
            theme.accent,
        );
        if hall.people.count == 0 {
            painter.center(
                centered(list, list.width, 1),
                plain(painter.get(text!(hall.alone)), theme.dim),
            );
        }
        if let Some([.., meaning]) = words.get(menu.selected(words.len())) {
            painter.centered_paragraph(about, &language.say(meaning), theme.text);
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let back = Hint::fixed("Esc", text!(hint.back));
        match context.watch {
            Some(_) if self.enter_room.is_some() => vec![back],
            _ => vec![
                Hint::fixed("↑↓", text!(hint.choose)),
                Hint::fixed("Enter", text!(hint.select)),
                back,
            ],
        }
    }

    fn caption(&self, context: &Context) -> Option<Message> {
        Some(msg!(
            room.watching_one,
            name = context.hall.as_ref()?.watched.as_ref()?
        ))
    }

    fn about(&self) -> Option<Message> {
        Some(msg!(hall.people_help))
    }

    fn status(&self, context: &Context) -> ScreenStatus {
        ScreenStatus {
            turn: context.watch.is_some().into(),
            ..ScreenStatus::default()
        }
    }
}
