//! Packs the numbers of a puzzle into a word that can be read out or pasted.
//!
//! A code is a prefix that names the game, five bits to a letter, and two check letters. Case,
//! spaces and hyphens do not matter, and `O`, `I` and `L` read as the digits that they look like.
//!
//! One wrong letter, or two swapped ones, changes the check. One letter more or fewer makes the
//! length odd. No slip makes a code into one of the first release, whose prefix differs in both
//! letters. Those are still read, though a slip in their check letters can go unnoticed.

use crate::rules::notation::quoted;
use crate::rules::{Refusal, refusals};

refusals! {
    enum BadCode in "code" {
        Damaged,
        NoSuchLetter { letter: String },
    }
}

const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What a game's codes start with.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub(super) current: &'static str,
    pub(super) first_release: &'static str,
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn push(&mut self, value: usize, bits: u32) {
        self.0.extend((0..bits).map(|bit| value >> bit & 1 == 1));
    }

    pub(super) fn finish(self, prefix: Prefix) -> String {
        let value = |bits: &[bool]| bits.iter().rfold(0, |sum, &bit| 2 * sum + u8::from(bit));
        let mut values: Vec<_> = self.0.chunks(5).map(value).collect();
        values.resize(values.len().next_multiple_of(2), 0);
        let mut noise = 0;
        for value in &mut values {
            *value ^= mask(noise);
            noise = stir(noise ^ u32::from(*value));
        }
        let check = checksum(&values);
        let letter = |&value: &u8| char::from(LETTERS[usize::from(value)]);
        let letters = values.iter().chain(&check).map(letter);
        prefix.current.chars().chain(letters).collect()
    }
}

pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    /// `None` means that the text does not start with the prefix.
    pub(super) fn new(text: &str, prefix: Prefix) -> Option<Result<Self, Refusal>> {
        let (start, rest) = text.trim().split_at_checked(2)?;
        if start.eq_ignore_ascii_case(prefix.current) {
            return Some(Self::read(rest, unmask));
        }
        let is_old = start.eq_ignore_ascii_case(prefix.first_release);
        is_old.then(|| Self::read(rest, unmask_first_release))
    }

    fn read(text: &str, unmask: fn(&mut [u8], [u8; 2]) -> bool) -> Result<Self, Refusal> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != '-');
        let mut values = letters.map(value_of).collect::<Result<Vec<_>, _>>()?;
        let (values, &mut check) = values.split_last_chunk_mut().ok_or_else(damaged)?;
        if !unmask(values, check) {
            return Err(damaged());
        }
        let bits = |&value: &u8| (0..5).map(move |bit| value >> bit & 1 == 1);
        let bits: Vec<_> = values.iter().flat_map(bits).collect();
        Ok(Self(bits.into_iter()))
    }

    pub(super) fn take(&mut self, bits: u32) -> Result<usize, Refusal> {
        let bit = |at| Ok(usize::from(self.0.next().ok_or_else(damaged)?) << at);
        (0..bits).map(bit).sum()
    }
}

pub(super) fn damaged() -> Refusal {
    BadCode::Damaged.into()
}

fn value_of(letter: char) -> Result<u8, Refusal> {
    let meant = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let value = (0..32).find(|&at| char::from(LETTERS[usize::from(at)]) == meant);
    value.ok_or_else(|| {
        let letter = quoted(&letter.to_string());
        BadCode::NoSuchLetter { letter }.into()
    })
}

/// The modulus is a prime, so one wrong letter or two swapped ones always change the sum.
fn checksum(values: &[u8]) -> [u8; 2] {
    let add = |sum: u32, &value: &u8| (sum * 37 + u32::from(value) + 1) % 1021;
    let sum = values.iter().fold(1, add);
    [(sum / 32) as u8, (sum % 32) as u8]
}

/// Brings back the values, which are masked to hide them from the eye, and says if they are sound.
fn unmask(values: &mut [u8], check: [u8; 2]) -> bool {
    let is_sound = values.len().is_multiple_of(2) && checksum(values) == check;
    let mut noise = 0;
    for value in values {
        (*value, noise) = (*value ^ mask(noise), stir(noise ^ u32::from(*value)));
    }
    is_sound
}

fn unmask_first_release(values: &mut [u8], check: [u8; 2]) -> bool {
    let mut noise = u32::from(u16::from_le_bytes(check));
    for value in &mut *values {
        noise = stir(noise);
        *value ^= mask(noise);
    }
    checksum(values) == check
}

fn stir(noise: u32) -> u32 {
    noise.wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

fn mask(noise: u32) -> u8 {
    (noise >> 27) as u8
}

/// Every text that is one slip away: a letter changed, added or left out, or two swapped.
#[cfg(test)]
pub(super) fn slips(code: &str) -> Vec<String> {
    let mut slips = Vec::new();
    for at in 0..=code.len() {
        let (start, rest) = code.split_at(at);
        let (letter, end) = rest.split_at(rest.len().min(1));
        let (next, after) = end.split_at(end.len().min(1));
        slips.extend([
            format!("{start}{end}"),
            format!("{start}{next}{letter}{after}"),
        ]);
        for other in LETTERS.map(char::from) {
            slips.extend([
                format!("{start}{other}{end}"),
                format!("{start}{other}{rest}"),
            ]);
        }
    }
    slips.retain(|slip| slip != code);
    slips
}

#[cfg(test)]
mod tests {
    use super::*;

    const PREFIX: Prefix = Prefix {
        current: "XY",
        first_release: "AB",
    };

    fn code(value: usize) -> String {
        let mut writer = Writer::default();
        writer.push(value, 20);
        writer.finish(PREFIX)
    }

    #[test]
    fn a_code_reads_back_however_it_is_typed() {
        let code = code(123_456);
        let typed = format!(" {}-\n{}", code[..4].to_lowercase(), &code[4..]);
        let typed = typed.replace('0', "o").replace('1', "l");
        let mut reader = Reader::new(&typed, PREFIX).unwrap().unwrap();
        assert_eq!(reader.take(20), Ok(123_456));
        assert_eq!(reader.take(1), Err(damaged()));
    }

    #[test]
    fn one_slip_is_always_noticed() {
        for slip in (0..1 << 20).step_by(4099).flat_map(|it| slips(&code(it))) {
            assert!(!matches!(Reader::new(&slip, PREFIX), Some(Ok(_))), "{slip}");
        }
    }
}
