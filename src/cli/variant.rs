//! The flags that choose a variant of a game.

use super::Failure;
use crate::games::{Kind, Ruleset};
use crate::rules::{BoardSize, Refusal, Rule, Variant, message};

#[derive(clap::Args)]
#[group(id = "variant")]
#[command(next_help_heading = "Variants")]
pub(super) struct VariantFlags {
    /// Tic-tac-toe: the board's width and height, from 3x3 to 10x10
    #[arg(long, value_name = "WxH")]
    board: Option<BoardSize>,
    /// Tic-tac-toe: how many in a row make a line [default: the shorter side, and 5 at most]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    line: Option<u8>,
    /// Tic-tac-toe: whoever makes a line loses
    #[arg(long, conflicts_with_all = ["tiebreak", "exact"])]
    misere: bool,
    /// Ultimate: with no line, the most small boards win
    #[arg(long, conflicts_with = "exact")]
    tiebreak: bool,
    /// Gomoku: six or more in a row do not win
    #[arg(long)]
    exact: bool,
}

impl VariantFlags {
    /// The game in the variant that was asked for, if it has that.
    pub(super) fn checked(&self, game: Kind) -> Result<Ruleset, Failure> {
        let rules = [
            (self.misere, Rule::Misere),
            (self.tiebreak, Rule::Tiebreak),
            (self.exact, Rule::Exact),
        ];
        let variant = Variant {
            board: self.board,
            line: self.line,
            rule: rules.into_iter().find_map(|(on, rule)| on.then_some(rule)),
        };
        Ruleset::new(game, variant).map_err(|cause| {
            let flag = |name| message!("cli-flag", name);
            let flags: Vec<_> = game.variants().options().into_iter().map(flag).collect();
            Failure::Usage(match cause {
                Refusal::NoVariants { game } => message!("cli-no-such-variant", game, flags),
                cause => cause.into(),
            })
        })
    }
}
