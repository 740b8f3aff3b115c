//! `noughts manual`

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Failure};

/// One page for the whole program, with a section for each command.
pub(super) fn run() -> Result<(), Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (page, mut roff) = (Man::new(program.clone()), Vec::new());
    page.render_title(&mut roff)?;
    page.render_name_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    for command in program.get_subcommands() {
        let (page, mut body) = (Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut body)?;
        page.render_description_section(&mut body)?;
        page.render_options_section(&mut body)?;
        writeln!(roff, ".SH {}", command.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&body).lines() {
            writeln!(
                roff,
                "{}",
                if line.starts_with(".SH") { ".PP" } else { line }
            )?;
        }
    }
    writeln!(
        roff,
        ".SH ENVIRONMENT\n.TP\nNOUGHTS_HOME\nReplaces the folders of the data, the settings and the cache.\n.TP\nNO_COLOR\nTurns colour off."
    )?;
    Ok(io::stdout().write_all(&roff)?)
}
