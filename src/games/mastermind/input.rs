//! Builds a row peg by peg in the hand.

use super::pegs::Pegs;
use super::scene::{COLOURS, peg};
use super::{Mastermind, notation};
use crate::rules::scene::{Accent, Tool};
use crate::rules::{Game, Gesture, Hand, Refusal, Scene, Side, Spot};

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

    fn first_empty(&self) -> Option<usize> {
        self.holes.iter().position(Option::is_none)
    }

    /// Where the next peg goes.
    fn target(&self) -> Option<usize> {
        self.chosen.or(self.first_empty())
    }

    /// Puts a peg in. A cursor in the row goes on to the next empty hole.
    fn place(&mut self, colour: u8) -> Result<(), Refusal> {
        let full = || Refusal::new("the row is full; confirm it, or choose a peg to change");
        let hole = self.target().ok_or_else(full)?;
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
            let unfilled = || Refusal::new(format!("fill all {} holes first", game.size.pegs));
            return draft.complete().map(Some).ok_or_else(unfilled);
        }
        // A peg of an earlier guess is copied into the same place.
        Gesture::Press(Spot { row, column }) => {
            let earlier = game.rows.get(usize::from(row));
            if let Some(colour) = earlier.and_then(|row| row.guess.colours().nth(column.into())) {
                draft.holes[usize::from(column)] = Some(colour);
            }
        }
        Gesture::Mark(spot) if spot.row == draft.row && spot.column < game.size.pegs => {
            draft.holes[usize::from(spot.column)] = None;
        }
        Gesture::Mark(_) | Gesture::Key(_) => {}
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
    let colours = ('1'..).zip(COLOURS).take(game.size.colours.into());
    scene.tools.extend(colours.map(|(digit, colour)| Tool {
        piece: Some(colour.piece),
        enabled: draft.is_some(),
        ..Tool::new(Gesture::Key(digit), format!("{} ({digit})", colour.name))
    }));
    scene.tools.push(Tool {
        enabled: (draft.iter()).any(|draft| draft.holes.iter().any(Option::is_some)),
        ..Tool::new(Gesture::Erase, "Erase")
    });
    scene.tools.push(Tool {
        enabled: draft.is_some_and(|draft| draft.complete().is_some()),
        ..Tool::new(
            Gesture::Confirm,
            if game.secret.is_some() {
                "Guess"
            } else {
                "Set"
            },
        )
    });
}
