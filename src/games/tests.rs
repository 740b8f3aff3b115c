//! What must hold for every game. A new game is tested here without an edit.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Kind, Line, Position, Ruleset};
use crate::rules::notation::spaced;
use crate::rules::{CancelToken, GameRng, Gesture, Hand, Level, Outcome, Status};

/// A fixed seed, so that every run tries the same cases.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A game of random moves, to its end or to `most` moves.
pub(crate) fn random_line(kind: impl Into<Ruleset>, seed: u64, most: usize) -> Line {
    let kind: Ruleset = kind.into();
    let (mut rng, cancel) = (GameRng::seed_from_u64(seed), CancelToken::default());
    let mut line = match kind.offers().deals {
        true => Line::from_setup(kind.deal(Level::Easy, None, &mut rng, &cancel).unwrap()),
        false => Line::from_start(kind),
    };
    while line.steps().len() < most && !line.last().status().is_over() {
        let mv = line.last().legal_moves().choose(&mut rng).unwrap().clone();
        if let Some(puzzle) = line.last().puzzle().filter(|it| it.waits_for(mv.as_str())) {
            line = Line::from_setup(puzzle.settle(mv.as_str(), &mut rng, &cancel).unwrap());
        }
        line.push(mv.as_str()).unwrap();
        assert_eq!(
            line.steps().last().unwrap().mv,
            mv,
            "{kind}: notation both ways"
        );
    }
    line
}

fn check_choices(kind: Ruleset, position: &Position) {
    let scene = position.scene(&Hand::default());
    assert_eq!(scene.cells.len(), scene.spots().count(), "{kind}");
    for choice in scene
        .choices
        .iter()
        .filter(|choice| !choice.path.is_empty())
    {
        let mut hand = Hand::default();
        let presses = choice.path.iter().map(|&spot| Gesture::Press(spot));
        let made = presses
            .map(|press| position.respond(&mut hand, press).unwrap())
            .last();
        assert_eq!(
            made,
            Some(Some(choice.mv.clone())),
            "{kind}: a path makes its move"
        );
        let (step, _) = position.play(choice.mv.as_str()).unwrap();
        assert_eq!((&step.mv, &step.path), (&choice.mv, &choice.path), "{kind}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_games_keep_to_the_rules_and_read_back(seed: u64) {
        for kind in Kind::all().flat_map(Ruleset::presets) {
            let line = random_line(kind, seed, if kind.offers().deals { 40 } else { 2_000 });
            for position in line.positions() {
                check_choices(kind, position);
            }
            let moves = || line.steps().iter().map(|step| step.mv.as_str());
            let replayed = Line::replay(kind, line.setup(), moves()).unwrap();
            let scene = |line: &Line| line.last().scene(&Hand::default());
            prop_assert_eq!(scene(&replayed), scene(&line));
            if kind.offers().opponents {
                prop_assert_eq!(scene(&kind.read_position(&spaced(moves())).unwrap()), scene(&line));
                prop_assert!(line.steps().windows(2).all(|two| two[0].side != two[1].side));
                let status = line.last().status();
                prop_assert!(matches!(status, Status::Over(Outcome::Won(_) | Outcome::Drawn)));
                prop_assert!(line.last().legal_moves().is_empty());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_is_played_or_refused_in_printable_words(text in r"[0-9a-hx:,/*.\- ]{0,12}|.{0,8}") {
        for kind in Kind::all().flat_map(Ruleset::presets) {
            let refusals = [kind.read_position(&text).err(), kind.start().play(&text).err()];
            for cause in refusals.into_iter().flatten() {
                prop_assert!(!cause.to_string().contains(char::is_control));
            }
        }
    }
}

#[test]
fn an_expert_that_is_out_of_time_plays_what_it_has_found() {
    let presets = Kind::all().flat_map(Ruleset::presets);
    for preset in presets.filter(|preset| preset.offers().opponents) {
        let line = random_line(preset, 1, 7);
        for position in line.positions().iter().filter(|it| !it.status().is_over()) {
            let late = CancelToken::allowing(Duration::ZERO);
            let mv = position.choose(Level::Expert, &mut GameRng::seed_from_u64(1), &late);
            assert!(position.legal_moves().contains(&mv.unwrap()), "{preset}");
            assert!(late.nodes() < 500_000, "{preset}: {}", late.nodes());
        }
    }
}

#[test]
fn every_game_has_a_picture_and_answers_to_its_names() {
    for kind in Kind::all() {
        assert!(
            kind.picture().cells.iter().any(|cell| cell.piece.is_some()),
            "{kind}"
        );
        let info = kind.info();
        for name in info
            .aliases
            .iter()
            .chain([&info.id, &info.title().to_string().as_str()])
        {
            assert_eq!(name.to_uppercase().parse(), Ok(kind));
        }
    }
}

#[test]
fn every_preset_is_a_variant_of_its_game_in_its_proper_form() {
    for preset in Kind::all().flat_map(Ruleset::presets) {
        let written = preset.variant().to_string();
        assert_eq!(
            Ruleset::new(preset.kind(), written.parse().unwrap()),
            Ok(preset)
        );
    }
}
