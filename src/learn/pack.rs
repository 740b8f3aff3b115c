//! The format of `assets/drills.bin`.
//!
//! Each game has a line of text, `GAME ROUNDS COUNT TOPIC...`, and then COUNT drills. A drill is its
//! rating in two bytes, the low one first, and five lists of bytes with their length in front: its
//! tags, moves, solution, sequel and trap. A tag is twice the topic's place in the line, plus one if
//! it is avoided. A move is its place among the legal moves, sorted as text.

use std::sync::LazyLock;

use super::{Drill, Exercise, Tag};
use crate::games::{Kind, Position, Ruleset};
use crate::rules::MoveText;

static BUILT_IN: LazyLock<Vec<Section<'static>>> =
    LazyLock::new(|| read(include_bytes!("../../assets/drills.bin")).unwrap_or_default());

/// The drills of one game.
pub(crate) struct Section<'a> {
    pub(crate) game: Kind,
    /// How many games of self-play they were mined from.
    #[cfg_attr(not(feature = "forge"), allow(dead_code))]
    pub(crate) rounds: u64,
    pub(crate) drills: Vec<Packed<'a>>,
}

#[derive(Debug)]
pub(crate) struct Packed<'a> {
    /// Its place among the game's drills.
    pub(super) number: u16,
    pub(super) rating: u16,
    pub(super) tags: Vec<Tag>,
    lists: [&'a [u8]; 4],
}

pub(super) fn built_in(game: Kind) -> &'static [Packed<'static>] {
    let section = BUILT_IN.iter().find(|section| section.game == game);
    section.map_or(&[], |section| &section.drills)
}

/// `None` if the bytes are damaged. A topic that the game no longer has is left out.
pub(crate) fn read(mut bytes: &[u8]) -> Option<Vec<Section<'_>>> {
    let mut sections = Vec::new();
    while !bytes.is_empty() {
        let header = bytes.split_off(..=bytes.iter().position(|&byte| byte == b'\n')?)?;
        let mut words = str::from_utf8(header).ok()?.split_whitespace();
        let game: Kind = words.next()?.parse().ok()?;
        let (rounds, count) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let topic = |name| game.topics().iter().find(|topic| topic.name() == name);
        let topics: Vec<_> = words.map(topic).collect();
        let tag = |&code: &u8| {
            let topic = (*topics.get(usize::from(code / 2))?)?.clone();
            let is_avoided = code % 2 == 1;
            Some(Tag { topic, is_avoided })
        };
        let drill = |number| {
            let rating = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
            let mut list = || {
                let length = *bytes.split_off_first()?;
                bytes.split_off(..usize::from(length))
            };
            Some(Packed {
                number,
                rating,
                tags: list()?.iter().filter_map(tag).collect(),
                lists: [list()?, list()?, list()?, list()?],
            })
        };
        let drills = (0..count).map(drill).collect::<Option<_>>()?;
        sections.push(Section {
            game,
            rounds,
            drills,
        });
    }
    Some(sections)
}

fn sorted_moves(position: &Position) -> Vec<MoveText> {
    let mut moves = position.legal_moves();
    moves.sort_unstable_by(|a, b| a.as_str().cmp(b.as_str()));
    moves
}

impl Packed<'_> {
    pub(crate) fn unpack(&self, game: Kind) -> Option<Drill> {
        let play = |mut position: Position, places: &[u8]| {
            let mut moves = Vec::new();
            for &place in places {
                let mv = sorted_moves(&position).into_iter().nth(place.into())?;
                position = position.play(mv.as_str()).ok()?.1;
                moves.push(mv);
            }
            Some((moves, position))
        };
        let (moves, position) = play(Ruleset::from(game).start(), self.lists[0])?;
        let (solution, solved) = play(position.clone(), self.lists[1])?;
        let exercise = Exercise {
            setup: None,
            moves,
            solution,
            sequel: play(solved, self.lists[2])?.0,
            trap: play(position, self.lists[3])?.0,
        };
        Some(Drill {
            exercise,
            tags: self.tags.clone(),
            rating: self.rating,
        })
    }
}

/// One game's part of the file. `None` if a move is not legal, or a list is too long.
#[cfg(any(test, feature = "forge"))]
pub(crate) fn write(game: Kind, rounds: u64, drills: &[Drill]) -> Option<Vec<u8>> {
    let topics = crate::rules::notation::spaced(game.topics().iter().map(|it| it.name()));
    let header = format!("{} {rounds} {} {topics}\n", game.info().id, drills.len());
    let mut bytes = header.into_bytes();
    let code = |tag: &Tag| {
        let place = game.topics().iter().position(|topic| *topic == tag.topic)?;
        u8::try_from(2 * place + usize::from(tag.is_avoided)).ok()
    };
    let play = |mut position: Position, moves: &[MoveText]| {
        let mut places = Vec::new();
        for mv in moves {
            let place = sorted_moves(&position).iter().position(|it| it == mv)?;
            places.push(u8::try_from(place).ok()?);
            position = position.play(mv.as_str()).ok()?.1;
        }
        Some((places, position))
    };
    for drill in drills {
        let tags = drill.tags.iter().map(code).collect::<Option<_>>()?;
        let (moves, position) = play(Ruleset::from(game).start(), &drill.exercise.moves)?;
        let (solution, solved) = play(position.clone(), &drill.exercise.solution)?;
        let sequel = play(solved, &drill.exercise.sequel)?.0;
        let trap = play(position, &drill.exercise.trap)?.0;
        bytes.extend(drill.rating.to_le_bytes());
        for list in [tags, moves, solution, sequel, trap] {
            bytes.push(u8::try_from(list.len()).ok()?);
            bytes.extend(list);
        }
    }
    Some(bytes)
}
