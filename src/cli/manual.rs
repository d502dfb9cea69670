//! `oraksil completions` and `oraksil man`, both made from the definition of the command line.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::usage::describe;
use super::{Arguments, Failure, print};
use crate::text::{Language, msg};

pub fn completions(shell: Shell, language: Language) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut describe(Arguments::command(), language),
        "oraksil",
        &mut script,
    );
    Ok(print(&String::from_utf8_lossy(&script))?)
}

/// One page, with a section for each command.
pub fn page(language: Language) -> Result<(), Failure> {
    let command = describe(Arguments::command().disable_help_subcommand(true), language);
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    let sections = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    let written = sections
        .into_iter()
        .try_for_each(|render| render(&man, &mut page));
    written
        .and_then(|()| describe_commands(&command, &mut page))
        .and_then(|()| man.render_extra_section(&mut page))
        .map_err(|error| msg!(cli.cannot_print, cause = error))?;
    Ok(print(&String::from_utf8_lossy(&page))?)
}

fn describe_commands(parent: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            describe_commands(command, page)?;
            continue;
        }
        let is_shared =
            |argument: &clap::Arg| argument.is_global_set() || argument.get_id() == "help";
        let man = Man::new(command.clone().mut_args(|argument| {
            if is_shared(&argument) {
                argument.hide(true)
            } else {
                argument
            }
        }));
        let mut section = Vec::new();
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        page.extend(
            format!(
                ".SH \"{}\"\n",
                command.get_bin_name().unwrap_or_default().to_uppercase()
            )
            .bytes(),
        );
        for line in String::from_utf8_lossy(&section).lines() {
            page.extend(
                if line.starts_with(".SH") { ".PP" } else { line }
                    .bytes()
                    .chain(*b"\n"),
            );
        }
    }
    Ok(())
}
