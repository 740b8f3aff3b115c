//! What the coach can say for and against a move. Every claim is played out first.

use super::square::{Mask, Square};
use super::{Checkers, Move};
use crate::rules::{Game, Reason, Side};

pub(super) fn merit(position: &Checkers, mv: Move) -> Option<Reason> {
    let (side, next) = (position.mover, position.after(mv));
    let other = Checkers::name(!side);
    let exchange = Exchange::starting_with(position, mv);
    let (won, lost) = (exchange.taken[side], exchange.taken[!side]);
    if next.winner().is_some() {
        let text = match next.pieces[!side] {
            0 => format!("It takes the last of {other}'s pieces."),
            _ => format!("It leaves {other} with no move."),
        };
        Some(reason(text, mv.to.bit() | next.pieces[!side]))
    } else if won > lost && lost > 0 {
        let (lost, won, line) = (pieces(lost), pieces(won), exchange.written(0));
        let text = format!("It gives up {lost} to take {won}: {line}.");
        Some(reason(text, exchange.victims()))
    } else if won > lost {
        let text = format!(
            "It takes {}, and {other} cannot take back at once.",
            pieces(won)
        );
        Some(reason(text, mv.taken))
    } else if won < lost {
        None
    } else if position.crowns(mv) {
        Some(reason(
            format!("It crowns a king on {}.", mv.to),
            mv.to.bit(),
        ))
    } else if won > 0 {
        let is_ahead = position.pieces[side].count_ones() > position.pieces[!side].count_ones();
        let text = format!("It trades pieces while ahead: {}.", exchange.written(0));
        is_ahead.then(|| reason(text, exchange.victims()))
    } else if let Some(parried) = threat(position, !side) {
        let text = format!("It stops the threat of {}.", parried.moves[0]);
        Some(reason(text, parried.moves[0].taken))
    } else {
        let made = threat(&next, side)?.moves[0];
        Some(reason(format!("It threatens {made}."), made.taken))
    }
}

pub(super) fn flaw(position: &Checkers, mv: Move) -> Option<Reason> {
    let (side, next) = (position.mover, position.after(mv));
    let other = Checkers::name(!side);
    let replies = next.legal_moves().into_iter();
    let answers =
        replies.map(|reply| Exchange::starting_with(&next, reply).following(position, mv));
    let worst = answers.min_by_key(|exchange| exchange.gain(side))?;
    let (won, lost) = (worst.taken[side], worst.taken[!side]);
    if won < lost {
        let price = match won {
            0 => String::new(),
            _ => format!(" for {}", pieces(won)),
        };
        let (lost, line) = (pieces(lost), worst.written(1));
        let text = format!("It lets {other} take {lost}{price}: {line}.");
        return Some(reason(text, worst.victims()));
    }
    // Only a way to the far row that this very move has opened is its fault.
    let mut replies = next.legal_moves().into_iter();
    let crowning = replies.find(|&reply| next.crowns(reply) && reply.to == mv.from)?;
    let text = format!("It lets {other} crown a king with {crowning}.");
    Some(reason(text, crowning.to.bit()))
}

/// The captures by which `side` would win pieces, were it that side's turn.
fn threat(position: &Checkers, side: Side) -> Option<Exchange> {
    let turned = Checkers {
        mover: side,
        ..*position
    };
    Some(Exchange::forced(&turned)).filter(|it| it.gain(side) > 0)
}

fn reason(text: String, squares: Mask) -> Reason {
    let spots = Square::all_in(squares).map(Square::spot).collect();
    Reason {
        ideas: vec![text.into()],
        spots,
    }
}

fn pieces(count: u32) -> String {
    match count {
        1 => "a piece".into(),
        _ => format!("{count} pieces"),
    }
}

/// A line that runs until nobody has to capture, each side choosing the captures that gain most.
#[derive(Default)]
struct Exchange {
    moves: Vec<Move>,
    /// How many pieces each side takes.
    taken: [u32; 2],
}

impl Exchange {
    fn starting_with(position: &Checkers, mv: Move) -> Self {
        Self::forced(&position.after(mv)).following(position, mv)
    }

    fn forced(position: &Checkers) -> Self {
        let captures = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.taken != 0);
        let lines = captures.map(|mv| Self::starting_with(position, mv));
        let best = lines.max_by_key(|line| line.gain(position.mover));
        best.unwrap_or_default()
    }

    /// This line, with the move that led to it in front.
    fn following(mut self, position: &Checkers, mv: Move) -> Self {
        self.moves.insert(0, mv);
        self.taken[position.mover] += mv.taken.count_ones();
        self
    }

    fn gain(&self, side: Side) -> i32 {
        self.taken[side] as i32 - self.taken[!side] as i32
    }

    fn victims(&self) -> Mask {
        self.moves.iter().fold(0, |mask, mv| mask | mv.taken)
    }

    fn written(&self, skipped: usize) -> String {
        let moves: Vec<_> = self.moves[skipped..].iter().map(Move::to_string).collect();
        moves.join(", ")
    }
}
