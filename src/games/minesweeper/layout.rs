//! A field as text: rows of `*` and `.`, or a short code.

use super::field::Field;
use super::grid::Grid;
use super::notation::Place;
use super::refusal::BadField;
use crate::games::code::{Prefix, Reader, Writer, damaged};
use crate::rules::notation::quoted;
use crate::rules::{Refusal, Spot};

const CODE_PREFIX: Prefix = Prefix {
    current: "FD",
    first_release: "MS",
};
pub(super) const FIRST_CELL: [char; 3] = ['o', 'O', '+'];

/// A field, and whether its first cell is open (`o`) or still to be opened (`+`).
pub(super) struct Layout {
    pub(super) field: Field,
    pub(super) begun: bool,
}

/// `None` means that the text is meant neither as rows nor as a code.
pub(super) fn read(text: &str) -> Option<Result<Layout, Refusal>> {
    if let Some(reader) = Reader::new(text, CODE_PREFIX) {
        return Some(reader.and_then(read_code));
    }
    let is_rows = text.contains(['/', '*'])
        || text
            .trim()
            .trim_start_matches(['"', '|', ' '])
            .starts_with(['.', '…', 'o', 'O', '+']);
    is_rows.then(|| read_rows(text))
}

/// A mark for each cell of a row, whose cells may stand in the fields of a table.
pub(super) fn marks(row: &str) -> Vec<char> {
    const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
    let is_padding = |it: char| it.is_whitespace() || it == '"';
    let row = row.replace('…', "...");
    let row = row.trim_matches(|it| is_padding(it) || DELIMITERS.contains(&it));
    let mut marks = Vec::new();
    for field in row.split(DELIMITERS).filter(|_| !row.is_empty()) {
        let before = marks.len();
        marks.extend(field.chars().filter(|&it| !is_padding(it)));
        // An empty field is refused as a cell, for to drop it would shift the cells after it.
        marks.extend((marks.len() == before).then_some(' '));
    }
    marks
}

fn read_rows(text: &str) -> Result<Layout, Refusal> {
    let rows = text.split(['/', '\n', '\r']).map(marks);
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let width = rows.first().map_or(0, Vec::len);
    let grid = grid_of(width, rows.len())?;
    let (mut mines, mut first, mut begun) = (Vec::new(), None, false);
    for (row, marks) in (0..).zip(&rows) {
        if marks.len() != width {
            let (row, cells) = (row + 1, marks.len());
            return Err(BadField::UnevenRows { width, row, cells }.into());
        }
        for (column, &mark) in (0..).zip(marks) {
            let spot = Spot::new(row, column);
            let refuse = |cause| Err(Refusal::from(cause).at(Place(spot)));
            match mark {
                '.' => {}
                '*' => mines.push(grid.cell(spot)),
                'o' | 'O' | '+' if first.is_some() => {
                    return refuse(BadField::TwoFirstCells);
                }
                'o' | 'O' | '+' => (first, begun) = (Some(grid.cell(spot)), mark != '+'),
                _ => {
                    let text = quoted(&mark.to_string());
                    return refuse(BadField::NotACell { text });
                }
            }
        }
    }
    if mines.len() == grid.area() {
        return Err(BadField::NoSafeCell.into());
    }
    let field = Field::new(grid, first, &mines);
    Ok(Layout { field, begun })
}

fn grid_of(width: usize, height: usize) -> Result<Grid, Refusal> {
    let most = Grid::LONGEST_SIDE;
    let side = |side| (1..=most).find(|&it| usize::from(it) == side);
    match (side(width), side(height)) {
        (Some(width), Some(height)) => Ok(Grid { width, height }),
        _ => Err(BadField::Sides {
            width,
            height,
            most,
        }
        .into()),
    }
}

pub(super) fn write_rows(field: &Field, begun: bool) -> String {
    let mut text = String::new();
    for cell in field.grid.cells() {
        if field.grid.spot(cell).column == 0 && !text.is_empty() {
            text.push('/');
        }
        text.push(match Some(cell) == field.first {
            true if begun => 'o',
            true => '+',
            false if field.is_mined(cell) => '*',
            false => '.',
        });
    }
    text
}

/// The size, the first cell, the number of mines, and the gap before each mine in a Rice code.
pub(super) fn write_code(field: &Field) -> String {
    let grid = field.grid;
    let mines = field.mines().count();
    let mut code = Writer::default();
    code.push(grid.width.into(), SIDE_BITS);
    code.push(grid.height.into(), SIDE_BITS);
    let first = grid.cells().position(|cell| Some(cell) == field.first);
    code.push(first.unwrap_or(grid.area()), cell_bits(grid));
    code.push(mines, cell_bits(grid));
    let (low_bits, mut gap) = (gap_bits(grid, mines), 0);
    for cell in grid.cells() {
        if field.is_mined(cell) {
            (0..gap >> low_bits).for_each(|_| code.push(1, 1));
            code.push(0, 1);
            code.push(std::mem::take(&mut gap), low_bits);
        } else {
            gap += 1;
        }
    }
    code.finish(CODE_PREFIX)
}

fn read_code(mut code: Reader) -> Result<Layout, Refusal> {
    let grid = grid_of(code.take(SIDE_BITS)?, code.take(SIDE_BITS)?)?;
    let first = grid.cells().nth(code.take(cell_bits(grid))?);
    let count = code.take(cell_bits(grid))?;
    let (low_bits, mut cells) = (gap_bits(grid, count), grid.cells());
    let mut mines = Vec::new();
    for _ in 0..count {
        let mut gap = 0;
        while code.take(1)? == 1 && gap < grid.area() {
            gap += 1 << low_bits;
        }
        let mine = cells.nth(gap + code.take(low_bits)?);
        mines.push(mine.filter(|_| mine != first).ok_or_else(damaged)?);
    }
    if count == grid.area() {
        return Err(damaged());
    }
    Ok(Layout {
        field: Field::new(grid, first, &mines),
        begun: first.is_some(),
    })
}

const SIDE_BITS: u32 = 6;

fn cell_bits(grid: Grid) -> u32 {
    grid.area().ilog2() + 1
}

/// The number of low bits of a gap that are written as they are: about those of the mean gap.
fn gap_bits(grid: Grid, mines: usize) -> u32 {
    (grid.area() / (mines + 1)).max(1).ilog2()
}
