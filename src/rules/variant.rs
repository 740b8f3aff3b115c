//! The options with which a game can be played.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::notation::{half_width, quoted, words};
use super::{Arg, Message, Refusal, message, messages, refusals};

/// How a game differs from its usual form. The default differs in nothing.
///
/// As text it is the options of the command line, with or without their dashes:
/// `board 5x5 line 4 misere`. An option that is not known cannot be ignored, as the moves would
/// then mean another game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Variant {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) board: Option<BoardSize>,
    /// How many pieces in a row make a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardSize {
    pub(crate) width: u8,
    pub(crate) height: u8,
}

messages! {
    /// A change to how a game is won. Its message is its name.
    #[derive(Copy, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[cfg_attr(test, derive(ts_rs::TS))]
    pub(crate) enum Rule in "rule" {
        /// Whoever makes a line loses.
        Misere,
        /// A line that is too long does not win.
        Exact,
        /// With no line, a count decides in place of a draw.
        Tiebreak,
    }
}

/// The variants that a game offers.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Variants {
    pub(crate) boards: Option<Boards>,
    /// The rule that can be switched on.
    pub(crate) rule: Option<Rule>,
    /// Those worth suggesting, beside the usual game, as [`Self::check`] gives them.
    pub(crate) presets: &'static [Variant],
}

/// The sizes that a game of lines can have. Usually its sides and its line are all the shortest.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Boards {
    pub(crate) shortest: u8,
    /// Of a side. A line must fit on its board.
    pub(crate) longest: u8,
}

refusals! {
    enum BadVariant in "variant" {
        NoSuchOption { text: String },
        Twice { option: String },
        NotASize { text: String },
        NotALength { text: String },
        Board { board: BoardSize, shortest: u8, longest: u8 },
        Line { line: u8, board: BoardSize, shortest: u8, longest: u8 },
    }
}

impl Variant {
    pub(crate) const USUAL: Self = Self {
        board: None,
        line: None,
        rule: None,
    };

    pub(crate) const fn sized(width: u8, height: u8, line: u8) -> Self {
        Self {
            board: Some(BoardSize { width, height }),
            line: Some(line),
            rule: None,
        }
    }

    pub(crate) const fn with(mut self, rule: Rule) -> Self {
        self.rule = Some(rule);
        self
    }

    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::USUAL
    }

    /// How it differs from the usual game, such as `5×5, 4 in a row`.
    pub(crate) fn name(self) -> Option<Message> {
        let size = self.board.zip(self.line);
        let size = size.map(|(board, line)| message!("variant-size", board, line));
        let parts: Vec<_> = size.into_iter().chain(self.rule.map(Into::into)).collect();
        (!parts.is_empty()).then(|| message!("variant-name", parts))
    }
}

impl Rule {
    const ALL: [Self; 3] = [Self::Misere, Self::Exact, Self::Tiebreak];

    /// The name on the command line and in files.
    pub(crate) fn id(self) -> &'static str {
        ["misere", "exact", "tiebreak"][self as usize]
    }
}

impl Variants {
    pub(crate) const NONE: Self = Self {
        boards: None,
        rule: None,
        presets: &[],
    };

    /// The names of the options that the game takes.
    pub(crate) fn options(&self) -> Vec<&'static str> {
        let sizes = self.boards.iter().flat_map(|_| ["board", "line"]);
        sizes.chain(self.rule.map(Rule::id)).collect()
    }

    /// The variant in its one proper form, so that equal games compare equal: the board and the
    /// line are both given, unless both are the usual ones. `game` is the game's title.
    pub(crate) fn check(&self, game: Message, variant: Variant) -> Result<Variant, Refusal> {
        let Variant { board, line, rule } = variant;
        let lacks_sizes = self.boards.is_none() && (board.is_some() || line.is_some());
        if lacks_sizes || rule.is_some() && rule != self.rule {
            return Err(Refusal::NoVariants { game });
        }
        let Some(boards) = self.boards else {
            return Ok(variant);
        };
        let (board, line) = boards.check(variant)?;
        let is_usual = (board, line) == boards.of(Variant::USUAL);
        Ok(Variant {
            board: (!is_usual).then_some(board),
            line: (!is_usual).then_some(line),
            rule,
        })
    }
}

impl Boards {
    /// With no line given, a large board is played for five in a row.
    const USUAL_LINE: u8 = 5;

