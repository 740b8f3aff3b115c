//! Finds the rows of a board among its borders and labels.

use super::{Digits, Drawing};

/// The most bytes in a board that is drawn row by row, with its borders.
const LARGEST: usize = 4096;

/// What parts the cells of a row. Between two of them, a cell may be left blank.
const BARS: [char; 5] = ['|', '│', ',', ';', '\t'];

/// The rows at the start of a text.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) letters: Vec<char>,
    pub(super) count: usize,
    pub(super) labels: Vec<char>,
    pub(super) length: usize,
    pub(super) bad_row: Option<usize>,
    /// Whether the text ran out before the rows did.
    pub(super) is_open: bool,
}

impl Drawing {
    pub(super) fn rows(&self, text: &str) -> Rows {
        let text = &text[..text.floor_char_boundary(LARGEST)];
        let (mut rows, mut end, mut is_double_spaced) = (Rows::default(), 0, false);
        for (at, line) in text.split_inclusive('\n').enumerate() {
            // Only a border and the columns' names stand above a board.
            if rows.count == 0 && at > 4 {
                return rows;
            }
            let start = end;
            end += line.len();
            let line = line.trim_end_matches(['\r', '\n']);
            if line.trim_matches(' ').is_empty() {
                is_double_spaced |= rows.count == 1;
                if rows.count > 0 && !is_double_spaced {
                    return rows;
                }
            } else if let Some(length) = self.add_row(line, &mut rows) {
                (rows.count, rows.length) = (rows.count + 1, start + length);
                if rows.count == self.height {
                    return rows;
                }
            } else if !self.is_trimming(line) {
                return rows;
            }
        }
        Rows {
            is_open: true,
            ..rows
        }
    }

    /// Adds the cells of a line, if it is a row, and gives the length of what it took.
    pub(super) fn add_row(&self, line: &str, rows: &mut Rows) -> Option<usize> {
        let mut letters: Vec<_> = letters(line).take(self.width + 4).collect();
        let is_label = |it: &(char, usize)| it.0.is_ascii_digit();
        let label =
            (letters.len() > self.width && is_label(&letters[0])).then(|| letters.remove(0).0);
        let is_labelled_twice = label.is_some() && letters.get(self.width).map(|it| it.0) == label;
        let (cells, length) = match barred(line, self.width) {
            Some(cells) => (cells, line.len()),
            // The side to move may follow the last row, and notes may stand beside any.
            None if letters.len() > self.width && is_labelled_twice => (
                letters[..self.width].iter().map(|it| it.0).collect(),
                line.len(),
            ),
            None if letters.len() > self.width
                && rows.count + 1 == self.height
                && self.needs_turn =>
            {
                let cells = &letters[..self.width];
                (
                    cells.iter().map(|it| it.0).collect(),
                    cells[self.width - 1].1,
                )
            }
            None => (letters.iter().map(|it| it.0).collect(), line.len()),
        };

        let digits_are_cells = match self.digits {
            Digits::RowNames => false,
            Digits::CellNumbers => {
                line.contains(['|', '│']) || cells.iter().any(|&it| self.side_of(it).is_some())
            }
            Digits::Codes => {
                label.is_none() && (cells.contains(&'0') || rows.letters.contains(&'0'))
            }
        };
        let is_cell = |&(at, &letter): &(usize, &char)| match letter.is_ascii_digit() {
            true => {
                digits_are_cells
                    && self
                        .contents(letter, rows.count * self.width + at)
                        .is_some()
            }
            false => self.is_letter(letter),
        };
        let known = cells.iter().enumerate().filter(is_cell).count();
        let is_other_empty = |&it: &char| it != '-' && self.side_of(it).is_none();
        let is_rule = cells.iter().all(|&it| it == '-') && rows.letters.iter().any(is_other_empty);
        if is_rule || known != self.width || cells.len() != self.width {
            let is_near = cells.len().abs_diff(self.width) <= 1 && known + 1 >= cells.len();
            if rows.count == 0 || !is_near || self.is_trimming(line) {
                return None;
            }
            rows.bad_row.get_or_insert(rows.count + 1);
        }
        rows.letters.extend(cells);
        rows.labels.extend(label);
        Some(length)
    }

    /// Whether a line is a border, or the names of the columns.
    pub(super) fn is_trimming(&self, line: &str) -> bool {
        let names = || letters(line).map(|it| u32::from(it.0.to_ascii_lowercase()));
        let counts_from = |first| names().eq((u32::from(first)..).take(self.width));
        let is_stroke =
            |it: char| it.is_whitespace() || "-+=_|:".contains(it) || ('─'..='╿').contains(&it);
        line.chars().all(is_stroke) || ['a', '0', '1'].into_iter().any(counts_from)
    }
}

pub(super) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || BARS.contains(&letter) || "/()[]\"'\u{fe0f}".contains(letter)
}

/// The letters of a line, each with the offset of its end.
pub(super) fn letters(line: &str) -> impl Iterator<Item = (char, usize)> {
    let kept = line.char_indices().filter(|it| !is_separator(it.1));
    kept.map(|(at, letter)| (letter, at + letter.len_utf8()))
}

/// The cells of a line that bars divide into `count` of them, with a dot for each blank one.
pub(super) fn barred(line: &str, count: usize) -> Option<Vec<char>> {
    let field = |field| match letters(field).take(2).collect::<Vec<_>>()[..] {
        [] => Some(' '),
        [(letter, _)] => Some(letter),
        _ => None,
    };
    let fields: Vec<_> = line
        .split(BARS)
        .take(count + 3)
        .map(field)
        .collect::<Option<_>>()?;
    let cells = match &fields[..] {
        cells if cells.len() == count => cells,
        [cells @ .., ' '] | [' ' | '0'..='9', cells @ ..] if cells.len() == count => cells,
        [' ' | '0'..='9', cells @ .., ' '] if cells.len() == count => cells,
        _ => return None,
    };
    // Blanks beside digits are the padding of a row of moves.
    let is_moves = cells.contains(&' ') && cells.iter().any(char::is_ascii_digit);
    let dotted = cells.iter().map(|&it| if it == ' ' { '.' } else { it });
    (!is_moves).then(|| dotted.collect())
}
