//! The cells on one line: a character for each, a number for each, or the fields of a table.

use super::pencil;
use super::progress::Entry;
use crate::games::sudoku::refusal::Unreadable;
use crate::games::sudoku::sets::Digit;
use crate::rules::Refusal;
use crate::rules::notation::quoted;

#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Entry>,
    /// Whether the cells are a table's fields, which may run on into empty columns.
    pub(super) tabular: bool,
    /// The first thing in it that is not a cell.
    pub(super) stray: Option<String>,
}

impl Row {
    pub(super) fn read(text: &str) -> Self {
        let text = without_label(text);
        let fields = fields_of(text).filter(|it| it.stray.is_none());
        let row = fields.or_else(|| {
            numbers_of(text)
                .or_else(|| pencil::read(text))
                .map(Self::of)
        });
        row.or_else(|| fields_of(text))
            .unwrap_or_else(|| letters_of(text))
    }

    /// Nine digits or dots, perhaps in boxes. Most rows are so, and this spares trying other forms.
    pub(super) fn read_plain(text: &str) -> Option<Self> {
        let is_plain = text.len() < 40
            && text
                .bytes()
                .all(|it| matches!(it, b'0'..=b'9' | b'.' | b' ' | b'|'));
        // Both signs for an empty cell may be a date, and many bars are a table.
        if !is_plain || text.contains('0') && text.contains('.') || text.matches('|').count() > 4 {
            return None;
        }
        let mut cells = Vec::with_capacity(9);
        cells.extend(text.chars().filter_map(cell).map(Entry::from));
        (cells.len() == 9).then(|| Self::of(cells))
    }

    fn of(cells: Vec<Entry>) -> Self {
        Self {
            cells,
            tabular: false,
            stray: None,
        }
    }

    /// Whether it could be something that stands above a grid: column numbers, or empty fields.
    pub(super) fn is_doubtful(&self) -> bool {
        let digits = || self.cells.iter().filter_map(|it| it.given());
        let numbered = digits().eq(Digit::all()) || digits().eq(Digit::all().take(8));
        numbered || self.is_bare()
    }

    pub(super) fn is_bare(&self) -> bool {
        self.tabular && self.cells.iter().all(|&it| it == Entry::Empty)
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.stray.as_ref().map_or(Ok(()), |stray| {
            let text = quoted(stray);
            Err(Unreadable::NotACell { text }.into())
        })
    }
}

/// What a character puts in a cell, if it stands for one.
pub(super) fn cell(letter: char) -> Option<Option<Digit>> {
    match letter {
        '0' | '.' | '_' | '-' | '*' | '?' | 'x' | 'X' => Some(None),
        _ => Digit::from_char(letter).map(Some),
    }
}

/// A row without the letter that names it.
pub(super) fn without_label(text: &str) -> &str {
    let rest = text.trim_start().strip_prefix(|c| ('A'..='J').contains(&c));
    let rest = rest.and_then(|rest| rest.strip_prefix([' ', '|', ':', ',', ';', '\t']));
    rest.unwrap_or(text)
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
        cells: fields.map(|it| field(it).flatten().into()).collect(),
        tabular: true,
        stray: bad.first().map(|&it| it.to_owned()),
    })
}

/// The cells of a line that has a word for each, as a program prints an array: `-1 7 -1` or `0. 7.`.
fn numbers_of(text: &str) -> Option<Vec<Entry>> {
    let words = text.split(|it: char| it.is_whitespace() || "|,".contains(it));
    let cells = words
        .filter(|it| !it.is_empty())
        .map(|it| field(it).map(Entry::from));
    let cells: Vec<_> = cells.collect::<Option<_>>()?;
    // In a short row, `-1` must not pass for an empty cell and a 1.
    let has_minus_ones = text.split_whitespace().filter(|&it| it == "-1").count() > 1;
    (cells.len() >= 9 || has_minus_ones && cells.len() > 3).then_some(cells)
}

/// What a field puts in a cell, if it stands for one.
fn field(text: &str) -> Option<Option<Digit>> {
    match text.as_bytes() {
        b"" | b"-1" | b"-1." | b"-1.0" | b"NaN" | b"nan" | b"NA" | b"null" | b"None" => Some(None),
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
        cells: letters.filter_map(cell).map(Entry::from).collect(),
        tabular: false,
        stray: stray.map(String::from),
    }
}