    /// The board and the line that a variant comes to.
    pub(crate) fn of(self, variant: Variant) -> (BoardSize, u8) {
        let (width, height) = (self.shortest, self.shortest);
        let board = variant.board.unwrap_or(BoardSize { width, height });
        let fitting = board.width.min(board.height).min(Self::USUAL_LINE);
        (board, variant.line.unwrap_or(fitting))
    }

    fn check(self, variant: Variant) -> Result<(BoardSize, u8), BadVariant> {
        let (Self { shortest, longest }, (board, line)) = (self, self.of(variant));
        if board.width.min(board.height) < shortest || board.longer_side() > longest {
            return Err(BadVariant::Board {
                board,
                shortest,
                longest,
            });
        }
        if !(shortest..=board.longer_side()).contains(&line) {
            return Err(BadVariant::Line {
                line,
                board,
                shortest,
                longest: board.longer_side(),
            });
        }
        Ok((board, line))
    }
}

impl BoardSize {
    pub(crate) fn longer_side(self) -> u8 {
        self.width.max(self.height)
    }
}

impl From<BoardSize> for Arg {
    fn from(BoardSize { width, height }: BoardSize) -> Self {
        message!("variant-width-by-height", width, height).into()
    }
}

impl FromStr for BoardSize {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let plain: String = text.chars().map(half_width).collect();
        let size = plain
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                let (width, height) = (width.trim().parse().ok()?, height.trim().parse().ok()?);
                Some(Self { width, height })
            });
        Ok(size.ok_or_else(|| BadVariant::NotASize { text: quoted(text) })?)
    }
}

impl FromStr for Variant {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut variant = Self::USUAL;
        let mut words = words(text).flat_map(|word| word.split('='));
        while let Some(word) = words.next() {
            let option = word
                .trim_start_matches('-')
                .to_lowercase()
                .replace('è', "e");
            let is_repeated = match Rule::ALL.into_iter().find(|rule| rule.id() == option) {
                Some(rule) => variant.rule.replace(rule).is_some(),
                None if option == "board" => {
                    let board = words.next().unwrap_or_default().parse()?;
                    variant.board.replace(board).is_some()
                }
                None if option == "line" => {
                    let text = words.next().unwrap_or_default();
                    let unread = |_| BadVariant::NotALength { text: quoted(text) };
                    let line = text.parse().map_err(unread)?;
                    variant.line.replace(line).is_some()
                }
                None => return Err(BadVariant::NoSuchOption { text: quoted(word) }.into()),
            };
            if is_repeated {
                let option = quoted(word);
                return Err(BadVariant::Twice { option }.into());
            }
        }
        Ok(variant)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = [
            (self.board).map(|BoardSize { width, height }| format!("board {width}x{height}")),
            self.line.map(|line| format!("line {line}")),
            self.rule.map(|rule| rule.id().into()),
        ];
        f.pad(&Vec::from_iter(options.into_iter().flatten()).join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OFFERED: Variants = Variants {
        boards: Some(Boards {
            shortest: 3,
            longest: 10,
        }),
        rule: Some(Rule::Misere),
        presets: &[],
    };

    fn checked(text: &str) -> String {
        let game = Message::new("tictactoe-title");
        match text.parse().and_then(|it| OFFERED.check(game, it)) {
            Ok(variant) => variant.to_string(),
            Err(cause) => cause.to_string(),
        }
    }

    #[test]
    fn a_variant_has_one_proper_form() {
        assert_eq!(checked("--board 3x3 --line=3"), "");
        assert_eq!(checked("Misère, line 3"), "misere");
        assert_eq!(checked("board 4×6"), "board 4x6 line 4");
        assert_eq!(checked("board 10X10"), "board 10x10 line 5");
        assert_eq!(checked("line 7 board 7x3"), "board 7x3 line 7");
    }

    #[test]
    fn an_impossible_variant_is_refused_with_what_would_do() {
        assert_eq!(
            checked("board 2x11"),
            "there is no board of 2×11 (a side has 3 to 10 cells)"
        );
        assert_eq!(
            checked("board 4x5 line 6"),
            "a line of 6 cannot be played on 4×5 (a line there has 3 to 5 cells)"
        );
        assert_eq!(
            checked("line 2"),
            "a line of 2 cannot be played on 3×3 (a line there has 3 cells)"
        );
        for (text, cause) in [
            ("board", "is not the size of a board"),
            ("line -1", "is not the length of a line"),
            ("gravity", "is not an option"),
            ("line 3 line 3", "is one option too many"),
            ("tiebreak", "has no such variant"),
        ] {
            assert!(checked(text).contains(cause), "{}", checked(text));
        }
    }
}
