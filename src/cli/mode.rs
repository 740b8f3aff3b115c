//! The flags that choose a way to play a puzzle.

use super::Failure;
use crate::games::Kind;
use crate::rules::notation::quoted;

#[derive(clap::Args, Default)]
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
        let ids: Vec<_> = game.modes().iter().map(|mode| mode.id).collect();
        match ids.iter().find(|id| id.eq_ignore_ascii_case(wanted)) {
            Some(id) => Ok(Some(id)),
            None if ids.is_empty() => Err(Failure::Usage(format!("{game} has no modes"))),
            None => Err(Failure::Usage(format!(
                "{game} has no mode {} (modes: {})",
                quoted(wanted),
                ids.join(", ")
            ))),
        }
    }
}
