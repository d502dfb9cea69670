//! The operator's log, on standard error: one line an event.

use std::fmt::Display;
use std::io::Write;

use time::UtcDateTime;

use crate::text::printable;

/// Each value is quoted plain text, whoever chose it.
pub fn log(event: &str, fields: &[(&str, &dyn Display)]) {
    let now = UtcDateTime::now();
    let (hour, minute, second) = now.as_hms();
    let mut line = format!("{}T{hour:02}:{minute:02}:{second:02}Z {event}", now.date());
    for (name, value) in fields {
        let text = serde_json::Value::from(printable(&value.to_string()));
        line += &format!(" {name}={text}");
    }
    // A hall outlives whatever reads its log.
    let _ = std::io::stderr().write_all((line + "\n").as_bytes());
}
