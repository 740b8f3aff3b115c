//! Puzzles as people write them: on one line, in nine rows, boxed, as a table, or as a code.

mod code;
mod frame;
mod line;

use super::grid::Grid;
use super::refusal::Unreadable;
use super::sets::Digit;
use crate::rules::notation::quoted;
use crate::rules::{Refusal, message};
pub(super) use code::write_code;
pub(super) use frame::frame;
use line::{Line, Row, check_length, miscounted, plain_grid};

/// Reads one puzzle, with or without a title. Whether it has a clash or a solution is not checked.
pub(super) fn read_grid(text: &str) -> Result<Grid, Refusal> {
    if let Some(grid) = plain_grid(text) {
        return Ok(grid);
    }
    check_length(text)?;
    let (mut wholes, mut rows) = (Vec::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        match Line::read(line) {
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
        ([], _) => from_rows(&mut rows),
        ([grid], ..9) => grid.clone(),
        _ => Err(Unreadable::SeveralPuzzles.into()),
    }
}

/// Reads exactly nine cells.
pub(super) fn read_row(text: &str) -> Option<[Option<Digit>; 9]> {
    match Line::read(text) {
        Line::Row(row) if row.stray.is_none() => row.cells.try_into().ok(),
        _ => None,
    }
}

fn from_rows(rows: &mut Vec<Row>) -> Result<Grid, Refusal> {
    trim_rows(rows);
    let place = |at: usize| message!("sudoku-row", row = at + 1);
    if let [row] = &rows[..] {
        row.check()?;
        return Err(miscounted(row.cells.len()));
    }
    for (at, row) in rows.iter().enumerate() {
        row.check().map_err(|cause| cause.at(place(at)))?;
    }
    trim_columns(rows);
    // A long line that was wrapped has all its cells, though not in nines.
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.clone()).collect();
    let uneven = rows.iter().position(|row| row.cells.len() != 9);
    match (Grid::from_cells(&cells), uneven) {
        (Some(grid), None) => Ok(grid),
        (Some(grid), Some(_)) if rows.len() < 9 => Ok(grid),
        (_, Some(at)) => Err(Unreadable::RowLength {
            row: at + 1,
            cells: rows[at].cells.len(),
        }
        .into()),
        (None, None) => Err(Unreadable::RowCount { rows: rows.len() }.into()),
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
        numbered.all(|(row, number)| is_wide(row) && row.cells[0] == Digit::new(number))
    };
    if rows.len() == 9 && (numbered_from(0) || numbered_from(1)) {
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
    }
    while rows.iter().all(|row| row.tabular && is_wide(row)) {
        if rows.iter().all(|row| row.cells.last() == Some(&None)) {
            rows.iter_mut()
                .for_each(|row| row.cells.truncate(row.cells.len() - 1));
        } else if rows.iter().all(|row| row.cells[0].is_none()) {
            rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
        } else {
            break;
        }
    }
    // Where only some rows end in a separator.
    for row in rows.iter_mut().filter(|row| row.tabular) {
        if row.cells.len() == 10 && row.cells[9].is_none() {
            row.cells.pop();
        }
    }
}
