//! A board as plain data: all that the window, the terminal and the guest page know of a game.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::{Gesture, Message, MoveText, Side};

/// The place of a cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spot {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

impl Spot {
    pub(crate) const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

/// What to draw.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scene {
    #[serde(rename = "board")]
    pub(crate) look: Look,
    pub(crate) behaviour: Behaviour,
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    /// Row by row from the top left.
    pub(crate) cells: Vec<Cell>,
    /// Coordinates for the edge of the board: one for each row, or none.
    pub(crate) row_labels: Vec<String>,
    pub(crate) column_labels: Vec<String>,
    /// The side that sits at the bottom. A front end turns such a board round for the other side.
    pub(crate) bottom: Option<Side>,
    /// Blocks of cells that are won as a whole, where the board has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Region>>", optional))]
    pub(crate) regions: Vec<Region>,
    /// The legal moves of a game for two.
    pub(crate) choices: Vec<Choice>,
    /// The path of the move that led here.
    pub(crate) last_move: Vec<Spot>,
    /// Each line that won the game, from one end to the other.
    pub(crate) winning_lines: Vec<Vec<Spot>>,
    /// Each side's count of pieces, where that is the score.
    pub(crate) tally: Option<[u8; 2]>,
    /// How many of each side's pieces have been captured, where pieces are.
    #[serde(skip)]
    pub(crate) taken: Option<[u8; 2]>,
    /// A few words to keep in view, such as `Capture!` or `10 mines left`.
    #[serde(skip)]
    pub(crate) notice: Option<Message>,
    /// The buttons that a puzzle puts beside its board.
    #[serde(skip)]
    pub(crate) tools: Vec<Tool>,
    /// The pieces that the rules must show, each with its meaning.
    #[serde(skip)]
    pub(crate) legend: Vec<(Piece, Message)>,
    /// Whether it shows something that only the solution could tell, as a hint does.
    #[serde(skip)]
    pub(crate) gives_away: bool,
}

impl Scene {
    pub(crate) fn new(look: Look, rows: u8, columns: u8, cell: impl FnMut(Spot) -> Cell) -> Self {
        let mut scene = Self {
            look,
            rows,
            columns,
            ..Self::default()
        };
        scene.cells = scene.spots().map(cell).collect();
        scene
    }

    /// Every spot, in the order of `cells`.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Spot::new(row, column)))
    }

    pub(crate) fn contains(&self, spot: Spot) -> bool {
        spot.row < self.rows && spot.column < self.columns
    }

    pub(crate) fn cell(&self, spot: Spot) -> &Cell {
        &self.cells[self.index(spot)]
    }

    /// What tells a cell from every other. Where a move names only a column, that is `d1`.
    pub(crate) fn name_of(&self, spot: Spot) -> String {
        match self.behaviour.pieces_fall {
            true => format!("{}{}", char::from(b'a' + spot.column), self.rows - spot.row),
            false => self.cell(spot).name.to_string(),
        }
    }

    pub(crate) fn cell_mut(&mut self, spot: Spot) -> &mut Cell {
        let index = self.index(spot);
        &mut self.cells[index]
    }

    fn index(&self, spot: Spot) -> usize {
        usize::from(spot.row) * usize::from(self.columns) + usize::from(spot.column)
    }

    /// Whether the board is shown upside down, so that the viewer's side is at the bottom.
    pub(crate) fn is_turned_for(&self, viewer: Option<Side>) -> bool {
        self.bottom
            .is_some_and(|bottom| bottom != viewer.unwrap_or(Side::First))
    }

    /// The cell that a press on `spot` means: where pieces fall, the one where it would land.
    pub(crate) fn target(&self, spot: Spot) -> Spot {
        let mut landings = self.choices.iter().flat_map(|choice| &choice.path);
        match self.behaviour.pieces_fall {
            true => *landings
                .find(|to| to.column == spot.column)
                .unwrap_or(&spot),
            false => spot,
        }
    }

    /// The cell that a key plays, on a board where every cell's name is one character.
    pub(crate) fn spot_of_key(&self, key: char) -> Option<Spot> {
        let named_by_keys = self.cells.iter().all(|cell| cell.name.len() == 1);
        let mut spots = self.spots().filter(|_| named_by_keys);
        spots.find(|&spot| self.cell(spot).name.starts_with(key))
    }

    /// The start of a choice's path that touching `spot` after `touched` comes to.
    ///
    /// That is the next hop; or else the whole of the only route that ends there; or else the
    /// first cell of another move.
    pub(crate) fn follow(&self, touched: &[Spot], spot: Spot) -> Option<Vec<Spot>> {
        let paths = || self.choices.iter().map(|choice| &choice.path);
        let onward = || paths().filter(|path| path.starts_with(touched));
        if onward().any(|path| path.get(touched.len()) == Some(&spot)) {
            return Some([touched, &[spot]].concat());
        }
        let mut ending_there = onward().filter(|path| path.last() == Some(&spot));
        if let (Some(only), None) = (ending_there.next(), ending_there.next()) {
            return Some(only.clone());
        }
        paths()
            .any(|path| path.first() == Some(&spot))
            .then(|| vec![spot])
    }
}

