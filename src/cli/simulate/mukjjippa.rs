//! `oraksil simulate mukjjippa`.

use std::path::Path;

use crate::cli::{Failure, report};
use crate::games::mukjjippa::bot::fitting::{self, Accuracy};
use crate::games::mukjjippa::bot::predictor::Weights;
use crate::store::{StoreError, files};
use crate::text::toml_text;

const MOST_BYTES: u64 = 16 << 20;

pub fn run(path: &Path, fit: Option<&Path>) -> Result<(), Failure> {
    let text = files::read_text(path, MOST_BYTES).map_err(Failure::refused)?;
    let players = fitting::read_throws(&text)
        .map_err(|problem| Failure::refused(StoreError::damaged(path, problem)))?;
    let accuracy = match fit {
        None => Accuracy::of(Weights::fitted(), &players),
        Some(path) => {
            check_holds_weights(path).map_err(Failure::refused)?;
            files::write_players_file(path, &fitting::fit(&players).to_text())?;
            fitting::cross_validate(&players)
        }
    };
    report(&[
        ("throws", accuracy.all.throws.to_string()),
        ("accuracy_percent", format!("{:.2}", accuracy.all.percent())),
        (
            "first_30_accuracy_percent",
            format!("{:.2}", accuracy.first_30.percent()),
        ),
    ])
}

/// Or nothing yet.
fn check_holds_weights(path: &Path) -> Result<(), StoreError> {
    let text = if path.is_file() {
        files::read_text(path, MOST_BYTES)?
    } else {
        String::new()
    };
    let weights = toml_text::parse_table(&text)
        .ok()
        .and_then(|table| table.try_into::<Weights>().ok());
    if text.is_empty() || weights.is_some() {
        Ok(())
    } else {
        Err(StoreError::OtherKind(path.to_owned()))
    }
}
