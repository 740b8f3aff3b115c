//! Finds the Mastermind strategy with the fewest guesses in all, none of its games over five.
//!
//! It is a branch and bound over sets of secrets. The cost of a set is the guesses that its
//! secrets take in all: one each for the next guess, and the cost of each part that it leaves.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::Made;
use crate::games::mastermind::{Pegs, Row, Size, strategy_key};

const MOST_GUESSES: u32 = 5;
/// Four pegs have fourteen answers. The last is the one that wins.
const ANSWERS: usize = 14;
const WIN: usize = ANSWERS - 1;
const IMPOSSIBLE: u32 = 1_000_000;

/// A row of pegs, by its place in the order of digits.
type Id = u16;

/// A renaming of places and colours: the row that it makes of each row.
type Symmetry = Vec<Id>;

pub(super) fn make() -> Made {
    let mut search = Search::new();
    let all: Vec<_> = (0..search.rows.len() as Id).collect();
    let symmetries = search.symmetries();
    let options = Options {
        guesses: &all,
        symmetries: symmetries.iter().collect(),
        left: MOST_GUESSES,
    };
    let total = search.cost(&all, &options, IMPOSSIBLE);
    let mut text = String::new();
    search.write(&all, &mut Vec::new(), &mut text)?;
    std::fs::write("assets/mastermind.txt", text)?;
    println!("{total} guesses for {} secrets", all.len());
    Ok(())
}

struct Options<'a> {
    /// The guesses that are still worth trying.
    guesses: &'a [Id],
    /// Those that leave every earlier guess as it is.
    symmetries: Vec<&'a Symmetry>,
    left: u32,
}

/// What is known of a set with so many guesses left: a floor to its cost, which is the cost
/// itself once there is a guess.
#[derive(Clone, Copy, Default)]
struct Known {
    cost: u32,
    guess: Option<Id>,
}

struct Search {
    rows: Vec<Pegs>,
    /// For each guess, its answer from each secret.
    answers: Vec<Vec<u8>>,
    known: HashMap<(Vec<Id>, u32), Known>,
}

impl Search {
    fn new() -> Self {
        let rows = Size::STANDARD.fitting(&[]);
        let mut pins: Vec<_> = (rows.iter())
            .flat_map(|a| rows.iter().map(|&b| a.pins(b)))
            .collect();
        pins.sort_unstable();
        pins.dedup();
        let answer = |a: Pegs, b| pins.partition_point(|&it| it < a.pins(b)) as u8;
        let answers = |&a: &Pegs| rows.iter().map(|&b| answer(a, b)).collect();
        Self {
            answers: rows.iter().map(answers).collect(),
            rows,
            known: HashMap::new(),
        }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let Size { pegs, colours, .. } = Size::STANDARD;
        let digits: Vec<Vec<_>> = self
            .rows
            .iter()
            .map(|row| row.colours().collect())
            .collect();
        let mut symmetries = Vec::new();
        for places in permutations(pegs.into()) {
            for names in permutations(colours.into()) {
                let renamed = |row: &Vec<u8>| {
                    let digits = places
                        .iter()
                        .map(|&at| names[usize::from(row[at] - 1)] as Id);
                    digits.fold(0, |id, digit| id * Id::from(colours) + digit)
                };
                symmetries.push(digits.iter().map(renamed).collect());
            }
        }
        symmetries
    }

    fn sizes(&self, secrets: &[Id], guess: Id) -> [u32; ANSWERS] {
        let (answers, mut sizes) = (&self.answers[usize::from(guess)], [0; ANSWERS]);
        for &secret in secrets {
            sizes[usize::from(answers[usize::from(secret)])] += 1;
        }
        sizes
    }

    /// The secrets that each answer but the winning one leaves, the fewest first.
    fn parts(&self, secrets: &[Id], guess: Id) -> Vec<Vec<Id>> {
        let mut parts = vec![Vec::new(); ANSWERS];
        for &secret in secrets {
            parts[usize::from(self.answers[usize::from(guess)][usize::from(secret)])].push(secret);
        }
        parts.truncate(WIN);
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(Vec::len);
        parts
    }

    /// The guesses that split a set, each with a floor to its cost, the most promising first;
    /// and the most parts that any of them makes.
    fn ranked(&self, secrets: &[Id], guesses: &[Id], left: u32) -> (Vec<(u32, Id)>, u32) {
        let count = secrets.len() as u32;
        let mut splits: Vec<_> = guesses
            .iter()
            .map(|&it| (self.sizes(secrets, it), it))
            .collect();
        splits.retain(|(sizes, _)| !sizes.contains(&count));
        let parts = |sizes: &[u32]| sizes[..WIN].iter().filter(|&&size| size > 0).count() as u32;
        let widest = splits
            .iter()
            .map(|(sizes, _)| parts(sizes))
            .max()
            .unwrap_or(0);
        let floors: Vec<_> = (0..=count)
            .map(|size| floor(size, widest, left - 1))
            .collect();
        let rank = |(sizes, guess): &([u32; ANSWERS], Id)| {
            let parts = sizes[..WIN].iter().map(|&size| floors[size as usize]);
            (count + parts.sum::<u32>(), *guess)
        };
        (splits.iter().map(rank).collect(), widest)
    }

    /// The cost of a set that needs no search: one secret or two, or no guess to spare.
    fn plain_cost(secrets: &[Id], left: u32) -> Option<u32> {
        (secrets.len() <= 2 || left <= 1).then(|| floor(secrets.len() as u32, 1, left))
    }

