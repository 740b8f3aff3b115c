//! The short code of a puzzle, such as `S-3K7QD-...`.
//!
//! It spells one large number in Crockford's base 32. In mixed radix, lowest place first, that
//! number holds whether the givens are symmetric, and then for each cell whether it is a given and
//! which of the digits still open to it. It is multiplied by a prime, which catches typing errors.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::refusal::Unreadable;
use crate::games::sudoku::sets::Cell;
use crate::games::sudoku::solver::{Solutions, solve};
use crate::rules::Refusal;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK: u32 = 1021;
/// More than a full grid takes.
const LONGEST: usize = 64;

/// A whole number as its digits in base 32, lowest first.
#[derive(Default)]
struct Number(Vec<u8>);

impl Number {
    /// Multiplies by `radix`, and adds `value`.
    fn push(&mut self, value: u32, radix: u32) {
        let mut carry = value;
        for digit in &mut self.0 {
            carry += u32::from(*digit) * radix;
            (*digit, carry) = ((carry % 32) as u8, carry / 32);
        }
        while carry > 0 {
            self.0.push((carry % 32) as u8);
            carry /= 32;
        }
    }

    /// Divides by `radix`, and returns the remainder.
    fn pop(&mut self, radix: u32) -> u32 {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            rest = rest * 32 + u32::from(*digit);
            (*digit, rest) = ((rest / radix) as u8, rest % radix);
        }
        rest
    }
}

/// The code of a grid that has no clash.
pub(crate) fn write_code(grid: &Grid) -> String {
    let symmetric = Cell::all().all(|cell| grid[cell].is_some() == grid[cell.opposite()].is_some());
    let mut places = vec![(u32::from(symmetric), 2)];
    let mut so_far = Grid::EMPTY;
    for cell in Cell::all() {
        if !symmetric || cell <= cell.opposite() {
            places.push((grid[cell].is_some().into(), 2));
        }
        if let Some(digit) = grid[cell] {
            let open = so_far.open_to(cell);
            let rank = open.iter().filter(|&other| other < digit).count();
            places.push((rank as u32, open.len() as u32));
            so_far[cell] = Some(digit);
        }
    }
    // The 1 on top shows where the number ends, so that a code that was cut short is refused.
    let mut number = Number(vec![1]);
    for (value, radix) in places.into_iter().rev() {
        number.push(value, radix);
    }
    number.push(0, CHECK);
    let mut code = String::from('S');
    for group in number.0.chunks(5) {
        code.push('-');
        code.extend(
            group
                .iter()
                .map(|&at| char::from(ALPHABET[usize::from(at)])),
        );
    }
    code
}

/// `None` means that the text is not meant as a code.
pub(super) fn read_code(text: &str) -> Option<Result<Grid, Refusal>> {
    let body = text.trim().strip_prefix(['S', 's'])?.strip_prefix('-')?;
    // A letter more or fewer passes the check one time in 1021, and then gives digits at random.
    let is_puzzle = |grid: &Grid| *grid == Grid::EMPTY || matches!(solve(grid), Solutions::One(_));
    Some(
        decode(body)
            .filter(is_puzzle)
            .ok_or(Unreadable::BadCode.into()),
    )
}

/// Whether a word has the groups of five letters that a code has.
pub(super) fn looks_like_code(word: &str) -> bool {
    let is_group = |it: &&str| it.len() == 5 && it.chars().all(|it| it.is_ascii_alphanumeric());
    let is_mixed = word.contains(|it: char| it.is_ascii_digit())
        && word.contains(|it: char| it.is_ascii_alphabetic() && !"xX".contains(it));
    is_mixed && word.split('-').filter(is_group).count() >= 3
}

fn decode(body: &str) -> Option<Grid> {
    let letters = body.chars().filter(|&c| c != '-' && !c.is_whitespace());
    // A number has no zero on top.
    if letters.clone().count() > LONGEST || body.trim_end().ends_with(['0', 'o', 'O']) {
        return None;
    }
    let digits = letters.map(|letter| {
        let letter = match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            letter => letter,
        };
        let at = ALPHABET.iter().position(|&it| char::from(it) == letter)?;
        Some(at as u8)
    });
    let mut number = Number(digits.collect::<Option<_>>()?);
    if number.pop(CHECK) != 0 {
        return None;
    }
    let symmetric = number.pop(2) == 1;
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        let given = match symmetric && cell > cell.opposite() {
            true => grid[cell.opposite()].is_some(),
            false => number.pop(2) == 1,
        };
        if given {
            let open = grid.open_to(cell);
            let rank = number.pop(open.len().max(1) as u32);
            grid[cell] = Some(open.iter().nth(rank as usize)?);
        }
    }
    (number.pop(32) == 1 && number.0.iter().all(|&digit| digit == 0)).then_some(grid)
}
