//! The build script. It turns `assets/locales/` into Rust, so that the compiler refuses a wrong key
//! or argument and warns of a text that nothing uses.
//!
//! A section becomes a module. A text becomes a constant, or a struct with a field for each
//! placeholder.

#[expect(dead_code, reason = "the program uses the rest")]
mod placeholder;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use toml::de::DeTable;

type Section = BTreeMap<String, String>;
type Locale = BTreeMap<String, Section>;

/// clap names commands and arguments at run time, so these texts are a table. A test checks them.
const LOOKED_UP_BY_NAME: &str = "command_line";

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
    let english = read("en");
    let korean = read("ko");
    let in_english = signatures(&english);
    let in_korean = signatures(&korean);
    let unmatched: Vec<&String> = in_english.symmetric_difference(&in_korean).collect();
    assert!(unmatched.is_empty(), "only one locale has {unmatched:?}");

    let mut code = String::new();
    for (name, section) in &english {
        code += &module(name, section, &korean[name]);
    }
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("locales.rs"), code).expect("the build folder is writable");
}

fn read(language: &str) -> Locale {
    let path = format!("assets/locales/{language}.toml");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let table = DeTable::parse(&text).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut locale = Locale::new();
    for (name, section) in table.get_ref() {
        let section = section
            .get_ref()
            .as_table()
            .unwrap_or_else(|| panic!("{path}: {name} is not a section"));
        let texts = locale.entry(name.to_string()).or_default();
        for (key, text) in section {
            let text = text
                .get_ref()
                .as_str()
                .unwrap_or_else(|| panic!("{path}: {name}.{key} is not a text"));
            texts.insert(key.to_string(), text.to_owned());
        }
    }
    locale
}

/// Every key, with its placeholders.
fn signatures(locale: &Locale) -> BTreeSet<String> {
    let mut signatures = BTreeSet::new();
    for (name, section) in locale {
        for (key, text) in section {
            signatures.insert(format!("{name}.{key} {:?}", placeholders(text)));
        }
    }
    signatures
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut rest = text;
    while let Some(found) = placeholder::first_in(rest) {
        let is_shown = text.contains(&format!("{{{}}}", found.name));
        assert!(is_shown, "a particle or a plural without its value: {text}");
        names.insert(found.name);
        rest = found.after;
    }
    names
}

fn module(name: &str, english: &Section, korean: &Section) -> String {
    let both = |key: &str| format!("super::Text::new({:?}, {:?})", english[key], korean[key]);
    let items: String = if name == LOOKED_UP_BY_NAME {
        let rows: Vec<String> = english
            .keys()
            .map(|key| format!("({key:?}, {})", both(key)))
            .collect();
        format!(
            "pub const ALL: &[(&str, super::Text)] = &[{}];\n",
            rows.join(",\n")
        )
    } else {
        english
            .iter()
            .map(|(key, text)| item(key, &both(key), &placeholders(text)))
            .collect()
    };
    // An unused text is a warning, and each build uses only one of these two.
    let gate = match name {
        "serve" => r#"#[cfg(feature = "hall")] "#,
        "without_hall" => r#"#[cfg(not(feature = "hall"))] "#,
        _ => "",
    };
    format!("{gate}pub mod r#{name} {{\n{items}}}\n")
}

fn item(key: &str, text: &str, placeholders: &BTreeSet<&str>) -> String {
    if placeholders.is_empty() {
        return format!("pub const r#{key}: super::Text = {text};\n");
    }
    let mut fields = String::new();
    let mut arguments = String::new();
    for name in placeholders {
        fields += &format!("pub r#{name}: &'a dyn super::Fill, ");
        arguments += &format!("({name:?}, self.r#{name}), ");
    }
    format!(
        "pub struct r#{key}<'a> {{ {fields}}}
        impl r#{key}<'_> {{
            pub fn message(&self) -> super::Message {{
                super::Message::new({text}, &[{arguments}])
            }}
        }}\n"
    )
}
