//! Where a field that has a line for each row starts and ends, in a file that holds many.

use super::Minesweeper;
use super::layout::{FIRST_CELL, marks};
use super::plan::Plan;
use crate::games::input::{Frame, InputFormat, Passage, Rest};
use crate::rules::Game;
use crate::rules::notation::words;

pub(crate) const INPUT: InputFormat = InputFormat {
    frame,
    columns: &[
        "field",
        "minefield",
        "layout",
        "board",
        "grid",
        "code",
        "position",
    ],
    is_table_row: |line| row(line).is_none() || line.contains(|it: char| it.is_ascii_digit()),
    find_comment,
    comment_is_blank: true,
    ..InputFormat::USUAL
};

/// The most bytes in a row, with the padding of a table.
const LONGEST_ROW: usize = 1024;

/// Other programs write `#` for a cell. Taken for a comment, it would cut a field short.
fn find_comment(line: &str) -> Option<usize> {
    let cells = line.trim().trim_matches('#');
    let is_drawn = !cells.is_empty() && cells.chars().all(|it| ".*oO+/#".contains(it));
    line.find('#').filter(|_| !is_drawn)
}

/// The marks of a line that is meant as one row, though it may have a slip in it.
fn row(line: &str) -> Option<Vec<char>> {
    if line.len() > LONGEST_ROW {
        return None;
    }
    let marks = marks(line.trim_end().trim_end_matches('/'));
    let count = |kinds: &[char]| marks.iter().filter(|it| kinds.contains(it)).count();
    let known = count(&['.', '*']) + count(&FIRST_CELL).min(1);
    let is_word = marks.len() > 2 && marks.iter().all(|it| it.is_alphabetic());
    (known > 0 && 2 * known >= marks.len() && !is_word && !marks.contains(&'/')).then_some(marks)
}

fn has_first_cell(row: &[char]) -> bool {
    row.iter().any(|it| FIRST_CELL.contains(it))
}

fn is_blank(line: &str) -> bool {
    line.chars()
        .all(|it| it.is_whitespace() || ",;".contains(it))
}

fn frame(passage: &Passage) -> Frame {
    let (lines, rest) = (passage.lines, passage.rest);
    let Some(top) = row(&lines[0]) else {
        return match is_blank(&lines[0]) {
            true => Frame::Skip(1),
            false => title(passage),
        };
    };
    let step = 1 + usize::from(lines.get(1).is_some_and(|it| is_blank(it)));
    let (mut rows, mut has_ended) = (vec![top], false);
    for (at, line) in lines.iter().enumerate().skip(1) {
        let is_like_top = |it: &Vec<char>| it.len() == rows[0].len() && line.contains(['.', '*']);
        let spoilt = || Some(marks(line)).filter(|it| is_like_top(it) && !it.contains(&'/'));
        match row(line).or_else(spoilt) {
            _ if at % step == 1 && is_blank(line) => {}
            Some(row) if at % step == 0 => rows.push(row),
            _ => {
                has_ended = true;
                break;
            }
        }
    }
    // With a first cell in each, or a blank line after each, rows may be fields of their own.
    let firsts = rows.iter().filter(|it| has_first_cell(it)).count();
    let is_alone = rows.len() == 1 || firsts == rows.len() || step == 2 && firsts != 1;
    match rest {
        Rest::Arrived if !has_ended => Frame::Wait,
        _ if is_alone => Frame::Take(1),
        Rest::Awaited if !has_ended && step == 1 => Frame::Wait,
        _ => Frame::Take((rows.len() - 1) * step + 1),
    }
}

/// A line above two or more rows is skipped if it is words, or gives the size of the field.
fn title(passage: &Passage) -> Frame {
    let line = &passage.lines[0];
    let numbers: Option<Vec<usize>> = words(line).map(|it| it.parse().ok()).collect();
    let numbers = numbers.filter(|it| (2..=3).contains(&it.len()));
    let is_text =
        line.contains(char::is_alphabetic) && !line.contains('*') && Plan::read(line).is_none();
    let is_position =
        || Minesweeper::read_setup(line.trim()).is_none_or(|it| it.is_ok()) || is_code(line);
    if numbers.is_none() && (!is_text || is_position()) {
        return Frame::Take(1);
    }
    let below = passage.lines[1..].iter().skip_while(|it| is_blank(it));
    let rows: Vec<_> = below.clone().map_while(|it| row(it)).collect();
    let is_open = rows.len() == below.count() && passage.rest == Rest::Arrived;
    let fits = |numbers: &[usize]| {
        let size = [rows.len(), rows[0].len()];
        numbers[..2] == size || numbers[..2] == [size[1], size[0]]
    };
    match numbers {
        _ if is_open => Frame::Wait,
        _ if rows.len() < 2 || rows.iter().all(|it| has_first_cell(it)) => Frame::Take(1),
        Some(numbers) if !fits(&numbers) => Frame::Take(1),
        _ => Frame::Skip(1),
    }
}

/// Whether a line looks like a code, perhaps a mistyped one.
fn is_code(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 10
        && line.chars().all(|it| it.is_ascii_alphanumeric())
        && line.contains(|it: char| it.is_ascii_digit())
}
