//! Every word that the program says, from `assets/locales/`.

mod language;
mod message;
mod numbers;
mod particles;
mod placeholder;
mod printable;
pub mod toml_text;

/// Written by `text/build.rs`, and reached through [`text!`], [`msg!`] and [`tr!`].
#[expect(
    non_camel_case_types,
    non_upper_case_globals,
    reason = "the names are the locales' keys"
)]
pub mod locales {
    use crate::text::message::Fill;
    use crate::text::{Message, Text};

    include!(concat!(env!("OUT_DIR"), "/locales.rs"));
}

pub use self::language::Language;
pub use self::message::{Message, Text};
pub(crate) use self::message::{msg, text, tr};
pub use self::numbers::{grouped, signed};
pub use self::printable::{
    code_point, folded, is_control, is_invisible, look_of, narrow, printable, replace_unseen,
    simplified, tidied,
};

#[cfg(test)]
mod tests;
