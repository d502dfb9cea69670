//! What the hall does for a visitor's process.

use rand::TryRng;
use rand::rngs::SysRng;

use super::folder::PlayerId;
use super::log::log;
use super::ranking;
use super::shared::Hall;
use crate::app::fit_name;
use crate::app::hall_message::{BadClaim, HallBoard, HallReply, HallRequest, News, VisitId};
use crate::catalog::CATALOG;
use crate::config::{Name, is_nameless};
use crate::engine::recording::Recording;
use crate::netplay::link::{Code, Secret};
use crate::store::scores::BoardKey;
use crate::text::{Language, Message, msg, tr};

const LINES_SHOWN: u32 = 50;

pub struct Caller {
    pub visit: VisitId,
    /// The fingerprint of the key that they have proved.
    pub key: Option<String>,
    /// None until they have a name.
    pub player: Option<PlayerId>,
}

/// Returns the reply, if the request has one.
pub async fn answer(
    hall: &Hall,
    caller: &Caller,
    request: HallRequest,
) -> Result<Option<HallReply>, Message> {
    let visit = caller.visit;
    match (request, caller.player) {
        (HallRequest::Presence(presence), _) => hall.people().set_presence(visit, presence),
        (HallRequest::Invite(other), _) => _ = hall.people().invite(visit, other),
        (HallRequest::Watch(other), _) => _ = hall.people().watch(visit, other),
        (HallRequest::Live(live), _) => hall.people().broadcast(visit, &live),
        (HallRequest::Board { key, with_home }, _) => {
            return board(hall, caller, key, with_home).await.map(Some);
        }
        (HallRequest::Recording(run), _) => {
            let text = hall.records(move |records| records.recording(run)).await?;
            return Ok(Some(HallReply::Recording(text)));
        }
        (HallRequest::Claim(typed), None) => {
            let Some(key) = caller.key.clone() else {
                return Ok(None);
            };
            return Ok(Some(
                claim(hall, key, &typed)
                    .await?
                    .map_or_else(HallReply::NotClaimed, |()| HallReply::Claimed),
            ));
        }
        (HallRequest::Finished(text), Some(player)) => {
            let recording = Recording::parse(&text)?;
            let ranked = ranking::rank(hall, player, &recording).await?;
            return Ok(ranked.map(|ranked| HallReply::Ranked(recording.header.id, ranked)));
        }
        (HallRequest::AllowWatching(is_allowed), Some(player)) => {
            hall.people().allow_watching(player, is_allowed);
            hall.records(move |records| records.allow_watching(player, is_allowed))
                .await?;
        }
        (HallRequest::KeyCode, Some(player)) => {
            let mut secret = Secret::default();
            SysRng
                .try_fill_bytes(&mut secret.0)
                .map_err(|_| msg!(hall.trouble))?;
            hall.people().keep_key_code(player, Code::new(secret));
            return Ok(Some(HallReply::KeyCode(Code::new(secret))));
        }
        (HallRequest::Claim(_), Some(_))
        | (HallRequest::Finished(_) | HallRequest::AllowWatching(_) | HallRequest::KeyCode, None) =>
            {}
    }
    Ok(None)
}

async fn board(
    hall: &Hall,
    caller: &Caller,
    key: BoardKey,
    with_home: bool,
) -> Result<HallReply, Message> {
    let (player, today) = (caller.player, hall.today());
    let read = hall.records(move |records| {
        let mut lines = records.lines(&key, with_home, LINES_SHOWN)?;
        let Some(player) = player else {
            return Ok((HallBoard { key, lines }, false));
        };
        let own = records.own_line(&key, with_home, player)?;
        lines.extend(own.filter(|own| own.rank > LINES_SHOWN));
        let is_passed_here = records
            .passed_by(player, today)?
            .is_some_and(|(passed, _)| passed == key);
        if is_passed_here {
            records.mark_as_seen(&key, player)?;
        }
        Ok((HallBoard { key, lines }, is_passed_here))
    });
    let (board, has_seen_news) = read.await?;
    if has_seen_news {
        tell_news(hall, vec![(caller.visit, player)]).await?;
    }
    Ok(HallReply::Board(board))
}

/// One that every room would seat, and that is not how a guest or a house score is shown.
fn is_fit(name: &str) -> bool {
    let mut seatings = CATALOG
        .cabinets
        .iter()
        .filter_map(|cabinet| cabinet.seating);
    let bare = name
        .trim_end_matches(|character: char| character.is_ascii_digit())
        .trim_end();
    let mut reserved = [Language::English, Language::Korean]
        .into_iter()
        .flat_map(|language| {
            [
                tr!(language, hall.guest, number = ""),
                tr!(language, scores.house),
            ]
        });
    seatings.all(|seating| (seating.can_seat)(&[name.to_owned()]))
        && fit_name(name).as_deref() == Some(name)
        && !is_nameless(name)
        && name != "?"
        && !reserved.any(|word| word.trim_end().eq_ignore_ascii_case(bare))
}

/// As a name, it would show everyone most of a live code.
fn is_start_of_code(typed: &str) -> bool {
    let is_of_code = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'-';
    typed.as_bytes().get(4) == Some(&b'-') && typed.bytes().all(is_of_code)
}

async fn claim(hall: &Hall, key: String, typed: &str) -> Result<Result<(), BadClaim>, Message> {
    if let Ok(code) = Code::read(typed) {
        let Some(player) = hall.people().take_key_code(&code) else {
            return Ok(Err(BadClaim::WrongCode));
        };
        log("key-added", &[("player", &player), ("key", &key)]);
        return hall
            .records(move |records| records.add_key(&key, player))
            .await
            .map(Ok);
    }
    if is_start_of_code(typed.trim()) {
        return Ok(Err(BadClaim::WrongCode));
    }
    let name = Name::typed(typed).ok().and_then(|name| name.get());
    let Some(name) = name.filter(|name| is_fit(name)) else {
        return Ok(Err(BadClaim::Unfit));
    };
    let given = name.clone();
    let player = hall
        .records(move |records| records.give_name(&key, &given))
        .await?;
    let logged = player.map(|player| log("named", &[("player", &player), ("name", &name)]));
    Ok(logged.ok_or(BadClaim::Taken))
}

pub async fn tell_news(
    hall: &Hall,
    visits: Vec<(VisitId, Option<PlayerId>)>,
) -> Result<(), Message> {
    let today = hall.today();
    let leaders = hall.records(move |records| records.leaders(today)).await?;
    for (visit, player) in visits {
        let passed_by = match player {
            Some(player) => {
                hall.records(move |records| records.passed_by(player, today))
                    .await?
            }
            None => None,
        };
        let leaders = leaders.clone();
        hall.people().tell_news(visit, News { leaders, passed_by });
    }
    Ok(())
}

/// Tells everyone what has changed on the boards, and puts out whoever the operator has removed.
pub async fn follow_records(hall: &Hall) -> Option<()> {
    let visits = Some(hall.people().players()).filter(|visits| !visits.is_empty())?;
    let changes = hall.records(|records| {
        Ok((
            records.has_operator_written()?,
            std::mem::take(&mut records.has_news),
        ))
    });
    let (has_operator_written, has_news) = changes.await.ok()?;
    for &(visit, player) in visits.iter().filter(|_| has_operator_written) {
        if let Some(player) = player
            && !hall
                .records(move |records| records.has_name(player))
                .await
                .ok()?
        {
            hall.people().leave(visit);
        }
    }
    if has_news || has_operator_written {
        tell_news(hall, visits).await.ok()?;
    }
    Some(())
}
