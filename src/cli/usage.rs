//! Puts the words of `--help` on the command line's definition, in the player's language.

use clap::{Arg, Command};

use crate::text::locales::command_line;
use crate::text::{Language, Text, text, tr};

pub fn describe(mut command: Command, language: Language) -> Command {
    // Building adds clap's own `help` and `--version`, which need words too.
    command.build();
    describe_command(command, language).after_help(language.get(text!(usage.notes)))
}

fn describe_command(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let command = command
        .about(language.get(words_for(&name)))
        .help_template(format!(
            "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
            language.get(text!(usage.heading))
        ))
        .subcommand_help_heading(language.get(text!(usage.commands)));
    if name == "help" {
        return command;
    }
    command
        .mut_args(|argument| describe_argument(argument, &name, language))
        .mut_subcommands(|inner| describe_command(inner, language))
}

fn describe_argument(argument: Arg, command: &str, language: Language) -> Arg {
    if argument.is_hide_set() {
        return argument;
    }
    let id = argument.get_id().as_str();
    let is_shared = argument.is_global_set() || ["help", "version"].contains(&id);
    let text = language.get(if is_shared {
        words_for(id)
    } else {
        words_for(&format!("{command}_{id}"))
    });
    let heading = language.get(if argument.is_positional() {
        text!(usage.arguments)
    } else {
        text!(usage.options)
    });
    if !argument.get_action().takes_values() {
        return argument.help(text).help_heading(heading);
    }
    // clap would introduce these in English.
    let choices: Vec<String> = argument
        .get_possible_values()
        .iter()
        .map(|value| value.get_name().to_owned())
        .collect();
    let default = argument
        .get_default_values()
        .first()
        .filter(|value| !value.is_empty());
    let default = default.map(|value| tr!(language, usage.default, value = value.display()));
    let notes = [choices.join(", "), default.unwrap_or_default()]
        .into_iter()
        .filter(|note| !note.is_empty());
    let text = notes.fold(text.to_owned(), |text, note| format!("{text} [{note}]"));
    argument
        .help(text)
        .help_heading(heading)
        .hide_possible_values(true)
        .hide_default_value(true)
}

fn words_for(name: &str) -> Text {
    let found = command_line::ALL.iter().find(|(key, _)| *key == name);
    found
        .unwrap_or_else(|| panic!("the locales have no command_line.{name}"))
        .1
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Arguments;

    fn every_help(command: &mut Command) -> String {
        let own = command.render_long_help().to_string();
        own + &command
            .get_subcommands_mut()
            .map(every_help)
            .collect::<String>()
    }

    #[test]
    fn every_command_and_argument_has_its_words_and_no_words_are_left_over() {
        let help = every_help(&mut describe(Arguments::command(), Language::English));
        for &(key, text) in command_line::ALL {
            assert!(help.contains(Language::English.get(text)), "{key}");
        }
    }
}
