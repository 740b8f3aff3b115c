mod drills;
mod lessons;
mod progress;

use rand::SeedableRng;

use crate::games::Kind;
use crate::rules::GameRng;

fn game(id: &str) -> Kind {
    id.parse().unwrap()
}

fn duels() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|kind| kind.offers().opponents)
}

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}
