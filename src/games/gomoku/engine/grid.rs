//! A position as the search sees it: the pattern of every point, kept up move by move.

use super::pattern::{PATTERNS, Pattern, Threat};
use super::shape::{Shape, Stretches};
use crate::games::gomoku::board::Gomoku;
use crate::games::gomoku::point::{Point, Points};
use crate::rules::Side;

/// A row, column or diagonal. Its points are numbered by column, but in a column by row.
#[derive(Clone, Copy)]
struct Line {
    stones: [u16; 2],
    /// The numbers that are off the board.
    walls: u16,
    /// Four bits a point.
    shapes: [u64; 2],
}

impl Line {
    /// The ends of the stretch round `place` that is open to `side`.
    #[inline]
    fn stretch(&self, side: Side, place: u32) -> (u32, u32) {
        let blocked = self.stones[!side] | self.walls;
        let from = 16 - (blocked & ((1 << place) - 1)).leading_zeros();
        (from, place + (blocked >> place).trailing_zeros())
    }

    #[inline]
    fn put(&mut self, side: Side, place: u32, table: &Stretches) {
        let span = |from: u32, to: u32| (1_u64 << (4 * to)) - (1 << (4 * from));
        let (from, to) = self.stretch(!side, place);
        self.shapes[!side] = self.shapes[!side] & !span(from, to)
            | table.shapes(self.stones[!side], from, place)
            | table.shapes(self.stones[!side], place + 1, to);

        self.stones[side] |= 1 << place;
        let (from, to) = self.stretch(side, place);
        self.shapes[side] =
            self.shapes[side] & !span(from, to) | table.shapes(self.stones[side], from, to);
    }
}

/// The number of the line through a point in a direction, and the point's number on that line.
#[inline]
fn locate(point: Point, direction: usize) -> (usize, u32) {
    let (row, column) = (usize::from(point.row()), usize::from(point.column()));
    let (line, place) = match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (15 + column - row, column),
        _ => (row + column, column),
    };
    (32 * direction + line, place as u32)
}

/// What a stone of one side would make on one point.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// Four bits a direction.
    shapes: u16,
    pattern: Pattern,
}

/// What a move did to one prospect.
#[derive(Clone, Copy)]
pub(super) struct Change {
    before: Prospect,
    after: Pattern,
    point: Point,
}

impl Change {
    #[inline]
    pub(super) fn patterns(&self) -> [Pattern; 2] {
        [self.before.pattern, self.after]
    }
}

/// A move changes at most eleven points of each of its four lines, for each side.
const MOST_CHANGES: usize = 64;

/// What it takes to undo a move, or a pass.
#[derive(Clone, Copy)]
struct Step {
    point: Option<Point>,
    lines: [Line; 4],
    near: Points,
    threats: [[Points; 8]; 2],
    changes: [[Change; MOST_CHANGES]; 2],
    counts: [usize; 2],
}

pub(crate) struct Grid {
    stretches: &'static Stretches,
    patterns: &'static [Pattern; 1 << 16],
    lines: [Line; 128],
    prospects: [[Prospect; Point::SLOTS]; 2],
    /// The points of each side by their threat. The set for [`Threat::None`] means nothing.
    threats: [[Points; 8]; 2],
    free: Points,
    /// The surroundings of the stones.
    near: Points,
    mover: Side,
    key: u64,
    ply: usize,
    /// Those past `ply` are kept to be used again.
    steps: Vec<Step>,
}

impl Grid {
    pub(crate) fn new(position: &Gomoku) -> Self {
        let line = Line {
            stones: [0; 2],
            walls: u16::MAX,
            shapes: [0; 2],
        };
        let mut grid = Self {
            stretches: Stretches::of(position.goal()),
            patterns: &PATTERNS,
            lines: [line; 128],
            prospects: [[Prospect::default(); Point::SLOTS]; 2],
            threats: [[Points::NONE; 8]; 2],
            free: position.free(),
            near: Points::NONE,
            mover: position.mover(),
            key: 0,
            ply: 0,
            steps: Vec::with_capacity(32),
        };
        for (point, direction) in Points::ALL
            .into_iter()
            .flat_map(|it| (0..4).map(move |d| (it, d)))
        {
            let (line, place) = locate(point, direction);
            grid.lines[line].walls ^= 1 << place;
            for side in Side::BOTH {
                let is_own = position.stones(side).contains(point);
                grid.lines[line].stones[side] |= u16::from(is_own) << place;
            }
        }
        for side in Side::BOTH {
            for point in position.stones(side) {
                grid.near = grid.near | point.surroundings();
            }
            grid.free
                .into_iter()
                .for_each(|point| grid.survey(side, point));
        }
        grid
    }