/// The kind of surface that a game is drawn on. It says nothing of how the board behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Look {
    /// Lines between the cells, and no border.
    #[default]
    Lines,
    /// An upright frame with holes.
    Rack,
    /// Green cloth ruled in squares.
    Felt,
    /// Light and dark squares.
    Chequered,
    /// Paper ruled in squares.
    Boxed,
    /// Tiles that are covered or open.
    Tiles,
    /// Rows of holes for pegs.
    Pegs,
    /// Small boards of lines within a large one.
    Nested,
    /// A wooden board with stones on the crossings of its lines.
    Crossings,
}

/// A block of cells, from its top left to its bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Region {
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    /// The piece of the side that has won it.
    pub(crate) piece: Option<Piece>,
    /// Whether the next move can be made in it.
    pub(crate) is_open: bool,
}

impl Region {
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        (self.from.row..=self.to.row).contains(&spot.row)
            && (self.from.column..=self.to.column).contains(&spot.column)
    }
}

/// How a board answers the player, whatever it looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Behaviour {
    /// A piece drops down its column, and a press anywhere picks the column.
    pub(crate) pieces_fall: bool,
    /// A piece is picked up, and travels along the path of its move.
    pub(crate) pieces_travel: bool,
    /// A piece that changes sides turns over.
    pub(crate) pieces_flip: bool,
    /// The cells where a move can start or go on are marked.
    pub(crate) shows_moves: bool,
    /// Holding a cell marks it, so a press counts only when it is let go.
    pub(crate) hold_marks: bool,
    /// Keys write into the cursor's cell, so the cursor always shows.
    pub(crate) keeps_cursor: bool,
    /// Dragging chooses the cells that it crosses, and so does Shift.
    #[serde(skip)]
    pub(crate) selects_many: bool,
    /// A piece can be dragged to another cell, from the board or from a tool.
    #[serde(skip)]
    pub(crate) takes_drops: bool,
    /// Rows and columns are alike, so they may swap places to fit the screen.
    #[serde(skip)]
    pub(crate) turns_to_fit: bool,
    /// The line after every so many rows and columns is heavy.
    pub(crate) heavy_every: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Cell {
    /// What a player calls it. Where one cell makes a move, this is the text of that move.
    #[cfg_attr(test, ts(as = "String"))]
    pub(crate) name: CompactString,
    /// Whether the name is printed small in a corner.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) numbered: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ground: Ground,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) piece: Option<Piece>,
    /// Pencilled digits, from 1 to 9.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) notes: Vec<u8>,
    /// The one of them that is the chosen digit.
    #[serde(skip)]
    pub(crate) lit_note: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) accent: Option<Accent>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Ground {
    /// The usual cell of the board: a dark square, an open tile, a hole.
    #[default]
    Plain,
    /// Never played on: a light square, or a place with no hole.
    Unused,
    /// Hides what is under it.
    Covered,
}

/// A highlight on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Accent {
    /// Where the next entry goes.
    Selected,
    /// In the row, column or box of the selected cell.
    Related,
    /// Holds the same as the selected cell.
    Same,
    /// A clash, a wrong flag, or the mine that went off.
    Wrong,
    /// Could be proved safe.
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Piece {
    pub(crate) shape: Shape,
    pub(crate) ink: Ink,
}

impl Piece {
    pub(crate) const fn new(shape: Shape, ink: Ink) -> Self {
        Self { shape, ink }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Shape {
    Cross,
    Nought,
    /// A disc, with an emblem so that colour is never the only difference.
    Disc(Emblem),
    Digit(u8),
    Flag,
    Question,
    Mine,
    /// The answer to a guess of `of` pegs.
    Pins {
        exact: u8,
        misplaced: u8,
        of: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Emblem {
    Blank,
    Ring,
    Diamond,
    Triangle,
    Square,
    Star,
    Plus,
    Heart,
    Moon,
    Crown,
}

/// A colour by name. Each theme gives it a shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Ink {
    /// The colour of text.
    Plain,
    Black,
    White,
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
}

impl Ink {
    /// The key by which a message picks its name.
    pub(crate) fn id(self) -> &'static str {
        const IDS: [&str; 11] = [
            "plain", "black", "white", "red", "blue", "yellow", "green", "purple", "orange",
            "teal", "pink",
        ];
        IDS[self as usize]
    }
}

/// A legal move, and the cells to touch to make it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Choice {
    #[serde(rename = "move")]
    pub(crate) mv: MoveText,
    pub(crate) path: Vec<Spot>,
    /// The places among the scene's regions of those that are open after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<u8>>", optional))]
    pub(crate) opens: Vec<u8>,
}

/// A button that makes a gesture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tool {
    pub(crate) gesture: Gesture,
    /// The text on the button, or its spoken name if it shows a piece.
    pub(crate) label: Message,
    pub(crate) piece: Option<Piece>,
    /// How many of its digit are still to be placed.
    pub(crate) left: Option<u8>,
    /// Whether it is a switch that is on.
    pub(crate) lit: bool,
    pub(crate) enabled: bool,
}

impl Tool {
    pub(crate) fn new(gesture: Gesture, label: impl Into<Message>) -> Self {
        Self {
            gesture,
            label: label.into(),
            piece: None,
            left: None,
            lit: false,
            enabled: true,
        }
    }
}
