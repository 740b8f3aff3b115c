//! What can be wrong with a file, or doubtful in it.

use crate::games::Ruleset;
use crate::rules::{Message, Refusal, message, messages, refusals};

refusals! {
    pub(super) enum Unreadable in "file" {
        TooLarge { mebibytes: usize },
        NotText,
        Json,
        NoGame,
        LongLine { mebibytes: usize },
        OpenTag,
        OpenComment,
        OpenVariation,
        DeepVariations { most: usize },
        VariationFirst { text: String },
        NoMoveAfter { number: String },
        OddNumber { number: String },
        OtherGame { found: Ruleset, wanted: Ruleset },
        Chess,
        NotAPosition { text: String, game: Ruleset },
        InSetup { cause: Box<Refusal> },
        OutOfTurn { side: Message },
        TitleOrMoves { text: String },
        NumberOrMoves { all: String, run: String },
        LoneResult { result: String },
        LongTable { most: usize },
        TwoGamesInCell,
        NoMovesColumn { columns: Vec<String> },
    }
}

messages! {
    /// A clause about a game that was read all the same.
    pub(crate) enum Remark in "remark" {
        Contradicted { recorded: String },
        TwoResults { one: String, other: String },
        SetUpAnew { line: usize },
        MayGoOn { line: usize, last: usize },
        Score { line: usize, number: String },
        MayBeNumbered { line: usize },
    }
}

/// Why one game of a file was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadGame {
    /// The game's place in the file, from 1.
    pub(crate) game: usize,
    /// From 1, or 0 in a file that has no lines.
    pub(crate) line: usize,
    pub(super) mv: Option<Box<BadMove>>,
    pub(crate) cause: Refusal,
    /// How many moves were legal before it.
    pub(super) played: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct BadMove {
    /// Its place among the moves that are written, from 1.
    pub(super) count: usize,
    /// Its number and its text, as in `2. 4`, if it has a number.
    pub(super) numbered: Option<String>,
}

impl From<BadGame> for Message {
    fn from(
        BadGame {
            game,
            line,
            mv,
            cause,
            ..
        }: BadGame,
    ) -> Self {
        match mv.map(|it| *it) {
            Some(BadMove { count, numbered }) => {
                message!("file-bad-move", game, line, count, numbered, cause)
            }
            None => message!("file-bad-game", game, line, cause),
        }
    }
}

crate::text::display_as_message!(BadGame);
