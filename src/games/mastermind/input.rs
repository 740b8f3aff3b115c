//! Builds a row peg by peg in the hand.

use super::pegs::Pegs;
use super::refusal::Illegal;
use super::scene::{colour_name, peg};
use super::{Mastermind, notation};
use crate::rules::scene::{Accent, Tool};
use crate::rules::{Game, Gesture, Hand, Refusal, Scene, Side, Spot, message};

/// The row that the player is filling.
struct Draft {
    row: u8,
    holes: Vec<Option<u8>>,
    /// The hole under the cursor, if that is in this row.
    chosen: Option<usize>,
}

impl Draft {
    fn of(game: &Mastermind, hand: &Hand) -> Option<Self> {
        let (row, size) = (game.next_row(), game.size);
        let fits = |colour: &u8| (1..=size.colours).contains(colour);
        let hole = |at| hand.draft.get(at).copied().flatten().filter(fits);
        let cursor = hand
            .cursor
            .filter(|at| at.row == row && at.column < size.pegs);
        (game.status().to_move() == Some(Side::First)).then(|| Self {
            row,
            holes: (0..size.pegs.into()).map(hole).collect(),
            chosen: cursor.map(|spot| spot.column.into()),
        })
    }

    fn spot(&self, hole: usize) -> Spot {
        Spot::new(self.row, hole as u8)
    }

    fn hole_at(&self, spot: Spot) -> Option<usize> {
        Some(spot.column.into()).filter(|&hole| spot.row == self.row && hole < self.holes.len())
    }

    /// A peg of this row swaps with the one that it lands on, and goes if it lands in no hole.
    fn drop_peg(&mut self, colour: Option<u8>, from: Option<Spot>, on: Spot) {
        match (from.and_then(|from| self.hole_at(from)), self.hole_at(on)) {
            (Some(from), Some(to)) => self.holes.swap(from, to),
            (Some(from), None) => self.holes[from] = None,
            (None, Some(to)) => self.holes[to] = colour.or(self.holes[to]),
            (None, None) => {}
        }
        self.chosen = None;
    }

    fn first_empty(&self) -> Option<usize> {
        self.holes.iter().position(Option::is_none)
    }

    /// Where the next peg goes.
    fn target(&self) -> Option<usize> {
        self.chosen.or(self.first_empty())
    }

    /// Puts a peg in. A cursor in the row goes on to the next empty hole.
    fn place(&mut self, colour: u8) -> Result<(), Refusal> {
        let hole = self.target().ok_or(Illegal::RowFull)?;
        self.holes[hole] = Some(colour);
        let mut onward = (hole..self.holes.len()).chain(0..hole);
        let next = onward.find(|&at| self.holes[at].is_none());
        self.chosen = self.chosen.map(|here| next.unwrap_or(here));
        Ok(())
    }

    /// Takes out the chosen peg, or else the nearest before it, or else the last.
    fn erase(&mut self) {
        let last_of = |holes: &[Option<u8>]| holes.iter().rposition(Option::is_some);
        let before = self.chosen.and_then(|hole| last_of(&self.holes[..=hole]));
        if let Some(hole) = before.or(last_of(&self.holes)) {
            self.holes[hole] = None;
            self.chosen = self.chosen.and(Some(hole));
        }
    }

    fn complete(&self) -> Option<Pegs> {
        self.holes.iter().copied().collect()
    }
}

pub(super) fn respond(
    game: &Mastermind,
    hand: &mut Hand,
    gesture: Gesture,
) -> Result<Option<Pegs>, Refusal> {
    let Some(mut draft) = Draft::of(game, hand) else {
        return Ok(None);
    };
    match gesture {
        Gesture::Key(digit @ '0'..='9') => {
            draft.place(notation::checked(digit as u8 - b'0', game.size)?)?;
        }
        Gesture::Erase | Gesture::Key('e') => draft.erase(),
        Gesture::Confirm => {
            let pegs = game.size.pegs;
            return Ok(Some(draft.complete().ok_or(Illegal::RowUnfilled { pegs })?));
        }
        // A peg of an earlier guess is copied into the same place.
        Gesture::Press(Spot { row, column }) => {
            let earlier = game.rows.get(usize::from(row));
            if let Some(colour) = earlier.and_then(|row| row.guess.colours().nth(column.into())) {
                draft.holes[usize::from(column)] = Some(colour);
            }
        }
        Gesture::Mark(spot) if let Some(hole) = draft.hole_at(spot) => draft.holes[hole] = None,
        Gesture::Drop { piece, from, on } => {
            let colour = (1..=game.size.colours).find(|&colour| peg(colour) == piece);
            draft.drop_peg(colour, from, on);
            hand.cursor = None;
        }
        _ => {}
    }
    hand.cursor = draft.chosen.map(|hole| draft.spot(hole)).or(hand.cursor);
    hand.draft = draft.holes;
    Ok(None)
}

pub(super) fn show(game: &Mastermind, hand: &Hand, scene: &mut Scene) {
    let draft = Draft::of(game, hand);
    if let Some(draft) = &draft {
        for (hole, colour) in draft.holes.iter().enumerate() {
            let cell = scene.cell_mut(draft.spot(hole));
            cell.piece = colour.map(peg);
            cell.accent = (draft.target() == Some(hole)).then_some(Accent::Selected);
        }
    }
    for (digit, colour) in ('1'..).zip(1..=game.size.colours) {
        let label = message!("mastermind-tool-colour", name = colour_name(colour), colour);
        scene.tools.push(Tool {
            piece: Some(peg(colour)),
            enabled: draft.is_some(),
            ..Tool::new(Gesture::Key(digit), label)
        });
    }
    let confirm = match game.secret {
        Some(_) => message!("mastermind-tool-guess"),
        None => message!("mastermind-tool-set"),
    };
    scene.tools.push(Tool {
        enabled: (draft.iter()).any(|draft| draft.holes.iter().any(Option::is_some)),
        ..Tool::new(Gesture::Erase, message!("mastermind-tool-erase"))
    });
    scene.tools.push(Tool {
        enabled: draft.is_some_and(|draft| draft.complete().is_some()),
        ..Tool::new(Gesture::Confirm, confirm)
    });
}
