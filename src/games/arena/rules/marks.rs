//! A stage's grid as a person typed it, read into a rectangle of known marks.

use crate::text::{Message, code_point, is_invisible, msg, narrow};

const SMALLEST: (usize, usize) = (6, 4);
const LARGEST: (usize, usize) = (60, 40);

/// What is wrong with a grid, and at which byte of it.
pub type Fault = (usize, Message);

/// Each mark, after the byte that it was read from.
pub type Row = Vec<(usize, char)>;

pub fn rows(grid: &str) -> Result<Vec<Row>, Fault> {
    let too_large = || msg!(stage.too_large, width = LARGEST.0, height = LARGEST.1);
    let mut rows: Vec<Row> = Vec::new();
    let mut ends: Vec<usize> = Vec::new();
    let mut line_offset = 0;
    for line in grid.split_inclusive('\n') {
        let offset = line_offset + line.len() - line.trim_start().len();
        line_offset += line.len();
        let row = read_row(line.trim(), offset)?;
        if row.is_empty() {
            continue;
        }
        if rows.len() == LARGEST.1 {
            return Err((offset, too_large()));
        }
        if let Some(&(beyond, _)) = row.get(LARGEST.0) {
            return Err((beyond, too_large()));
        }
        rows.push(row);
        ends.push(offset + line.trim().len());
    }
    check_widths(&rows, &ends)?;
    if rows.len() < SMALLEST.1 || rows[0].len() < SMALLEST.0 {
        return Err((
            rows.first().map_or(0, |row| row[0].0),
            msg!(stage.too_few, width = SMALLEST.0, height = SMALLEST.1),
        ));
    }
    Ok(rows)
}

/// The row at fault is the one that disagrees with most of the others.
fn check_widths(rows: &[Row], ends: &[usize]) -> Result<(), Fault> {
    let rows_as_wide = |&width: &usize| rows.iter().filter(|row| row.len() == width).count();
    let expected = rows
        .iter()
        .map(Row::len)
        .rev()
        .max_by_key(rows_as_wide)
        .unwrap_or(0);
    match rows.iter().zip(ends).find(|(row, _)| row.len() != expected) {
        Some((row, &end)) => Err((
            row.get(expected).map_or(end, |&(extra, _)| extra),
            msg!(stage.ragged, found = row.len(), expected = expected),
        )),
        None => Ok(()),
    }
}

/// The one way to write these rows, however they were typed.
pub fn text_of(rows: &[Row]) -> String {
    let mut text = String::new();
    for row in rows {
        text.extend(row.iter().map(|&(_, mark)| mark));
        text.push('\n');
    }
    text
}

fn read_row(line: &str, line_offset: usize) -> Result<Row, Fault> {
    let mut row = Row::new();
    for (index, typed) in line.char_indices() {
        let offset = line_offset + index;
        let marks = meaning(typed).ok_or_else(|| (offset, objection(typed)))?;
        row.extend(marks.chars().map(|mark| (offset, mark)));
    }
    Ok(row)
}

fn objection(typed: char) -> Message {
    let code = code_point(typed);
    if typed.is_whitespace() || is_invisible(typed) {
        msg!(stage.blank_mark, code = code)
    } else {
        msg!(stage.unknown_mark, mark = typed, code = code)
    }
}

fn meaning(typed: char) -> Option<&'static str> {
    Some(match narrow(typed).to_ascii_lowercase() {
        '.' => ".",
        // Word processors and phones make this of three dots.
        '…' => "...",
        'o' => "o",
        '#' => "#",
        'p' => "P",
        'q' => "Q",
        '*' => "*",
        '+' => "+",
        _ => return None,
    })
}
