use super::{duels, game};
use crate::coach::{self, Mark};
use crate::games::{Kind, Position};
use crate::learn::{Lesson, LessonStep};
use crate::rules::{CancelToken, Hand, MoveText, Outcome};
use crate::search::Effort;

/// Each position of a step in which the player is to move, and the move that is expected.
fn turns(step: &LessonStep) -> Vec<(Position, MoveText)> {
    let mut position = step
        .exercise
        .opening(step.game.into())
        .unwrap()
        .last()
        .clone();
    let (player, mut turns) = (position.status().to_move(), Vec::new());
    for mv in &step.exercise.solution {
        let (played, next) = position.play(mv.as_str()).unwrap();
        assert_eq!(played.mv, *mv, "{step:?}");
        turns.extend((Some(played.side) == player).then(|| (position.clone(), mv.clone())));
        position = next;
    }
    turns
}

fn steps(game: Kind) -> impl Iterator<Item = &'static LessonStep> {
    Lesson::course(game).flat_map(|lesson| &lesson.steps)
}

#[test]
fn every_course_starts_with_the_rules_and_has_a_lesson_on_each_idea_of_the_coach() {
    for game in Kind::all() {
        let topics: Vec<_> = Lesson::course(game).map(|it| it.topic.name()).collect();
        assert!(topics[0] == "rules" && topics.len() >= 5, "{topics:?}");
        if game.offers().review {
            assert_eq!(
                topics[1..],
                Vec::from_iter(game.topics().iter().map(|it| it.name()))
            );
        }
        for lesson in Lesson::course(game) {
            assert!((2..=5).contains(&lesson.steps.len()), "{}", lesson.id());
            assert_eq!(Lesson::named(&lesson.id()), Ok(lesson));
        }
    }
}

#[test]
fn the_engine_confirms_every_move_that_a_lesson_expects_in_a_game_for_two() {
    for step in duels().flat_map(steps) {
        // A step on the rules asks for a move of a kind, which need not be the best.
        let worst = [Mark::Good, Mark::Inaccuracy][usize::from(step.is_on_the_rules())];
        for (position, mv) in turns(step) {
            let is_good = |effort| {
                let options = coach::appraise(&position, effort, &CancelToken::default()).unwrap();
                let expected = options.iter().find(|it| it.mv == mv).unwrap();
                Mark::of(expected.value, options[0].value) <= worst
            };
            assert!(
                is_good(Effort::Glance) || is_good(Effort::Review),
                "{mv} in {step:?}"
            );
        }
    }
}

#[test]
fn every_step_on_an_idea_shows_that_idea_or_avoids_it() {
    for step in duels().flat_map(steps).filter(|it| !it.is_on_the_rules()) {
        let ideas = step.exercise.ideas(step.game.into(), &turns(step)[0].0);
        assert!(
            ideas.iter().any(|(tag, _)| tag.topic == step.topic),
            "{step:?}"
        );
    }
}

#[test]
fn a_sudoku_lesson_expects_the_digit_that_its_technique_proves() {
    let sudoku = game("sudoku");
    for step in steps(sudoku) {
        let explain = sudoku.explainer().unwrap();
        let deductions = explain(step.exercise.setup.as_ref().unwrap()).unwrap();
        let mut digits = deductions.iter().flat_map(|it| &it.places).map(|at| {
            format!(
                "{} {} {}",
                at.spot.row + 1,
                at.spot.column + 1,
                at.note.unwrap()
            )
        });
        let (position, mv) = turns(step).remove(0);
        assert!(digits.any(|digit| digit == mv.as_str()), "{step:?}");
        if !step.is_on_the_rules() {
            let hint = position.puzzle().unwrap().hint(&CancelToken::default());
            assert_eq!(hint.unwrap().mv, Some(mv));
            assert_eq!(deductions[0].technique, step.topic.name());
        }
    }
}

#[test]
fn a_minesweeper_lesson_flags_only_mines_and_opens_only_safe_cells_beside_its_numbers() {
    for step in steps(game("minesweeper")) {
        for (position, mv) in turns(step) {
            let cell = mv.as_str().strip_prefix("flag ");
            let opened = position.play(cell.unwrap_or(mv.as_str())).unwrap().1;
            let is_a_mine = opened.status().outcome() == Some(Outcome::Lost);
            assert_eq!(is_a_mine, cell.is_some(), "{step:?}");
            let scene = position.scene(&Hand::default());
            let has_a_number = |spot| scene.cell(spot).piece.is_some();
            let is_blank = step.exercise.setup.as_ref().unwrap().contains('+');
            assert!(
                is_blank || step.marked_spots().all(has_a_number),
                "{step:?}"
            );
        }
    }
}

#[test]
fn a_mastermind_lesson_asks_for_the_secret_only_when_no_other_fits() {
    for step in steps(game("mastermind")).filter(|it| !it.exercise.moves.is_empty()) {
        let (position, mv) = turns(step).remove(0);
        let hint = position
            .puzzle()
            .unwrap()
            .hint(&CancelToken::default())
            .unwrap();
        assert!(
            hint.reason.to_string().starts_with("Only 1 secret"),
            "{step:?}"
        );
        assert_eq!(hint.mv, Some(mv));
    }
}

#[test]
fn a_lesson_is_found_by_its_idea_or_its_game() {
    let id = |name| Lesson::named(name).map(Lesson::id);
    assert_eq!(id("Forks").unwrap(), "tictactoe-fork");
    assert_eq!(id("connect4/odd_threat").unwrap(), "connect4-odd-threat");
    assert_eq!(id("reversi").unwrap(), "othello-rules");
    assert!(
        id("castling")
            .unwrap_err()
            .to_string()
            .starts_with("there is no lesson \"castling\"")
    );
}
