//! What one line of a written puzzle is.

use super::code::read_code;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::refusal::Unreadable;
use crate::games::sudoku::sets::Digit;
use crate::rules::Refusal;
use crate::rules::notation::quoted;

#[derive(Debug)]
pub(super) enum Line {
    Blank,
    /// The border of a box, or of a block in Markdown.
    Rule,
    /// A title, or any other text.
    Words,
    /// Some cells: a row, if all is well.
    Row(Row),
    /// A puzzle on one line, or an attempt at one.
    Whole(Result<Grid, Refusal>),
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Option<Digit>>,
    /// Whether the cells are a table's fields, which may run on into empty columns.
    pub(super) tabular: bool,
    /// The first thing in it that is not a cell.
    pub(super) stray: Option<String>,
}

impl Row {
    /// Whether it could be something that stands above a grid: column numbers, or empty fields.
    pub(super) fn is_doubtful(&self) -> bool {
        let digits = || self.cells.iter().flatten().copied();
        let numbered = digits().eq(Digit::all()) || digits().eq(Digit::all().take(8));
        numbered || self.is_bare()
    }

    pub(super) fn is_bare(&self) -> bool {
        self.tabular && self.cells.iter().all(Option::is_none)
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.stray.as_ref().map_or(Ok(()), |stray| {
            let text = quoted(stray);
            Err(Unreadable::NotACell { text }.into())
        })
    }
}

/// The most cells in something that is still taken for a row, rather than a whole puzzle.
const LONGEST_ROW: usize = 30;

impl Line {
    pub(super) fn read(text: &str) -> Self {
        if let Some(grid) = plain_grid(text) {
            return Self::Whole(Ok(grid));
        }
        if let Err(cause) = check_length(text) {
            return Self::Whole(Err(cause));
        }
        let is_fence = text.starts_with("```");
        let text = normalised(text);
        // A line may hold more than the puzzle: a name, a rating, the solution.
        let mut fields = text.split(|c: char| c.is_whitespace() || ",;:=".contains(c));
        if let Some(grid) = fields.find_map(plain_grid) {
            return Self::Whole(Ok(grid));
        }
        if let Some(grid) = read_code(&text) {
            return Self::Whole(grid);
        }
        if is_rule(&text) || is_fence {
            return Self::Rule;
        }
        if is_date(&text) {
            return Self::Words;
        }
        let cells = without_label(&text);
        let row = fields_of(cells).unwrap_or_else(|| letters_of(cells));
        let letters = cells
            .chars()
            .filter(|&c| c.is_alphabetic() && cell(c).is_none());
        let letters = letters.count();
        match row.cells.len() {
            0 if row.stray.is_none() => Self::Blank,
            ..=LONGEST_ROW if row.tabular => Self::Row(row),
            count if count > LONGEST_ROW && letters * 3 < count => Self::Whole(whole(&row)),
            // One slip of the finger does not make a row into a title.
            count if letters > 1 || (row.stray.is_some() && count < 8) => Self::Words,
            _ => Self::Row(row),
        }
    }
}

pub(super) fn check_length(text: &str) -> Result<(), Refusal> {
    const MOST_KIB: usize = 16;
    match text.len() > MOST_KIB * 1024 {
        true => Err(Unreadable::TooLong { kib: MOST_KIB }.into()),
        false => Ok(()),
    }
}

fn whole(row: &Row) -> Result<Grid, Refusal> {
    row.check()?;
    Grid::from_cells(&row.cells).ok_or_else(|| miscounted(row.cells.len()))
}

pub(super) fn miscounted(cells: usize) -> Refusal {
    Unreadable::CellCount { cells }.into()
}

/// What a character puts in a cell, if it stands for one.
fn cell(letter: char) -> Option<Option<Digit>> {
    match letter {
        '0' | '.' | '_' | '-' | '*' | '?' | 'x' | 'X' => Some(None),
        _ => Digit::from_char(letter).map(Some),
    }
}

