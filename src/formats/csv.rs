//! Tables with a header: CSV with commas, semicolons or tabs, and Markdown.
//!
//! [`Table`] reads a whole text. [`Header`] serves a reader that gets one line at a time.

use csv::{ReaderBuilder, StringRecord};

use crate::rules::{Refusal, refusals};

/// The most lines that may stand above a header.
const MOST_ABOVE: usize = 32;
const MOST_COLUMNS: usize = 1024;
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The delimiter of a table with one column, which no text holds.
const NO_DELIMITER: u8 = 0x1f;

refusals! {
    pub(crate) enum TableError in "csv" {
        TooManyFields { fields: usize, columns: usize },
        OpenQuote,
    }
}

/// The names of a table's columns, and what parts them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    delimiter: u8,
    /// In lower case, with letters and digits only: `Game moves` is `gamemoves`.
    pub(crate) names: Vec<String>,
}

impl Header {
    /// The line as a header, if `is_wanted` accepts one of its [names](Self::names).
    ///
    /// `declared` comes from [`declared_delimiter`]. Without it, the one with most columns wins.
    pub(crate) fn read(
        line: &str,
        declared: Option<u8>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let line = line.trim_start_matches('\u{feff}');
        let found = DELIMITERS.into_iter();
        let found = found.filter(|it| declared.is_none() && line.as_bytes().contains(it));
        let headers = found
            .chain([declared.unwrap_or(NO_DELIMITER)])
            .map(|delimiter| {
                let names = split(line, delimiter).iter().map(|it| key(it)).collect();
                Self { delimiter, names }
            });
        let header = headers.rev().max_by_key(|it| it.names.len())?;
        let is_header = header.names.iter().any(|name| is_wanted(name));
        (is_header && header.names.len() <= MOST_COLUMNS).then_some(header)
    }

    /// The column of the first of these names that the table has.
    pub(crate) fn column(&self, names: &[&str]) -> Option<usize> {
        let find = |name: &&str| self.names.iter().position(|it| it == name);
        names.iter().find_map(find)
    }

    /// A field for each column. `None` means a line that is no row: one that is blank, a border, a
    /// fence, or the header again.
    pub(crate) fn row(&self, line: &str) -> Option<Result<Vec<String>, Refusal>> {
        self.fit(split(line, self.delimiter))
    }

    /// Whether a row goes on in the next line, because a field's quotes are still open.
    pub(crate) fn ends_inside_quotes(&self, line: &str) -> bool {
        let mut fields = line.split(char::from(self.delimiter));
        line.matches('"').count() % 2 == 1 && fields.any(|it| it.trim_start().starts_with('"'))
    }

    fn fit(&self, mut fields: Vec<String>) -> Option<Result<Vec<String>, Refusal>> {
        let used = fields.iter().rposition(|it| !it.is_empty())? + 1;
        let is_stroke = |it: &String| it.bytes().all(|byte| b"-:".contains(&byte));
        let is_border = self.delimiter == b'|' && fields.iter().all(is_stroke);
        let columns = self.names.len();
        if used > columns {
            let fields = used;
            return Some(Err(TableError::TooManyFields { fields, columns }.into()));
        }
        fields.resize(columns, String::new());
        let is_header = fields.iter().zip(&self.names).all(|(a, b)| key(a) == *b);
        (!is_border && !is_header && !is_fence(&fields[0])).then_some(Ok(fields))
    }
}

#[derive(Debug)]
pub(crate) struct Table<'a> {
    /// The lines above the header with their numbers, but for blank ones, fences and `sep=`.
    /// They may be a title, and the caller must judge that.
    pub(crate) above: Vec<(usize, &'a str)>,
    pub(crate) header: Header,
    pub(crate) rows: Vec<Row>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// The line on which it starts, counted from 1.
    pub(crate) line: usize,
    /// Without quotes and outer spaces, up to the last one that is written.
    pub(crate) fields: Result<Vec<String>, Refusal>,
}

impl<'a> Table<'a> {
    /// The table in a text whose lines end in LF or CRLF, if a [`Header`] stands near its top.
    pub(crate) fn read(text: &'a str, is_wanted: impl Fn(&str) -> bool) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let (mut above, mut declared, mut end) = (Vec::new(), None, 0);
        for (number, line) in (1..).zip(text.split_inclusive('\n').take(MOST_ABOVE + 1)) {
            end += line.len();
            let line = line.trim_end_matches(['\r', '\n']);
            if let Some(delimiter) = declared_delimiter(line) {
                declared = Some(delimiter);
            } else if let Some(header) = Header::read(line, declared, &is_wanted) {
                let rows = read_rows(&text[end..], number + 1, &header);
                return Some(Self {
                    above,
                    header,
                    rows,
                });
            } else if line.contains(char::is_alphanumeric) && !is_fence(line) {
                above.push((number, line));
            }
        }
        None
    }
}

