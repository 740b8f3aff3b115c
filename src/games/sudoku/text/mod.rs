//! Puzzles as people write them and as programs save them. Each format has a file here.

mod code;
mod frame;
mod hodoku;
mod line;
mod opensudoku;
mod pencil;
mod progress;
mod row;
mod saved;

use super::grid::Grid;
use super::refusal::Unreadable;
use super::sets::Digit;
use crate::games::input::{Frame, InputFormat, Rest};
use crate::rules::notation::quoted;
use crate::rules::{Refusal, message};
pub(super) use code::write_code;
use frame::frame;
use line::{Line, check_length, find_comment, plain_grid};
use progress::{Entry, puzzle};
use row::Row;

pub(crate) const INPUT: InputFormat = InputFormat {
    frame,
    columns: &[
        "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "sudoku", "grid", "board",
        "code",
    ],
    is_table_row,
    find_comment,
    read_xml: Some(opensudoku::read),
    ..InputFormat::USUAL
};

/// A title such as `Puzzle, easy` looks like a header, but no field of a grid under it is long.
fn is_table_row(line: &str) -> bool {
    let has_long_field = line
        .split([',', ';', '\t', '|'])
        .any(|it| it.trim().len() > 24);
    let is_row = || line.len() < 160 && matches!(Line::read(line), Line::Row(_) | Line::Rule);
    line.matches('"').count() % 2 == 1 || has_long_field && plain_grid(line).is_none() && !is_row()
}

/// Reads one puzzle, with or without a title. Whether it has a clash or a solution is not checked.
pub(super) fn read_grid(text: &str) -> Result<Grid, Refusal> {
    if let Some(grid) = plain_grid(text) {
        return Ok(grid);
    }
    check_length(text)?;
    if let Some(games) = opensudoku::read(text) {
        return match <[_; 1]>::try_from(games) {
            Ok([game]) => read_grid(&game.text?),
            Err(_) => Err(Unreadable::SeveralPuzzles.into()),
        };
    }
    let (mut wholes, mut rows) = (Vec::new(), Vec::new());
    for line in Line::read_all(&without_saved_play(text)) {
        match line {
            Line::Whole(grid) => wholes.push(grid),
            Line::Row(row) => rows.push(row),
            Line::Blank | Line::Rule | Line::Words => {}
        }
    }
    match (&wholes[..], rows.len()) {
        ([], 0) => Err(Unreadable::NotAPuzzle {
            text: quoted(text.trim()),
        }
        .into()),
        ([], _) if saved::is_copied_game(&rows) => {
            rows.truncate(9);
            from_rows(&mut rows)
        }
        ([], _) => from_rows(&mut rows),
        ([grid], ..9) => grid.clone(),
        _ => Err(Unreadable::SeveralPuzzles.into()),
    }
}

fn without_saved_play(text: &str) -> Vec<&str> {
    let lines: Vec<_> = text.split(['\n', '\r']).collect();
    let (mut kept, mut at, mut begun) = (Vec::new(), 0, false);
    while let Some(&line) = lines.get(at) {
        if begun && let Some(Frame::Skip(count)) = saved::frame(&lines[at..], Rest::Nothing) {
            at += count;
        } else {
            begun |= !line.starts_with('#') && line.contains(char::is_alphanumeric);
            kept.push(line);
            at += 1;
        }
    }
    kept
}

/// Reads exactly nine cells.
pub(super) fn read_row(text: &str) -> Option<[Option<Digit>; 9]> {
    match Line::read(text) {
        Line::Row(row) if row.stray.is_none() => <[_; 9]>::try_from(row.cells)
            .ok()
            .map(|it| it.map(Entry::given)),
        _ => None,
    }
}

fn from_rows(rows: &mut Vec<Row>) -> Result<Grid, Refusal> {
    trim_rows(rows);
    let place = |at: usize| message!("sudoku-row", row = at + 1);
    if let [row] = &rows[..] {
        row.check()?;
        return puzzle(&row.cells);
    }
    for (at, row) in rows.iter().enumerate() {
        row.check().map_err(|cause| cause.at(place(at)))?;
    }
    trim_columns(rows);
    // A long line that was wrapped has all its cells, though not in nines.
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.clone()).collect();
    let uneven = rows.iter().position(|row| row.cells.len() != 9);
    match (cells.len(), uneven) {
        (81, None) => puzzle(&cells),
        (81, Some(_)) if rows.len() < 9 => puzzle(&cells),
        (_, Some(at)) => Err(Unreadable::RowLength {
            row: at + 1,
            cells: rows[at].cells.len(),
        }
        .into()),
        (_, None) => Err(Unreadable::RowCount { rows: rows.len() }.into()),
    }
}

/// Drops what stands above and below the nine rows, if there is no doubt which those are.
fn trim_rows(rows: &mut Vec<Row>) {
    while rows.len() > 9 && rows[0].cells.len() < 8 {
        rows.remove(0);
    }
    let extra = rows.len().saturating_sub(9);
    let fits = |&above: &usize| {
        rows[..above].iter().all(Row::is_doubtful) && rows.iter().skip(above + 9).all(Row::is_bare)
    };
    if let [above] = (0..=extra).filter(fits).collect::<Vec<_>>()[..] {
        rows.drain(..above);
        rows.truncate(9);
    }
}

/// Drops row numbers, and a table's empty columns beside the grid.
fn trim_columns(rows: &mut [Row]) {
    let is_wide = |row: &Row| row.cells.len() > 9;
    let numbered_from = |first: u8| {
        let mut numbered = rows.iter().zip(first..);
        numbered.all(|(row, number)| is_wide(row) && row.cells[0] == Digit::new(number).into())
    };
    if rows.len() == 9 && (numbered_from(0) || numbered_from(1)) {
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
    }
    while rows.iter().all(|row| row.tabular && is_wide(row)) {
        if rows
            .iter()
            .all(|row| row.cells.last() == Some(&Entry::Empty))
        {
            rows.iter_mut()
                .for_each(|row| row.cells.truncate(row.cells.len() - 1));
        } else if rows.iter().all(|row| row.cells[0] == Entry::Empty) {
            rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
        } else {
            break;
        }
    }
    // Where only some rows end in a separator.
    for row in rows.iter_mut().filter(|row| row.tabular) {
        if row.cells.len() == 10 && row.cells[9] == Entry::Empty {
            row.cells.pop();
        }
    }
}
