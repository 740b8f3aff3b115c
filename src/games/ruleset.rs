//! A game in one of its variants.

use std::fmt;
use std::ops::Deref;

use super::input::{Frame, Passage};
use super::kind::Family;
use super::{Kind, Line, Position};
use crate::rules::notation::words;
use crate::rules::{Arg, CancelToken, Message, Refusal, Rule, Variant, message};
use crate::search::{SolveOptions, Unsolved};

/// A kind and a variant that it has: all that is needed to read a position and play on.
///
/// It dereferences to the kind, for what holds in every variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ruleset {
    kind: Kind,
    variant: Variant,
}

impl Ruleset {
    pub(crate) fn new(kind: Kind, variant: Variant) -> Result<Self, Refusal> {
        let variant = kind.variants().check(kind.info().title(), variant)?;
        Ok(Self { kind, variant })
    }

    /// A game's usual form, and then its presets.
    pub(crate) fn presets(kind: Kind) -> impl Iterator<Item = Self> {
        let variants = [&Variant::USUAL].into_iter().chain(kind.variants().presets);
        variants.map(move |&variant| Self { kind, variant })
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }

    pub(crate) fn variant(self) -> Variant {
        self.variant
    }

    /// The game's title, and how the variant differs.
    pub(crate) fn title(self) -> Message {
        let game = self.info().title();
        match self.variant.name() {
            Some(variant) => message!("variant-title", game, variant),
            None => game,
        }
    }

    /// What tells it from the game's other variants, in a list of them.
    pub(crate) fn variant_name(self) -> Message {
        let usual = || self.info().message("usual");
        match self.variants().presets {
            [] => self.title(),
            _ => (self.variant.name())
                .map_or_else(usual, |variant| message!("variant-on-its-own", variant)),
        }
    }

    /// The rules, in a few plain sentences.
    pub(crate) fn rules(self) -> Message {
        self.describe(self.info().message("rules"))
    }

    /// How to play in the window, with the pointer and with keys.
    pub(crate) fn controls(self) -> Message {
        self.describe(self.info().message("controls"))
    }

    /// How to play on a touch screen.
    pub(crate) fn taps(self) -> Message {
        self.describe(self.info().message("taps"))
    }

    /// How to type a move. It completes the sentence "Type ...".
    pub(crate) fn typing(self) -> Message {
        self.describe(self.info().typing())
    }

    /// Gives one of the game's own messages the variant, as arguments.
    fn describe(self, message: Message) -> Message {
        let message = message.with("rule", self.variant.rule.map_or("none", Rule::id));
        let Some((board, line)) = self.variants().boards.map(|it| it.of(self.variant)) else {
            return message;
        };
        message
            .with("width", board.width)
            .with("height", board.height)
            .with("last_cell", board.width * board.height - 1)
            .with("line", line)
    }

    pub(crate) fn start(self) -> Position {
        (self.entry().start)(self.variant)
    }

    /// Reads a position given as a board. `None` means that the text is not meant as one.
    pub(crate) fn read_setup(self, text: &str) -> Option<Result<Position, Refusal>> {
        (self.entry().read_setup)(self.variant, text)
    }

    /// How many bytes at the start of a text are meant as a board. Moves may follow them.
    pub(crate) fn board_length(self, text: &str) -> Option<usize> {
        match self.dialect().drawing {
            Some(drawing) => drawing(self.variant).length(text),
            None => (self.dialect().board_length)(text),
        }
    }

    /// Finds the next position in a file.
    pub(crate) fn frame(self, passage: &Passage) -> Frame {
        match self.dialect().drawing {
            Some(drawing) => drawing(self.variant).frame(passage),
            None => (self.input().frame)(passage),
        }
    }

    /// Whether a word is written as one move is, legal or not.
    pub(crate) fn is_move(self, word: &str) -> bool {
        (self.dialect().is_move)(self.variant, word)
    }

    /// Splits moves that were written with no separator.
    pub(crate) fn split_word(self, word: &str) -> Vec<&str> {
        (self.entry().split_word)(self.variant, word)
    }

    /// Reads a position as the command line takes it: `start`, a set-up, moves, or both.
    pub(crate) fn read_position(self, text: &str) -> Result<Line, Refusal> {
        // At either end of several lines, tabs may stand for the empty cells of a table.
        let several_lines = text.trim().contains(['\n', '\r']);
        let text = if several_lines { text } else { text.trim() };
        let (board, rest) = text.split_at(self.board_length(text).unwrap_or(text.len()));
        let (mut line, moves) = match self.read_setup(board) {
            Some(setup) => (Line::from_setup(setup?), rest),
            None if text.eq_ignore_ascii_case("start") => (Line::from_start(self), ""),
            None => (Line::from_start(self), text),
        };
        for (number, text) in (1..).zip(words(moves).flat_map(|word| self.split_word(word))) {
            line.push_written(text)
                .map_err(|cause| self.among_moves(cause).in_move(number))?;
        }
        Ok(line)
    }

    /// The refusal of a move, with advice that holds where several moves share a line.
    pub(crate) fn among_moves(self, mut refusal: Refusal) -> Refusal {
        if let (Refusal::NotAMove { typing, .. }, Some(listing)) =
            (&mut refusal, self.dialect().listing)
        {
            *typing = listing(self.variant);
        }
        refusal
    }

    /// The line that `noughts solve` prints for a position.
    pub(crate) fn solve(
        self,
        text: &str,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<String, Unsolved> {
        if let Family::Puzzle { solve, .. } = self.entry().family {
            return Ok(solve(text, cancel)?);
        }
        let line = self.read_position(text)?;
        let duel = line.last().duel().expect("what is not a puzzle is a duel");
        let solution = match duel.solve(options, cancel) {
            Err(Unsolved::Refused(Refusal::PastBudget)) => return Ok("unknown".into()),
            solved => solved?,
        };
        let best = solution.best.as_ref().map_or("-", |mv| mv.as_str());
        Ok(format!("{} {best}", solution.score))
    }
}

/// The usual game.
impl From<Kind> for Ruleset {
    fn from(kind: Kind) -> Self {
        let variant = Variant::USUAL;
        Self { kind, variant }
    }
}

impl Deref for Ruleset {
    type Target = Kind;

    fn deref(&self) -> &Kind {
        &self.kind
    }
}

impl From<Ruleset> for Arg {
    fn from(ruleset: Ruleset) -> Self {
        ruleset.title().into()
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.title(), f)
    }
}
