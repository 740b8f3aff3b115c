//! Questions and answers on standard input and output.

use std::io::{self, IsTerminal, Stdin, Stdout, Write};

use anstream::{AutoStream, ColorChoice};

use super::board;
use super::command::Typed;
use crate::lines::Lines;
use crate::rules::{Message, Scene, Side};

pub(super) struct Console {
    input: Lines<Stdin>,
    output: AutoStream<Stdout>,
    /// Whether the player's Enter shows on the screen and so ends the prompt's line.
    echoes: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        Self {
            input: Lines::new(io::stdin()),
            output: anstream::stdout(),
            echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
        }
    }

    pub(super) fn say(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Whether a person is typing, as opposed to a script.
    pub(super) fn is_interactive(&self) -> bool {
        self.echoes
    }

    pub(super) fn is_coloured(&self) -> bool {
        self.output.current_choice() != ColorChoice::Never
    }

    /// Prints a board as the given side sees it.
    pub(super) fn show(&mut self, scene: &Scene, viewer: Option<Side>) -> io::Result<()> {
        let coloured = self.is_coloured();
        self.say(format_args!("\n{}", board::draw(scene, viewer, coloured)))
    }

    /// Asks until a readable line comes. `None` is the end of the input.
    pub(super) fn ask(&mut self, prompt: Message) -> io::Result<Option<Typed>> {
        loop {
            write!(self.output, "{prompt} ")?;
            self.output.flush()?;
            let line = self.input.next_line()?;
            if !self.echoes || line.is_none() {
                self.say("")?;
            }
            match line.map(Typed::read).transpose() {
                Ok(typed) => return Ok(typed),
                Err(remark) => self.say(remark)?,
            }
        }
    }
}
