//! Alternating inference chains: strong links, joined end to end by weak ones.
//!
//! If the first claim is false the last is true, so whatever both rule out is false. The kinds
//! differ in the links that they may use.

use super::almost_locked;
use super::link::{self, Basis, Claim, StrongLink};
use super::pattern::Pattern;
use crate::games::sudoku::idea::{ChainName, Idea};
use crate::games::sudoku::marks::{Candidate, Marks};

/// The most strong links in a chain. A longer one is too hard to follow.
const LONGEST: usize = 8;

pub(super) fn of_one_digit(marks: &Marks) -> Option<Pattern> {
    let links = link::in_houses_ungrouped(marks);
    find(marks, ChainName::X, &links)
}

pub(super) fn of_pairs(marks: &Marks) -> Option<Pattern> {
    find(marks, ChainName::Xy, &link::in_cells(marks))
}

pub(super) fn mixed(marks: &Marks) -> Option<Pattern> {
    let links = [link::in_cells(marks), link::in_houses_ungrouped(marks)];
    find(marks, ChainName::Mixed, &links.concat())
}

pub(super) fn grouped(marks: &Marks) -> Option<Pattern> {
    let links = [link::in_cells(marks), link::in_houses(marks)];
    find(marks, ChainName::Grouped, &links.concat())
}

pub(super) fn with_sets(marks: &Marks) -> Option<Pattern> {
    let (sets, mut links) = (almost_locked::sets(marks), link::in_houses(marks));
    links.extend((sets.iter()).flat_map(|&(cells, _)| link::all_in_set(marks, cells)));
    find(marks, ChainName::Sets, &links)
}

/// The shortest chain that rules anything out.
fn find(marks: &Marks, name: ChainName, links: &[StrongLink]) -> Option<Pattern> {
    // The two simplest kinds never change their digit along a weak link.
    let graph = Graph::new(links, !matches!(name, ChainName::X | ChainName::Xy));
    let mut best: Option<Vec<_>> = None;
    for target in marks.iter() {
        let longest = best.as_ref().map_or(LONGEST, |best| best.len() - 1);
        best = graph.shortest(target, longest).or(best);
    }
    let chain = best?;
    let (first, last) = (chain.first()?.off, chain.last()?.on);
    let removed = *marks & first.rules_out() & last.rules_out();

    let (digit, cells) = (first.digit, first.cells);
    let mut ideas = vec![Idea::Chain { name, digit, cells }];
    ideas.extend((chain.iter().enumerate()).map(|(at, &link)| tell(link, at == 0)));
    ideas.push(match last.digit == digit {
        true => Idea::ChainEnds {
            digit,
            cells: cells | last.cells,
            removed,
        },
        false => Idea::ChainEndsDiffer {
            digit,
            cells,
            last_digit: last.digit,
            last_cells: last.cells,
            removed,
        },
    });
    Some(link::pattern(marks, &chain, ideas, removed))
}

fn tell(StrongLink { off, on, basis }: StrongLink, opens: bool) -> Idea {
    let (gone, from, digit, to) = (off.digit, off.cells, on.digit, on.cells);
    match basis {
        Basis::House(house) => Idea::HouseLink {
            opens,
            from,
            digit,
            house,
            to,
        },
        Basis::Set(cells, _) if cells.len() == 1 => Idea::CellLink {
            opens,
            from,
            gone,
            digit,
        },
        Basis::Set(cells, digits) => {
            let digits = digits - gone.into();
            Idea::SetLink {
                opens,
                gone,
                from,
                cells,
                digits,
                digit,
                to,
            }
        }
    }
}

/// The claims, each known by its index, and the links between them.
struct Graph {
    claims: Vec<Claim>,
    rules_out: Vec<Marks>,
    /// For each claim, those that are false if it is true.
    weak: Vec<Vec<usize>>,
    /// For each claim, those that are true if it is false, and why.
    strong: Vec<Vec<(usize, StrongLink)>>,
    /// Whether a weak link may join two digits of one cell.
    within_cells: bool,
}

impl Graph {
    fn new(links: &[StrongLink], within_cells: bool) -> Self {
        let mut claims: Vec<_> = links.iter().flat_map(|it| [it.off, it.on]).collect();
        claims.sort_unstable();
        claims.dedup();
        let index = |claim| claims.partition_point(|&other| other < claim);
        let mut strong = vec![Vec::new(); claims.len()];
        for &link in links {
            strong[index(link.off)].push((index(link.on), link));
        }
        let rules_out: Vec<_> = claims.iter().map(|claim| claim.rules_out()).collect();
        let excluded = |(claim, ruled_out): (&Claim, &Marks)| {
            let is_excluded = |&at: &usize| {
                let Claim { digit, cells } = claims[at];
                (within_cells || digit == claim.digit) && (cells - ruled_out[digit]).is_empty()
            };
            (0..claims.len()).filter(is_excluded).collect()
        };
        let weak = claims.iter().zip(&rules_out).map(excluded).collect();
        Self {
            claims,
            rules_out,
            weak,
            strong,
            within_cells,
        }
    }

    /// Searches breadth first for a chain whose two ends both rule out the target.
    fn shortest(&self, (cell, digit): Candidate, longest: usize) -> Option<Vec<StrongLink>> {
        let count = self.claims.len();
        let is_end = |at: usize| {
            self.rules_out[at][digit].contains(cell)
                && (self.within_cells || self.claims[at].digit == digit)
        };
        // The links that have been followed, each with the index here of the one before it.
        let mut followed: Vec<(StrongLink, Option<usize>)> = Vec::new();
        let mut is_off: Vec<_> = (0..count).map(is_end).collect();
        let mut is_on = vec![false; count];
        let mut frontier: Vec<_> = (0..count)
            .filter(|&at| is_off[at])
            .map(|at| (at, None))
            .collect();
        for _ in 0..longest {
            for (off, before) in std::mem::take(&mut frontier) {
                for &(on, link) in &self.strong[off] {
                    if std::mem::replace(&mut is_on[on], true) {
                        continue;
                    }
                    let here = Some(followed.len());
                    followed.push((link, before));
                    if is_end(on) {
                        let back = std::iter::successors(here, |&at| followed[at].1);
                        let mut chain: Vec<_> = back.map(|at| followed[at].0).collect();
                        chain.reverse();
                        return Some(chain);
                    }
                    for &next in &self.weak[on] {
                        if !std::mem::replace(&mut is_off[next], true) {
                            frontier.push((next, here));
                        }
                    }
                }
            }
        }
        None
    }
}
