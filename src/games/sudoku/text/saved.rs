//! What SadMan's `.sdk` and Simple Sudoku's `.ss` keep after the puzzle: the state of play.

use super::line::Line;
use super::progress::Entry;
use super::row::Row;
use crate::games::input::{Frame, Rest};

const SECTIONS: [&str; 5] = [
    "[state]",
    "[solution]",
    "[pencilmarks]",
    "[colours]",
    "[colors]",
];

/// How many lines at the start are such a record. `None` means that there is none.
pub(super) fn frame(lines: &[impl AsRef<str>], rest: Rest) -> Option<Frame> {
    let mut lines = lines.iter().map(|it| it.as_ref().trim());
    let start = lines.next()?;
    if is_move(start) {
        return Some(Frame::Skip(1));
    }
    SECTIONS.iter().find(|it| it.eq_ignore_ascii_case(start))?;
    let (mut count, mut rows) = (1, 0);
    for line in lines {
        let is_row = line
            .chars()
            .all(|it| it.is_ascii_digit() || ".,xX ".contains(it));
        let is_whole = line.len() == 81 && !line.contains(',');
        if !is_row || is_whole && rows > 0 {
            return Some(Frame::Skip(count));
        }
        (count, rows) = (count + 1, rows + usize::from(!line.is_empty()));
        if rows == 9 || is_whole {
            return Some(Frame::Skip(count));
        }
    }
    Some(if rest == Rest::Nothing {
        Frame::Skip(count)
    } else {
        Frame::Wait
    })
}

/// Simple Sudoku writes `I`, a cell and its digit, or `E`, a cell and a struck candidate.
fn is_move(line: &str) -> bool {
    let is_number = |digits: &[u8]| digits.iter().all(u8::is_ascii_digit);
    matches!(line.as_bytes(), [b'I' | b'E', digits @ ..] if (3..=5).contains(&digits.len()) && is_number(digits))
}

/// Simple Sudoku copies the givens, perhaps the digits so far, and then the pencil marks, each
/// between two borders. `None` means that the lines start with no such copy.
pub(super) fn frame_copied_game(lines: &[String], rest: Rest) -> Option<Frame> {
    const NARROW: &str = "*-----------*";
    if lines[0].trim() != NARROW {
        return None;
    }
    let borders = (1..).zip(lines).filter(|it| it.1.trim().starts_with("*--"));
    let bottoms = borders.skip(1).step_by(2);
    let Some((count, _)) = bottoms.take(3).find(|it| it.1.trim() != NARROW) else {
        return (rest == Rest::Arrived && lines.len() < 48).then_some(Frame::Wait);
    };
    let mut rows = Vec::new();
    for line in Line::read_all(&lines[..count]) {
        match line {
            Line::Row(row) => rows.push(row),
            Line::Blank | Line::Rule => {}
            Line::Words | Line::Whole(_) => return None,
        }
    }
    is_copied_game(&rows).then_some(Frame::Take(count))
}

/// Whether the rows are two or three grids, and the later ones keep the digits of the first.
pub(super) fn is_copied_game(rows: &[Row]) -> bool {
    if !matches!(rows.len(), 18 | 27) {
        return false;
    }
    let keeps = |(first, later): (&Entry, &Entry)| *first == Entry::Empty || first == later;
    let mut pairs = rows[..9].iter().cycle().zip(&rows[9..]);
    pairs.all(|(first, later)| {
        later.cells.len() == first.cells.len() && first.cells.iter().zip(&later.cells).all(keeps)
    })
}
