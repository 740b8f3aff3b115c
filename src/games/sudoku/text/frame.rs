//! Where one puzzle ends and the next begins, in a file that holds many.

use super::line::{Line, plain_grid};
use super::row::Row;
use super::saved;
use crate::games::input::{Frame, Passage, Rest};
use crate::rules::notation::words;

/// The most lines that may stand above a puzzle as its title.
const LONGEST_TITLE: usize = 8;
/// How many rows are read ahead to tell whether the first belongs to the grid.
const MOST_ROWS: usize = 28;

/// Words that make a line a title wherever it stands, if it starts with one.
const HEADINGS: [&str; 4] = ["sudoku", "puzzle", "grid", "quiz"];

pub(super) fn frame(passage: &Passage) -> Frame {
    if plain_grid(&passage.lines[0]).is_some() {
        return Frame::Take(1);
    }
    if !passage.first
        && let Some(frame) = saved::frame(passage.lines, passage.rest)
    {
        return frame;
    }
    if let Some(frame) = saved::frame_copied_game(passage.lines, passage.rest) {
        return frame;
    }
    // Reading all the rows again as each one arrives would take longer than solving the puzzle.
    if passage.rest == Rest::Arrived
        && passage.lines.len() < 9
        && Row::read_plain(&passage.lines[0]).is_some()
    {
        return Frame::Wait;
    }
    let lines = Line::read_all(passage.lines);
    match &lines[0] {
        Line::Whole(_) => Frame::Take(1),
        Line::Blank | Line::Rule => Frame::Skip(1),
        _ if passage.lines[0].trim().eq_ignore_ascii_case("start") => Frame::Take(1),
        Line::Row(row) if is_row(row) => grid(&lines, passage.rest),
        Line::Words | Line::Row(_) => title(&lines, passage),
    }
}

/// Whether there are cells enough for a row, perhaps with one left out.
fn is_row(row: &Row) -> bool {
    row.cells.len() >= 8
}

/// Text is a title if a grid follows it. Otherwise it is a bad line, and gets its error.
///
/// Among puzzles of one line each, a title has to look like one, or answers would shift unnoticed.
fn title(lines: &[Line], passage: &Passage) -> Frame {
    let starts_puzzle = |line: &Line| match line {
        Line::Row(row) => is_row(row) && !row.is_bare(),
        line => matches!(line, Line::Whole(_)),
    };
    let is_sure = is_heading(&passage.lines[0]);
    let Some(end) = lines.iter().position(starts_puzzle) else {
        let written = lines.iter().filter(|line| !matches!(line, Line::Blank));
        return match passage.rest {
            _ if written.count() > LONGEST_TITLE => Frame::Take(1),
            Rest::Arrived => Frame::Wait,
            Rest::Awaited if is_sure => Frame::Wait,
            Rest::Awaited | Rest::Nothing => Frame::Take(1),
        };
    };
    let above = &passage.lines[..end];
    let names_columns = |line: &String| is_heading(line) && line.contains([',', ';', '\t']);
    let is_phrase = matches!(lines[0], Line::Words) && words(&above[0]).count() > 1;
    match above.iter().rposition(names_columns) {
        _ if matches!(lines[end], Line::Row(_)) => Frame::Skip(1),
        Some(header) if passage.first => Frame::Skip(header + 1),
        _ if passage.first && (is_sure || is_phrase) => Frame::Skip(end),
        _ if is_sure => Frame::Skip(1),
        _ => Frame::Take(1),
    }
}

fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let start = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    HEADINGS.iter().any(|word| start.starts_with(word))
}

/// Nine rows, with any borders and blank lines between them.
fn grid(lines: &[Line], rest: Rest) -> Frame {
    let (rows, ended) = run_of_rows(lines);
    let (first, count) = (rows[0].1, rows.len());
    let may_grow = !ended && rest != Rest::Nothing;
    let up_to = |row: usize| Frame::Take(rows[row].0 + 1);
    if first.is_doubtful() && count >= 9 {
        return match count {
            _ if count < MOST_ROWS && may_grow && rest == Rest::Arrived => Frame::Wait,
            MOST_ROWS.. if rows[10].1.is_doubtful() => Frame::Skip(1),
            9 | 18 | 27.. => up_to(8),
            // Empty rows both above and below: the reader sorts those out, or refuses to guess.
            ..18 if rows[count - 1].1.is_bare() => up_to(count - 1),
            _ => Frame::Skip(1),
        };
    }
    let cells: usize = rows.iter().map(|(_, row)| row.cells.len()).sum();
    match count {
        9.. => up_to(8),
        _ if cells == 81 && !first.tabular => up_to(count - 1),
        // A program that sends one bad line is waiting for its answer.
        1 if rest == Rest::Awaited && first.cells.len() != 9 && !first.tabular => up_to(0),
        _ if may_grow => Frame::Wait,
        _ if rows.iter().all(|(_, row)| row.is_bare()) => Frame::Skip(1),
        1 if first.is_doubtful() && ended => Frame::Skip(1),
        _ => across_blank(lines, &rows, rest).unwrap_or(up_to(count - 1)),
    }
}

/// A stray blank line does not end a grid, if just the missing rows follow it.
fn across_blank(lines: &[Line], rows: &[(usize, &Row)], rest: Rest) -> Option<Frame> {
    let start = rows.last()?.0 + 1;
    let is_text = |line: &Line| matches!(line, Line::Words | Line::Whole(_));
    let mut count = rows.len();
    for (at, line) in lines.iter().enumerate().skip(start) {
        match line {
            Line::Row(_) if count == 9 => return None,
            Line::Row(_) => count += 1,
            _ if count == 9 => return Some(Frame::Take(at)),
            _ if is_text(line) => return None,
            _ => {}
        }
    }
    match rest {
        Rest::Arrived => Some(Frame::Wait),
        Rest::Awaited | Rest::Nothing => (count == 9).then_some(Frame::Take(lines.len())),
    }
}

/// The rows at the start, each with the index of its line, and whether something has ended them.
fn run_of_rows(lines: &[Line]) -> (Vec<(usize, &Row)>, bool) {
    let mut rows = Vec::new();
    let mut double_spaced = false;
    for (at, line) in lines.iter().enumerate() {
        match line {
            Line::Row(row) => rows.push((at, row)),
            Line::Rule => {}
            Line::Blank if rows.len() == 1 || double_spaced => double_spaced = true,
            // A blank line may part the bands. Anywhere else it may end a grid that lacks a row.
            Line::Blank if rows.len() % 3 == 0 || rows[0].1.is_doubtful() => {}
            Line::Blank | Line::Words | Line::Whole(_) => return (rows, true),
        }
    }
    (rows, false)
}
