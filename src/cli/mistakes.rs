//! What is wrong with a command line, in the player's language. clap would say it in English, and
//! repeat whatever was typed, escapes and all.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::values::{NotATime, NotWithin};
use crate::text::{Message, msg};

pub fn explain(error: &clap::Error) -> Message {
    let mut problem = problem(error);
    let suggestions = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    if let Some(nearest) = suggestions.iter().find_map(|&kind| error.get(kind)) {
        problem = msg!(mistake.suggestion, problem = problem, nearest = nearest);
    }
    match error.get(ContextKind::Usage) {
        Some(ContextValue::StyledStr(usage)) => {
            let usage = usage.to_string();
            let form = usage.lines().next().unwrap_or_default();
            let form = form.trim_start_matches("Usage: ");
            msg!(mistake.with_usage, problem = problem, usage = form)
        }
        _ => msg!(mistake.see_help, problem = problem),
    }
}

fn problem(error: &clap::Error) -> Message {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let wrong_value = |allowed: Message| {
        msg!(
            mistake.wrong_value,
            value = value,
            argument = argument,
            allowed = allowed
        )
    };
    if let Some(NotWithin(range)) = error.source().and_then(|source| source.downcast_ref()) {
        return wrong_value(msg!(allowed.whole, min = range.start(), max = range.end()));
    }
    if error.source().is_some_and(<dyn Error>::is::<NotATime>) {
        return wrong_value(msg!(allowed.time));
    }
    let prior = part(ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => msg!(mistake.no_value, argument = argument),
        ErrorKind::InvalidValue => {
            wrong_value(msg!(allowed.words, words = part(ContextKind::ValidValue)))
        }
        ErrorKind::UnknownArgument => msg!(mistake.unknown_argument, argument = argument),
        ErrorKind::InvalidSubcommand => {
            msg!(
                mistake.unknown_command,
                command = part(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingRequiredArgument => msg!(mistake.missing, argument = argument),
        ErrorKind::MissingSubcommand => {
            msg!(
                mistake.no_command,
                commands = part(ContextKind::ValidSubcommand)
            )
        }
        ErrorKind::ArgumentConflict if prior == argument => {
            msg!(mistake.repeated, argument = argument)
        }
        ErrorKind::ArgumentConflict => msg!(mistake.conflict, argument = argument, other = prior),
        ErrorKind::TooManyValues => msg!(mistake.needless_value, argument = argument),
        ErrorKind::InvalidUtf8 => msg!(mistake.not_utf8),
        _ => msg!(mistake.other),
    }
}
