//! What a game must say about itself.

use std::fmt::Debug;

use super::notation::quoted;
use super::scene::Piece;
use super::{Arg, Message, Mode, MoveText, Refusal, Scene, Side, Spot, Status, Variant, Variants};

/// How a game is known. Its words are in `assets/locales`, in messages that start with its id.
#[derive(Debug)]
pub(crate) struct Info {
    /// The name on the command line and in stored files.
    pub(crate) id: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// The position that stands for the game in the menu: a set-up, or else empty, and moves.
    pub(crate) picture: (&'static str, &'static [&'static str]),
}

impl Info {
    pub(crate) fn message(&self, key: &str) -> Message {
        Message::new(format!("{}-{key}", self.id))
    }

    pub(crate) fn title(&self) -> Message {
        self.message("title")
    }

    /// How to type a move, in a game where that is the same in every variant.
    pub(crate) fn typing(&self) -> Message {
        self.message("typing")
    }

    pub(crate) fn side(&self, side: SideInfo) -> Message {
        self.message(&format!("side-{}", side.name.to_lowercase()))
    }

    pub(crate) fn mode(&self, mode: Mode) -> Message {
        self.message(&format!("mode-{}", mode.id))
    }

    /// What a sentence calls a move in a game for two: `cell 4`, `f5` or `a pass`.
    pub(crate) fn move_name(&self, mv: &MoveText) -> Message {
        self.message("move").with("mv", mv)
    }

    /// What a screen reader calls a cell.
    pub(crate) fn cell(&self, scene: &Scene, spot: Spot) -> Message {
        self.message("cell")
            .with("name", scene.cell(spot).name.as_str())
            .with("row", spot.row + 1)
            .with("column", spot.column + 1)
            .with("height", scene.rows - spot.row)
    }

    pub(crate) fn not_a_move(&self, text: &str) -> Refusal {
        let (text, typing) = (quoted(text), self.typing());
        Refusal::NotAMove { text, typing }
    }
}

/// The name and look of one side.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SideInfo {
    /// The name in files and in JSON, which is the same in every language.
    pub(crate) name: &'static str,
    pub(crate) piece: Piece,
}

/// A key for a selector, by which a game's own message names the side in the form that it needs.
impl From<Side> for Arg {
    fn from(side: Side) -> Self {
        ["first", "second"][side].into()
    }
}

/// A game's rules. The implementing type is a position.
pub(crate) trait Game: Clone + Debug + Send + Sync + 'static {
    type Move: Copy + Eq + Debug + Send + Sync;

    const INFO: Info;

    const VARIANTS: Variants = Variants::NONE;

    fn start() -> Self;

    /// The opening position of a variant that [`Self::VARIANTS`] has checked.
    fn start_variant(_variant: Variant) -> Self {
        Self::start()
    }

    fn status(&self) -> Status;

    /// Appends every legal move, and none once the game is over.
    fn push_moves(&self, moves: &mut Vec<Self::Move>);

    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.push_moves(&mut moves);
        moves
    }

    /// The position after a move, or the reason why that move is not allowed.
    fn play(&self, mv: Self::Move) -> Result<Self, Refusal>;

    /// Reads one move as a player would type it. Whether it is legal is left to [`Self::play`].
    fn read_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    fn write_move(&self, mv: Self::Move) -> MoveText;

    /// Splits moves that were written with no separator, as in `4453`.
    fn split_word(_variant: Variant, word: &str) -> Vec<&str> {
        vec![word]
    }

    /// Reads a position given as a board. `None` means that the text is not meant as one.
    fn read_setup(_text: &str) -> Option<Result<Self, Refusal>> {
        None
    }

    /// [`Self::read_setup`], for a game that has variants.
    fn read_variant_setup(_variant: Variant, text: &str) -> Option<Result<Self, Refusal>> {
        Self::read_setup(text)
    }

    /// The position on one line that [`Self::read_setup`] reads, if the game has such a notation.
    fn write_setup(&self) -> Option<String> {
        None
    }

    /// The pass, if the side to move has nothing else. It is played without asking.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// The cells that a player touches to make a legal move, in order. A pass has none.
    fn path(&self, mv: Self::Move) -> Vec<Spot>;

    /// What the result line adds to the outcome, such as a score.
    fn result_detail(&self) -> Option<Message> {
        None
    }

    /// The board as a player sees it. The caller adds the choices and the last move.
    fn scene(&self) -> Scene;
}

/// A game for two with nothing hidden, which can be searched.
pub(crate) trait Duel: Game + Copy {
    const SIDES: [SideInfo; 2];

    /// So many idle plies in a row draw the game, as does a third repetition among them.
    const IDLE_LIMIT: usize = usize::MAX;

    fn side_name(side: Side) -> Message {
        Self::INFO.side(Self::SIDES[side])
    }

    /// The side that did not make the last move. Sides strictly alternate: a pass is a move.
    fn turn(&self) -> Side;

    /// The position after a move that is known to be legal.
    fn play_unchecked(&self, mv: Self::Move) -> Self;

    /// Whether a legal move changes nothing for good, so that the position could come again.
    #[inline]
    fn is_idle(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The points of each side if the game ends here, in a game that counts any.
    fn score(&self) -> Option<[u8; 2]> {
        None
    }

    /// The places among the scene's regions of those that are open after a legal move.
    fn regions_opened_by(&self, _mv: Self::Move) -> Vec<u8> {
        Vec::new()
    }

    /// A guess at the worth of an unfinished position to the side to move, within ±20,000.
    fn evaluate(&self) -> i32;

    /// Tells positions apart, the side to move included. It need not be well mixed.
    fn key(&self) -> u64;

    /// Why no move can go to `spot`, given the cells that the player has touched before it.
    fn why_not(&self, _touched: &[Spot], spot: Spot) -> Refusal {
        self.read_move(&self.scene().cell(spot).name)
            .and_then(|mv| self.play(mv))
            .err()
            .unwrap_or(Refusal::NoMoveThere)
    }
}