fn read_rows(text: &str, mut line: usize, header: &Header) -> Vec<Row> {
    let text = tightened(text, header.delimiter);
    let mut reader = reader(&text, header.delimiter);
    let (mut rows, mut record, mut start) = (Vec::new(), StringRecord::new(), 0);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let written = text[start..end].trim_start_matches(['\r', '\n']);
        line += text[start..end - written.len()].matches('\n').count();
        // A quote that is never closed takes in the rows after it.
        let runs_on = written.trim_end().contains('\n');
        let fields = match runs_on && written.matches('"').count() % 2 == 1 {
            true => Some(Err(TableError::OpenQuote.into())),
            false => header.fit(record.iter().map(bare).collect()).map(|fields| {
                // Short rows under a wide header must not take the room of full ones.
                fields.map(|it| it[..record.len().min(it.len())].to_vec())
            }),
        };
        rows.extend(fields.map(|fields| Row { line, fields }));
        line += written.matches('\n').count();
        start = end;
    }
    rows
}

/// The delimiter that Excel's line `sep=;` declares.
pub(crate) fn declared_delimiter(line: &str) -> Option<u8> {
    let line = line.trim_start_matches(['\u{feff}', '"', ' ']);
    let (start, rest) = line.split_at_checked(4)?;
    let delimiter = rest.bytes().next().filter(|it| DELIMITERS.contains(it));
    delimiter
        .filter(|_| start.eq_ignore_ascii_case("sep=") && !rest.contains(char::is_alphanumeric))
}

/// Whether a line opens or closes a block of code in Markdown.
pub(crate) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']).trim_start();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language.chars().all(char::is_alphabetic)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter);
    builder.from_reader(text.as_bytes())
}

/// People type a space between a delimiter and a quote, which CSV does not allow.
fn tightened(text: &str, delimiter: u8) -> String {
    let delimiter = char::from(delimiter);
    text.replace(&format!("{delimiter} \""), &format!("{delimiter}\""))
}

fn split(line: &str, delimiter: u8) -> Vec<String> {
    // To build a reader takes longer than to solve a Sudoku.
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(bare).collect();
    }
    let line = tightened(line, delimiter);
    let record = reader(&line, delimiter).records().flatten().next();
    record.iter().flatten().map(bare).collect()
}

/// A field without what keeps it as text: Excel's `="007"` and `'007`, or Markdown's backticks.
fn bare(field: &str) -> String {
    let field = field.trim();
    let inside = |open, close| field.strip_prefix(open)?.strip_suffix(close);
    let inside = inside("=\"", "\"").or(inside("`", "`").filter(|_| !is_fence(field)));
    let number = field
        .strip_prefix('\'')
        .filter(|it| !it.contains(char::is_alphabetic));
    inside
        .or(number.map(|it| it.trim_end_matches('\'')))
        .unwrap_or(field)
        .into()
}

fn key(name: &str) -> String {
    let letters = name.chars().filter(|it| it.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row's line, and its moves or its fault.
    fn moves(text: &str) -> Vec<String> {
        let table = Table::read(text, |name| name == "gamemoves").unwrap();
        let column = table.header.column(&["gamemoves"]).unwrap();
        let show = |row: &Row| match &row.fields {
            Ok(fields) => format!("{} {}", row.line, fields[column]),
            Err(cause) => format!("{} {}", row.line, Refusal::sentence(cause).brief()),
        };
        table.rows.iter().map(show).collect()
    }

    #[test]
    fn every_usual_form_gives_the_same_rows() {
        for text in [
            "Games\nid,game_moves\n1,\"4,4\"\n\n2,5",
            "\u{feff}sep=;\r\nid;Game moves\r\n1;4,4\r\n;\r\n2;5;\r\n",
            "```csv\nid, game_moves\n1, \"4,4\"\nid, game_moves\n2, '5\n```\n",
            "| id | Game moves |\n|---|:-:|\n| 1 | `4,4` |\n\n| 2 | 5 |\n",
            "\n\"game moves\"\tnote\n4,4\t\"two\nlines\"\n=\"5\"\n",
            "\ngame_moves\n4,4\n\n5\n",
        ] {
            assert_eq!(moves(text), ["3 4,4", "5 5"], "{text}");
        }
    }

    #[test]
    fn a_row_that_does_not_fit_is_refused() {
        let rows = moves("id,game_moves\n1,4,4\n2,\"5\n3,6\n");
        let wide = "2 The row has 3 fields, and the header names 2.";
        assert_eq!(rows, [wide, "3 A quote is never closed."]);
    }
}
