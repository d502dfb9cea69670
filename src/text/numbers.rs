//! Numbers as people read them.

/// `12,480`.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `+12,480`.
pub fn signed(number: i64) -> String {
    format!("{}{}", if number > 0 { "+" } else { "" }, grouped(number))
}
