//! Forcing nets: a candidate is false if the singles that follow from it end in a contradiction.

use super::Single;
use super::pattern::Pattern;
use crate::games::sudoku::idea::Idea;
use crate::games::sudoku::marks::{Candidate, Marks};
use crate::rules::annotation::Strength;

/// The most singles in a net. A longer one explains no more than a guess does.
const LONGEST: usize = 20;

struct Net {
    /// The supposed digit and then the singles, each with the candidates that it rules out.
    steps: Vec<(Single, Marks)>,
    /// The last candidate of a cell, or a digit's last place in a house, which is ruled out too.
    last: Single,
}

/// The net with the fewest singles.
pub(super) fn find(marks: &Marks) -> Option<Pattern> {
    let nets = marks.iter().filter_map(|start| Net::follow(*marks, start));
    let net = nets.min_by_key(|net| net.steps.len())?;
    (net.steps.len() <= 1 + LONGEST).then(|| net.pattern(marks))
}

impl Net {
    /// Places singles in the order in which they appear, which keeps the net shallow.
    fn follow(mut marks: Marks, (cell, digit): Candidate) -> Option<Self> {
        let house = None;
        let (mut singles, mut steps) = (vec![Single { cell, digit, house }], Vec::new());
        let mut queued = Marks::of(cell, digit);
        while let Some(&single) = singles.get(steps.len()) {
            let gone = marks & single.rules_out();
            marks = marks - gone;
            steps.push((single, gone));
            for (cell, digit) in gone.iter() {
                let [row, column, square] = cell.houses().map(Some);
                for house in [None, square, row, column] {
                    let last = Single { cell, digit, house };
                    let left = marks & last.premise();
                    if left.is_empty() {
                        return Some(Self { steps, last }.pruned());
                    }
                    if let Some((cell, digit)) = left.only()
                        && !queued[digit].contains(cell)
                    {
                        queued = queued | left;
                        singles.push(Single { cell, digit, house });
                    }
                }
            }
        }
        None
    }

    /// Going back from the contradiction, keeps the singles that something later relies on.
    fn pruned(mut self) -> Self {
        let mut needed = self.last.premise() | self.last.mark();
        self.steps.reverse();
        self.steps.retain(|&(single, gone)| {
            let helps = !(gone & needed).is_empty();
            if helps {
                needed = needed | single.premise();
            }
            helps
        });
        self.steps.reverse();
        self
    }

    fn pattern(&self, marks: &Marks) -> Pattern {
        let (start, _) = self.steps[0];
        let (cells, digit) = (start.cell.into(), start.digit);
        let idea = Idea::Net { cells, digit };
        let mut pattern = Pattern::new(idea, start.mark(), Marks::default(), start.mark());
        for &(single, _) in &self.steps[1..] {
            let (cells, digit) = (single.cell.into(), single.digit);
            pattern.ideas.push(match single.house {
                Some(house) => Idea::NetPlace {
                    house,
                    digit,
                    cells,
                },
                None => Idea::NetDigit { cells, digit },
            });
            pattern.supports = pattern.supports | single.mark();
            self.draw_causes(&mut pattern, marks, single.premise());
            let (rivals, to) = (*marks & single.premise(), (single.cell, digit));
            (pattern.links).extend(rivals.iter().map(|from| (from, to, Strength::Strong)));
        }
        let (last, removed) = (self.last, start.mark());
        self.draw_causes(&mut pattern, marks, last.premise() | last.mark());
        pattern.ideas.push(match last.house {
            Some(house) => Idea::NetNoPlace {
                house,
                digit: last.digit,
                removed,
            },
            None => Idea::NetNoDigit {
                cells: last.cell.into(),
                removed,
            },
        });
        pattern
    }

    /// Links each of the candidates to the single that rules it out. The rest must be gone already.
    fn draw_causes(&self, pattern: &mut Pattern, marks: &Marks, candidates: Marks) {
        for &(cause, gone) in &self.steps {
            let (from, undrawn) = (
                (cause.cell, cause.digit),
                (gone & candidates) - pattern.opposes,
            );
            (pattern.links).extend(undrawn.iter().map(|to| (from, to, Strength::Weak)));
        }
        pattern.opposes = pattern.opposes | (candidates & *marks);
        pattern.premise = pattern.premise | (candidates - *marks);
    }
}
