//! Positions with one good move, and the choice among them.

use rand::seq::IndexedRandom;

use super::pack::{self, Packed};
use super::{Exercise, Tag};
use crate::games::{Kind, Ruleset};
use crate::rules::notation::quoted;
use crate::rules::{GameRng, Refusal, refusals};

/// A drill is picked among so many of those nearest to a rating.
const NEAREST: usize = 24;

refusals! {
    /// Why there is no drill to set.
    pub(crate) enum Lack in "learn" {
        NoneFound { game: Ruleset, games: u64 },
        NoDrills { game: Kind },
        NoSuchIdea { game: Kind, name: String, ideas: Vec<String> },
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drill {
    pub(crate) exercise: Exercise,
    /// The first is the one that is told.
    pub(crate) tags: Vec<Tag>,
    pub(crate) rating: u16,
}

/// Some of a game's built-in drills, and never none. Each is unpacked only when it is wanted.
#[derive(Clone, Debug)]
pub(crate) struct Drills {
    game: Kind,
    /// What they were picked for.
    tag: Option<Tag>,
    packed: Vec<&'static Packed<'static>>,
}

impl Drills {
    pub(crate) fn all(game: Kind) -> Result<Self, Refusal> {
        let packed: Vec<_> = pack::built_in(game).iter().collect();
        if packed.is_empty() {
            return Err(Lack::NoDrills { game }.into());
        }
        let tag = None;
        Ok(Self { game, tag, packed })
    }

    /// Those that show the idea with this name, or failing any, those that avoid it.
    pub(crate) fn on(game: Kind, name: &str) -> Result<Self, Refusal> {
        let mut drills = Self::all(game)?;
        let tags = || drills.packed.iter().flat_map(|it| &it.tags);
        let mut meant = Tag::named(game, name).into_iter();
        let Some(tag) = meant.find(|tag| tags().any(|it| it == tag)) else {
            let topics = game.topics().iter();
            let drilled = topics.filter(|topic| tags().any(|tag| tag.topic == **topic));
            let (name, ideas) = (quoted(name), drilled.map(|it| it.name().into()).collect());
            return Err(Lack::NoSuchIdea { game, name, ideas }.into());
        };
        drills.packed.retain(|it| it.tags.contains(&tag));
        drills.tag = Some(tag);
        Ok(drills)
    }

    pub(crate) fn game(&self) -> Kind {
        self.game
    }

    pub(crate) fn tag(&self) -> Option<&Tag> {
        self.tag.as_ref()
    }

    /// Any `count` of them, or all if there are fewer. None comes twice.
    pub(crate) fn sample(&self, count: usize, rng: &mut GameRng) -> Vec<Drill> {
        let picked = self.packed.sample(rng, count.min(self.packed.len()));
        picked.filter_map(|it| it.unpack(self.game)).collect()
    }

    /// One of about this rating, and its number. Those `seen`, the latest last, come again only
    /// when there are no others.
    pub(crate) fn near(
        &self,
        rating: u16,
        seen: &[u16],
        rng: &mut GameRng,
    ) -> Option<(u16, Drill)> {
        let last_seen = |drill: &Packed| seen.iter().rposition(|it| *it == drill.number);
        let stalest = self.packed.iter().map(|it| last_seen(it)).min()?;
        let mut fresh = self.packed.clone();
        fresh.retain(|it| last_seen(it) == stalest);
        fresh.sort_by_key(|it| it.rating.abs_diff(rating));
        fresh.truncate(NEAREST.min(fresh.len().div_ceil(4)));
        let picked = fresh.choose(rng)?;
        Some((picked.number, picked.unpack(self.game)?))
    }

    /// The one that a key picks, among those with a rating in a range.
    pub(super) fn keyed(&self, ratings: std::ops::Range<u16>, key: usize) -> Option<Drill> {
        let mut fitting = self.packed.clone();
        fitting.retain(|it| ratings.contains(&it.rating));
        fitting[key.checked_rem(fitting.len())?].unpack(self.game)
    }
}