    /// Works out the prospect of a free point from the stones alone.
    #[inline]
    fn survey(&mut self, side: Side, point: Point) {
        let mut shapes = 0;
        for direction in 0..4 {
            let (line, place) = locate(point, direction);
            let line = &mut self.lines[line];
            let (from, to) = line.stretch(side, place);
            let stretch = self.stretches.shapes(line.stones[side], from, to);
            line.shapes[side] |= stretch;
            shapes |= (Shape::unpack(stretch, place) as u16) << (4 * direction);
        }
        let pattern = self.patterns[usize::from(shapes)];
        self.prospects[side][point.index()] = Prospect { shapes, pattern };
        self.threats[side][pattern.threat() as usize].toggle(point);
    }

    #[inline]
    pub(crate) fn mover(&self) -> Side {
        self.mover
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub(crate) fn free(&self) -> Points {
        self.free
    }

    /// The free points in the surroundings of a stone.
    #[inline]
    pub(super) fn near(&self) -> Points {
        self.near & self.free
    }

    #[inline]
    pub(crate) fn pattern(&self, side: Side, point: Point) -> Pattern {
        self.prospects[side][point.index()].pattern
    }

    #[inline]
    pub(crate) fn shape(&self, side: Side, point: Point, direction: usize) -> Shape {
        let shapes = self.prospects[side][point.index()].shapes;
        Shape::unpack(shapes.into(), direction as u32)
    }

    /// Where a stone of `side` would make just this threat.
    #[inline]
    pub(crate) fn making(&self, side: Side, threat: Threat) -> Points {
        self.threats[side][threat as usize]
    }

    /// Where a stone of `side` would make this threat or a stronger one.
    #[inline]
    pub(crate) fn making_at_least(&self, side: Side, threat: Threat) -> Points {
        let sets = self.threats[side][threat as usize..].iter();
        sets.fold(Points::NONE, |all, &set| all | set)
    }

    /// Where `side` could make five, through `point`, once it had a stone there.
    #[inline]
    pub(crate) fn completions(&self, side: Side, point: Point) -> Points {
        let mut points = Points::NONE;
        for direction in (0..4).filter(|&it| self.shape(side, point, it) >= Shape::Four) {
            let (line, place) = locate(point, direction);
            let line = &self.lines[line];
            let (from, to) = line.stretch(side, place);
            let shapes = (self.stretches).shapes(line.stones[side] | 1 << place, from, to);
            let pairs = shapes & shapes >> 2;
            let mut fives = pairs & pairs >> 1 & 0x1111_1111_1111_1111;
            while fives != 0 {
                let steps = (fives.trailing_zeros() / 4) as i32 - place as i32;
                points.toggle(point.along(direction, steps));
                fives &= fives - 1;
            }
        }
        points
    }

    /// How many moves and passes can be undone.
    #[inline]
    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    /// The stone that was played so many plies before the last.
    #[inline]
    pub(crate) fn recent(&self, plies: usize) -> Option<Point> {
        self.steps[self.ply().checked_sub(plies + 1)?].point
    }

    /// What the move at a ply changed for a side.
    #[inline]
    pub(super) fn changes(&self, ply: usize, side: Side) -> &[Change] {
        let step = &self.steps[ply];
        &step.changes[side][..step.counts[side]]
    }

    /// Plays on a free point, or with `None` passes.
    pub(crate) fn play(&mut self, point: Option<Point>) {
        if self.ply == self.steps.len() {
            self.add_step();
        }
        let step = &mut self.steps[self.ply];
        (step.point, step.counts) = (point, [0; 2]);
        if let Some(point) = point {
            (step.near, step.threats) = (self.near, self.threats);
            self.put(point);
        }
        self.ply += 1;
        self.hand_over();
    }

    #[cold]
    fn add_step(&mut self) {
        let change = Change {
            before: Prospect::default(),
            after: Pattern::default(),
            point: Point::CENTRE,
        };
        self.steps.push(Step {
            point: None,
            lines: [self.lines[0]; 4],
            near: self.near,
            threats: self.threats,
            changes: [[change; MOST_CHANGES]; 2],
            counts: [0; 2],
        });
    }

    pub(crate) fn undo(&mut self) {
        self.ply -= 1;
        self.hand_over();
        let step = &self.steps[self.ply];
        let Some(point) = step.point else { return };
        for direction in 0..4 {
            self.lines[locate(point, direction).0] = step.lines[direction];
        }
        for side in Side::BOTH {
            for change in step.changes[side][..step.counts[side]].iter().rev() {
                self.prospects[side][change.point.index()] = change.before;
            }
        }
        (self.near, self.threats) = (step.near, step.threats);
        self.free.toggle(point);
        self.key ^= stone_key(self.mover, point);
    }

    #[inline]
    fn hand_over(&mut self) {
        self.mover = !self.mover;
        self.key = !self.key;
    }

    #[inline]
    fn put(&mut self, point: Point) {
        let (own, step) = (self.mover, &mut self.steps[self.ply]);
        self.free.toggle(point);
        self.near = self.near | point.surroundings();
        self.key ^= stone_key(own, point);

        // For each side and direction, the changed bits of the shapes from five points before the
        // stone on. Nothing further away can change.
        let mut flips = [[0; 2]; 4];
        for (direction, flips) in flips.iter_mut().enumerate() {
            let (line, place) = locate(point, direction);
            let line = &mut self.lines[line];
            step.lines[direction] = *line;
            line.put(own, place, self.stretches);
            for side in Side::BOTH {
                let changed = line.shapes[side] ^ step.lines[direction].shapes[side];
                flips[side] = changed.rotate_right(4 * (place + 11));
            }
        }
        for side in Side::BOTH {
            let (prospects, threats) = (&mut self.prospects[side], &mut self.threats[side]);
            let changes = &mut step.changes[side];
            let mut count = 0;
            let mut note = |point: Point, flips: u16| {
                let before = prospects[point.index()];
                let shapes = before.shapes ^ flips;
                let pattern = self.patterns[usize::from(shapes)];
                prospects[point.index()] = Prospect { shapes, pattern };
                changes[count % MOST_CHANGES] = Change {
                    before,
                    after: pattern,
                    point,
                };
                count += usize::from(flips != 0);
            };
            let at = |direction: usize, steps: i32| {
                (flips[direction][side] >> (4 * (5 + steps)) & 15) as u16
            };
            note(point, (0..4).map(|it| at(it, 0) << (4 * it)).sum());
            for direction in 0..4 {
                // Trying every point costs less than the wrong guesses of a branch would.
                for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
                    note(
                        point.along(direction, steps),
                        at(direction, steps) << (4 * direction),
                    );
                }
                if at(direction, -5) | at(direction, 5) != 0 {
                    for steps in [-5, 5] {
                        note(
                            point.along(direction, steps),
                            at(direction, steps) << (4 * direction),
                        );
                    }
                }
            }
            step.counts[side] = count;
            let mut refiled = 0_u64;
            for (at, change) in changes[..count].iter().enumerate() {
                refiled |= u64::from(change.before.pattern.threat() != change.after.threat()) << at;
            }
            while refiled != 0 {
                let change = changes[refiled.trailing_zeros() as usize % MOST_CHANGES];
                for pattern in change.patterns() {
                    threats[pattern.threat() as usize].toggle(change.point);
                }
                refiled &= refiled - 1;
            }
        }
    }
}

#[inline]
fn stone_key(side: Side, point: Point) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(mix(mix((2 * point.index() + side as usize + 1) as u64)))
}
