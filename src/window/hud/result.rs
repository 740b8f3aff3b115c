//! The card that gives the result, any record, and the next step. It is docked, clear of the board.

use std::time::Duration;

use super::{Dock, dock};
use crate::rules::Outcome;
use crate::session::Best;
use crate::store::minutes_and_seconds;
use crate::window::board::BoardSystems;
use crate::window::game::{GameOver, JustEnded};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_missing = in_state(GameOver).and_then(not(any_with_component::<ResultCard>));
    app.add_systems(
        Update,
        spawn_result_card
            .run_if(is_missing)
            .in_set(BoardSystems::Spawn),
    );
}

/// The last move is seen before the board makes room, and a double click finds no button.
const DELAY: Duration = Duration::from_millis(700);

#[derive(Component)]
struct ResultCard;

/// The title and its paint.
fn verdict(session: &Session, turn: Turn) -> (Message, Paint) {
    let headline = super::status::headline(session, false).1;
    match (turn, session.game().outcome()) {
        (Turn::Lost, _) => (message!("ui-you-lost"), Paint::BAD),
        // It may well be the computer that has solved it.
        (_, Some(Outcome::Solved)) if session.game().record().practice => (headline, Paint::QUIET),
        (_, Some(Outcome::Solved)) => (message!("ui-solved"), Paint::GOOD),
        (Turn::Won, _) => (headline, Paint::GOOD),
        _ => (headline, Paint::QUIET),
    }
}

/// A new record, or else the particulars of the result.
fn remark(session: &Session) -> Option<Message> {
    let game = session.game();
    match session.new_best() {
        Some(Best::Time(time)) => Some(message!("ui-best-time", time = minutes_and_seconds(time))),
        Some(Best::Streak(wins)) => Some(message!("ui-best-streak", wins)),
        None if game.kind().offers().timer => Some(message!(
            "ui-time-taken",
            time = minutes_and_seconds(game.record().clock_ms)
        )),
        None => {
            // The title has said who won, unless there is more to it.
            let plain = game.kind().outcome_name(game.outcome()?);
            let result = game.result_line().filter(|result| *result != plain);
            Some(message!("ui-result-after", result, moves = game.cursor()))
        }
    }
}

/// The moves of a solved puzzle, against the fewest that it needed.
fn effort(session: &Session) -> Option<Message> {
    let game = session.game();
    let par = game.line().positions()[0].puzzle()?.par()?;
    let is_solved = game.outcome() == Some(Outcome::Solved);
    is_solved.then(|| message!("ui-effort", clicks = game.cursor(), par))
}

fn spawn_result_card(
    mut commands: Commands,
    (game, turn, viewport): (Res<Game>, Res<State<Turn>>, Res<Viewport>),
    ended: Option<Res<JustEnded>>,
    mut alarm: ResMut<Alarm>,
) {
    let is_training = game.session.training().is_some();
    if is_training || ended.is_some_and(|ended| !alarm.has_come(ended.at + DELAY)) {
        return;
    }
    let session = &game.session;
    let (title, paint) = verdict(session, **turn);
    let stronger = session.stronger_opponent().filter(|_| **turn == Turn::Won);
    let node = Node {
        max_width: px(584),
        justify_content: JustifyContent::Center,
        ..growing(wrapping_row(8.0))
    };
    // In a narrow window the buttons may go below the words.
    let height = if viewport.is_narrow() { 120.0 } else { 72.0 };
    let extra = effort(session).or(session.rating_line());
    let height = height + extra.as_ref().map_or(0.0, |_| 18.0);
    let dock = commands
        .spawn((
            ResultCard,
            dock(Dock::Result, Vec2::new(230.0, height)),
            DespawnOnExit(**turn),
        ))
        .id();
    commands
        .spawn((edged_card(padded(12.0, 10.0, node), paint), ChildOf(dock)))
        .with_children(|card| {
            let words = Node {
                flex_grow: 1.0,
                flex_basis: px(90),
                ..column(0.0)
            };
            card.spawn(words).with_children(|words| {
                words.spawn(text(title, Weight::Bold, LARGE, paint));
                for line in remark(session).into_iter().chain(extra) {
                    words.spawn(aside(line));
                }
            });
            card.spawn(Node {
                flex_shrink: 1.0,
                ..centred(wrapping_row(6.0))
            })
            .with_children(|buttons| {
                if session.game().kind().offers().review {
                    buttons.spawn((
                        button(message!("ui-review")),
                        Tooltip(message!("ui-review-tip").into()),
                        enter(Panel::Review),
                    ));
                }
                if !session.is_shared() {
                    let style = if stronger.is_some() {
                        ButtonStyle::Raised
                    } else {
                        ButtonStyle::Primary
                    };
                    buttons.spawn((
                        styled_button(message!("ui-play-again"), style),
                        ask(Request::NewGame),
                    ));
                }
                if let Some((level, choices)) = stronger.and_then(|it| Some((it.computer()?, it))) {
                    buttons.spawn((
                        primary_button(message!("ui-try-level", level)),
                        ask(Request::Choose(choices)),
                    ));
                }
            });
        });
}
