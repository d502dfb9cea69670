//! `{name}` and `{name:one/other}` in a text.

pub struct Placeholder<'a> {
    pub before: &'a str,
    pub name: &'a str,
    /// Two forms with a slash between them, or nothing.
    pub forms: &'a str,
    pub after: &'a str,
}

pub fn first_in(text: &str) -> Option<Placeholder<'_>> {
    let (before, rest) = text.split_once('{')?;
    let (inside, after) = rest.split_once('}')?;
    let (name, forms) = inside.split_once(':').unwrap_or((inside, ""));
    Some(Placeholder {
        before,
        name,
        forms,
        after,
    })
}