    /// A floor to the cost of a set, from looking one guess ahead.
    fn close_floor(&mut self, secrets: &[Id], guesses: &[Id], left: u32) -> u32 {
        if let Some(cost) = Self::plain_cost(secrets, left) {
            return cost;
        }
        let key = (secrets.to_vec(), left);
        if let Some(known) = self.known.get(&key) {
            return known.cost;
        }
        // No guess from outside the set costs less than two for each secret.
        let count = secrets.len() as u32;
        let own = secrets.iter().filter_map(|&guess| {
            let crowded = self
                .sizes(secrets, guess)
                .map(|size| size.saturating_sub(1));
            let crowded: u32 = crowded.iter().sum();
            (crowded <= u32::from(left > 2)).then_some((2 * count - 1 + crowded, guess))
        });
        let known = match own.min() {
            Some((cost, guess)) => Known {
                cost,
                guess: Some(guess),
            },
            None => {
                let least = self.ranked(secrets, guesses, left).0.into_iter().min();
                let cost = least.map_or(IMPOSSIBLE, |(cost, _)| cost.min(IMPOSSIBLE));
                Known { cost, guess: None }
            }
        };
        self.known.insert(key, known);
        known.cost
    }

    /// The cost of a set if that is below `limit`, or else a floor to it that is not.
    fn cost(&mut self, secrets: &[Id], options: &Options, limit: u32) -> u32 {
        let Options { guesses, left, .. } = *options;
        let least = self.close_floor(secrets, guesses, left);
        let key = (secrets.to_vec(), left);
        if least >= limit || self.known.get(&key).is_none_or(|it| it.guess.is_some()) {
            return least;
        }
        let (mut ranked, widest) = self.ranked(secrets, guesses, left);
        // Guesses that answer alike here do so in every part too.
        let mut seen = HashSet::new();
        ranked.retain(|&(_, guess)| {
            let answers = &self.answers[usize::from(guess)];
            let answers = secrets.iter().map(|&secret| answers[usize::from(secret)]);
            seen.insert(answers.collect::<Vec<_>>())
        });
        let guesses: Vec<_> = ranked.iter().map(|&(_, guess)| guess).collect();
        ranked.sort_unstable();

        let mut best = Known {
            cost: limit,
            guess: None,
        };
        let mut tried = vec![false; self.rows.len()];
        for (floor, guess) in ranked {
            if floor >= best.cost || best.cost == least {
                break;
            }
            let image = |symmetry: &Symmetry| symmetry[usize::from(guess)];
            if tried[usize::from(guess)] {
                continue;
            }
            for &symmetry in &options.symmetries {
                tried[usize::from(image(symmetry))] = true;
            }
            let symmetries = options.symmetries.iter().copied();
            let onward = Options {
                guesses: &guesses,
                symmetries: symmetries.filter(|&it| image(it) == guess).collect(),
                left: left - 1,
            };
            let parts = self.parts(secrets, guess);
            if let Some(cost) = self.cost_after(floor, &parts, widest, &onward, best.cost) {
                best = Known {
                    cost,
                    guess: Some(guess),
                };
            }
        }
        self.known.insert(key, best);
        best.cost
    }

    /// Raises the floor of a guess to its cost part by part, unless it reaches `limit` first.
    fn cost_after(
        &mut self,
        mut total: u32,
        parts: &[Vec<Id>],
        widest: u32,
        options: &Options,
        limit: u32,
    ) -> Option<u32> {
        let mut floors = Vec::new();
        for part in parts.iter().rev() {
            let rough = floor(part.len() as u32, widest, options.left);
            let close = rough.max(self.close_floor(part, options.guesses, options.left));
            total = Some(total + close - rough).filter(|&total| total < limit)?;
            floors.push(close);
        }
        for (part, floor) in parts.iter().zip(floors.into_iter().rev()) {
            let others = total - floor;
            total = others + self.cost(part, options, limit - others);
            if total >= limit {
                return None;
            }
        }
        Some(total)
    }

    fn write(&self, secrets: &[Id], rows: &mut Vec<Row>, text: &mut String) -> Made {
        if secrets.len() <= 2 {
            return Ok(());
        }
        let known = self
            .known
            .get(&(secrets.to_vec(), MOST_GUESSES - rows.len() as u32));
        let id = known
            .and_then(|known| known.guess)
            .ok_or("no strategy was found")?;
        let guess = self.rows[usize::from(id)];
        writeln!(text, "{}{guess}", strategy_key(rows))?;
        for part in self.parts(secrets, id) {
            let pins = guess.pins(self.rows[usize::from(part[0])]);
            rows.push(Row { guess, pins });
            self.write(&part, rows, text)?;
            rows.pop();
        }
        Ok(())
    }
}

/// The cost of so many secrets if every guess found one and split the rest `widest` ways.
fn floor(mut secrets: u32, widest: u32, left: u32) -> u32 {
    let (mut cost, mut found) = (0, 1);
    for _ in 0..left {
        cost += secrets;
        secrets = secrets.saturating_sub(found);
        found *= widest;
    }
    if secrets == 0 { cost } else { IMPOSSIBLE }
}

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, item| {
        let insertions = |order: Vec<usize>| {
            (0..=item).map(move |at| [&order[..at], &[item], &order[at..]].concat())
        };
        shorter.into_iter().flat_map(insertions).collect()
    })
}
