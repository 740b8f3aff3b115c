//! The flags that choose a way to play a puzzle.

use super::Failure;
use crate::games::Kind;
use crate::rules::message;
use crate::rules::notation::quoted;

#[derive(clap::Args)]
pub(super) struct ModeFlags {
    /// The way to play a puzzle. Sudoku: dealt or own. Minesweeper: logical, classic or custom.
    /// Mastermind: break or set
    #[arg(long)]
    mode: Option<String>,
    /// Deal minefields on which only the first cell is sure to be safe
    #[arg(long, conflicts_with = "mode")]
    classic: bool,
}

impl ModeFlags {
    pub(super) fn classic_if(classic: bool) -> Self {
        Self {
            mode: None,
            classic,
        }
    }

    /// The id of the mode that was asked for, if the game has it.
    pub(super) fn checked(&self, game: Kind) -> Result<Option<&'static str>, Failure> {
        let Some(wanted) = self.mode.as_deref().or(self.classic.then_some("classic")) else {
            return Ok(None);
        };
        let modes: Vec<_> = game.modes().iter().map(|mode| mode.id).collect();
        Err(Failure::Usage(
            match modes.iter().find(|id| id.eq_ignore_ascii_case(wanted)) {
                Some(id) => return Ok(Some(id)),
                None if modes.is_empty() => message!("cli-no-modes", game),
                None => message!("cli-no-such-mode", game, mode = quoted(wanted), modes),
            },
        ))
    }
}
