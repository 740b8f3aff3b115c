//! Gomoku: five in a row, on the crossings of fifteen lines each way.

pub(crate) mod board;
pub(crate) mod engine;
mod ideas;
mod player;
pub(crate) mod point;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

use compact_str::ToCompactString;

pub(crate) use board::Gomoku;

use super::Dialect;
use crate::rules::notation::{half_width, quoted};
use crate::rules::scene::{Cell, Emblem, Ink, Look, Piece, Shape};
use crate::rules::{
    Duel, Game, Info, MoveText, Outcome, Refusal, Rule, Scene, Side, SideInfo, Spot, Status,
    Variant, Variants, refusals, text_args,
};
use board::Goal;
use point::{Point, SIZE};

text_args!(Point);

refusals! {
    enum Illegal in "gomoku" {
        PointTaken { point: Point },
        OffBoard { text: String },
    }
}

pub(super) const DIALECT: Dialect = Dialect {
    is_move: |_, word| read_point(word).is_ok(),
    side_aliases: &[("B", Side::First), ("W", Side::Second)],
    read_text: |text| psq::read(text).or_else(|| sgf::read(text)),
    copies_moves: true,
    ..Dialect::USUAL
};

fn read_point(text: &str) -> Result<Point, Refusal> {
    let letters = text
        .chars()
        .map(half_width)
        .filter(|it| !" ,".contains(*it));
    let plain = String::from_iter(letters).to_ascii_lowercase();
    let place = match plain.as_bytes() {
        [letter @ b'a'..=b'z', b'0'..=b'9', ..] => {
            plain[1..].parse::<u8>().ok().zip(Some(letter - b'a'))
        }
        _ => None,
    };
    let (height, column) = place.ok_or_else(|| Gomoku::INFO.not_a_move(text))?;
    let point = Point::new(SIZE.wrapping_sub(height), column);
    Ok(point.ok_or_else(|| Illegal::OffBoard { text: quoted(text) })?)
}

impl Point {
    fn spot(self) -> Spot {
        Spot::new(self.row(), self.column())
    }
}

impl Game for Gomoku {
    type Move = Point;

    const INFO: Info = Info {
        id: "gomoku",
        aliases: &["five-in-a-row", "gobang"],
        picture: (
            "",
            &[
                "g9", "h9", "f8", "h10", "h8", "g8", "f10", "i7", "f9", "f7", "e11", "d12", "i9",
                "j10",
            ],
        ),
    };

    const VARIANTS: Variants = Variants {
        boards: None,
        rule: Some(Rule::Exact),
        presets: &[Variant::USUAL.with(Rule::Exact)],
    };

    fn start() -> Self {
        Self::empty(Goal::FiveOrMore)
    }

    fn start_variant(variant: Variant) -> Self {
        Self::empty(match variant.rule {
            Some(Rule::Exact) => Goal::ExactlyFive,
            _ => Goal::FiveOrMore,
        })
    }

    fn status(&self) -> Status {
        if self.is_won() {
            Status::Over(Outcome::Won(!self.mover()))
        } else if self.free().is_empty() {
            Status::Over(Outcome::Drawn)
        } else {
            Status::ToMove(self.mover())
        }
    }

    fn push_moves(&self, moves: &mut Vec<Point>) {
        if !self.is_won() {
            moves.extend(self.free());
        }
    }

    fn play(&self, point: Point) -> Result<Self, Refusal> {
        match self.owner(point) {
            _ if self.status().is_over() => Err(Refusal::GameOver),
            Some(_) => Err(Illegal::PointTaken { point }.into()),
            None => Ok(self.with_stone(point)),
        }
    }

    fn read_move(&self, text: &str) -> Result<Point, Refusal> {
        read_point(text)
    }

    fn write_move(&self, point: Point) -> MoveText {
        MoveText::new(point.to_string())
    }

    /// Splits `h8i9j10`. A word of any other form stays whole, to be quoted.
    fn split_word(_: Variant, word: &str) -> Vec<&str> {
        let starts = word.match_indices(|it: char| it.is_ascii_alphabetic());
        let cuts = Vec::from_iter(starts.map(|(at, _)| at).chain([word.len()]));
        let moves = Vec::from_iter(cuts.windows(2).map(|cut| &word[cut[0]..cut[1]]));
        match cuts[0] == 0 && moves.iter().all(|it| it[1..].parse::<u8>().is_ok()) {
            true => moves,
            false => vec![word],
        }
    }

    fn path(&self, point: Point) -> Vec<Spot> {
        vec![point.spot()]
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(Look::Crossings, SIZE, SIZE, |spot| {
            let point = Point::new(spot.row, spot.column).expect("the scene is the board's size");
            Cell {
                name: point.to_compact_string(),
                piece: self.owner(point).map(|side| Self::SIDES[side].piece),
                ..Cell::default()
            }
        });
        scene.column_labels = ('a'..).take(SIZE.into()).map(String::from).collect();
        scene.row_labels = (1..=SIZE).rev().map(|row| row.to_string()).collect();
        scene.winning_lines = self
            .winning_lines()
            .map(|it| it.map(Point::spot).collect())
            .collect();
        scene
    }
}

impl Duel for Gomoku {
    const SIDES: [SideInfo; 2] = [
        SideInfo {
            name: "Black",
            piece: Piece::new(Shape::Disc(Emblem::Blank), Ink::Black),
        },
        SideInfo {
            name: "White",
            piece: Piece::new(Shape::Disc(Emblem::Blank), Ink::White),
        },
    ];

    fn turn(&self) -> Side {
        self.mover()
    }

    fn play_unchecked(&self, point: Point) -> Self {
        self.with_stone(point)
    }

    fn evaluate(&self) -> i32 {
        let grid = engine::grid::Grid::new(self);
        engine::weights::Evaluator::new(engine::weights::Weights::trained(), &grid).evaluate(&grid)
    }

    fn key(&self) -> u64 {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self)
    }
}
