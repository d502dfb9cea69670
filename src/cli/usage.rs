//! Puts the words of `--help` on the command line's definition, in the player's language.

use clap::{Arg, Command};

use crate::text::{Language, key, tr};

pub fn describe(mut command: Command, language: Language) -> Command {
    // Building adds clap's own `help` and `--version`, which need words too.
    command.build();
    describe_command(command, language).after_help(language.get("usage.notes"))
}

fn describe_command(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let command = command
        .about(language.get(key(&["usage", &name])))
        .help_template(format!(
            "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
            language.get("usage.heading")
        ))
        .subcommand_help_heading(language.get("usage.commands"));
    if name == "help" {
        return command;
    }
    command
        .mut_args(|argument| describe_argument(argument, &name, language))
        .mut_subcommands(|inner| describe_command(inner, language))
}

fn describe_argument(argument: Arg, command: &str, language: Language) -> Arg {
    let id = argument.get_id().as_str();
    let is_shared = argument.is_global_set() || ["help", "version"].contains(&id);
    let text = language.get(if is_shared { key(&["usage", id]) } else { key(&["usage", command, id]) });
    let heading = language.get(if argument.is_positional() { "usage.arguments" } else { "usage.options" });
    if !argument.get_action().takes_values() {
        return argument.help(text).help_heading(heading);
    }
    // clap would introduce these in English.
    let choices: Vec<String> = argument.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    let default = argument.get_default_values().first().filter(|value| !value.is_empty());
    let default = default.map(|value| tr!(language, "usage.default", value = value.display()));
    let notes = [choices.join(", "), default.unwrap_or_default()].into_iter().filter(|note| !note.is_empty());
    let text = notes.fold(text.to_owned(), |text, note| format!("{text} [{note}]"));
    argument.help(text).help_heading(heading).hide_possible_values(true).hide_default_value(true)
}