/// Exactly 81 cells and nothing else. Dashes alone are a border.
pub(super) fn plain_grid(text: &str) -> Option<Grid> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    // Branches on which cells are empty would take about as long as solving the puzzle.
    let in_digits = |all, byte: &u8| all & (byte.is_ascii_digit() | (*byte == b'.'));
    let is_grid = bytes.iter().fold(true, in_digits)
        || (text.chars().all(|letter| cell(letter).is_some()) && *bytes != [b'-'; 81]);
    let cells = bytes.map(|byte| Digit::new(byte.wrapping_sub(b'0')));
    Grid::from_cells(&cells).filter(|_| is_grid)
}

/// The line without its comment and quotes, and with ASCII for what editors put in its place.
fn normalised(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars().take_while(|&letter| letter != '#') {
        match letter {
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '[' | ']' | '{' | '}' => {}
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '□' => plain.push('.'),
            '–' | '—' | '−' | '─' | '━' | '═' => plain.push('-'),
            '│' | '┃' | '║' | '¦' | '!' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            // The full-width forms of East Asian keyboards.
            '！'..='～' => plain.extend(char::from_u32(u32::from(letter) - 0xFEE0)),
            _ if letter.is_whitespace() && letter != '\t' => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}

fn is_rule(text: &str) -> bool {
    let strokes = text.matches(['-', '=', '+']).count();
    let drawn = text.chars().all(|c| "-=+|.:*_ \t".contains(c));
    // Nine dashes may be an empty row, where dashes stand for empty cells.
    let is_row = strokes == 9 && text.chars().all(|c| "-| \t".contains(c));
    drawn && strokes >= 3 && !is_row
}

/// A row without the letter that names it.
fn without_label(text: &str) -> &str {
    let rest = text.trim_start().strip_prefix(|c| ('A'..='J').contains(&c));
    let rest = rest.and_then(|rest| rest.strip_prefix([' ', '|', ':', ',', ';', '\t']));
    rest.unwrap_or(text)
}

/// A date of this century. No row looks like one, because no row has two signs for an empty cell.
fn is_date(text: &str) -> bool {
    let first_field = text.trim().split([' ', ',', ';', '\t']).next();
    let parts = first_field.unwrap_or_default().split(['-', '.', '/']);
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_short = |part: &str| (1..=2).contains(&part.len());
    matches!(parts.collect::<Vec<_>>()[..], [year, month, day] | [day, month, year]
        if is_year(year) && is_short(month) && is_short(day))
}

/// The cells of a line that has a field for each: CSV, a spreadsheet's tabs, a Markdown table.
fn fields_of(text: &str) -> Option<Row> {
    let ruled = text.trim();
    let ruled = ruled.strip_prefix('|').and_then(|it| it.strip_suffix('|'));
    let splits = [
        (text, ','),
        (text, ';'),
        (text, '\t'),
        (ruled.unwrap_or(text), '|'),
    ];
    let (text, mark) = splits
        .into_iter()
        .find(|&(text, mark)| text.matches(mark).count() >= 8)?;
    let fields = text.split(mark).map(str::trim);
    let (good, bad): (Vec<_>, Vec<_>) = fields.clone().partition(|it| field(it).is_some());
    // One bad field among digits is a slip. Otherwise this is a title, or rows in fields.
    let has_digits = good.iter().any(|it| !it.is_empty());
    (bad.len() <= usize::from(has_digits)).then(|| Row {
        cells: fields.map(|it| field(it).flatten()).collect(),
        tabular: true,
        stray: bad.first().map(|&it| it.to_owned()),
    })
}

/// What a field puts in a cell, if it stands for one.
fn field(text: &str) -> Option<Option<Digit>> {
    match text.as_bytes() {
        b"" | b"NaN" | b"nan" | b"NA" | b"null" | b"None" => Some(None),
        &[letter] => cell(letter.into()),
        // Data frames write whole numbers as `5.0` or `5e+00`.
        [b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] => {
            let number: f32 = text.replace(',', ".").parse().ok()?;
            (0..=9).find(|&it| f32::from(it) == number).map(Digit::new)
        }
        _ => None,
    }
}

/// The cells of a line that has a character for each.
fn letters_of(text: &str) -> Row {
    let is_filler = |c: char| c.is_whitespace() || "|+/,;:()".contains(c);
    let letters = text.chars().filter(|&c| !is_filler(c));
    let stray = letters.clone().find(|&c| cell(c).is_none());
    Row {
        cells: letters.filter_map(cell).collect(),
        tabular: false,
        stray: stray.map(String::from),
    }
}
