//! The review's panel: the lesson of each move, and "Try again".

use super::graph::graph;
use crate::coach::{Review, ReviewedMove};
use crate::session::Retry;
use crate::window::board::{BoardSystems, Layout};
use crate::window::hud::{Dock, Now, dock, mark_tone, move_list, panel_card, shown_if, stepper};
use crate::window::prelude::*;
use crate::window::theme::font;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(any_match_filter::<Added<Title>>);
    app.add_systems(OnEnter(Panel::Review), (start_review, spawn_review_panel))
        .add_systems(OnExit(Panel::Review), return_to_the_game)
        .add_systems(
            Update,
            ((follow_review, show_lesson).run_if(is_stale), fit_move_list)
                .run_if(in_state(Panel::Review))
                .in_set(BoardSystems::Show),
        );
}

/// It is there from the panel's opening until the review is ready.
#[derive(Component)]
struct Awaited;

#[derive(Component)]
struct Title;

#[derive(Component)]
struct Explanation;

#[derive(Component)]
struct ProgressBar;

/// The list of moves, which only a tall panel has room for.
#[derive(Component)]
struct Extra;

fn start_review(mut commands: Commands, mut game: ResMut<Game>, mut alarm: ResMut<Alarm>) {
    if let Err(cause) = game.session.request(Request::Review) {
        commands.trigger(Refused { cause, spot: None });
    }
    alarm.next_frame();
}

fn return_to_the_game(mut commands: Commands, game: Res<Game>, mut alarm: ResMut<Alarm>) {
    if game.session.is_looking_back() {
        commands.trigger(Ask(Request::Return));
        alarm.next_frame();
    }
}

fn spawn_review_panel(mut commands: Commands) {
    let lesson = children![
        (
            Title,
            Text::default(),
            font(Weight::Bold, BODY),
            Paint::TEXT
        ),
        (Explanation, paragraph("", BODY - 1.0, Paint::TEXT)),
    ];
    let lesson = (scrolling(growing(column(1.0))), lesson);
    let moves = (Extra, growing(column(0.0)), children![move_list()]);
    let body = (
        growing(column(6.0)),
        shown_if(|now| now.review().is_some()),
        children![graph(), lesson, moves],
    );
    commands.spawn((
        Awaited,
        dock(Dock::Panel, Vec2::new(340.0, 236.0)),
        DespawnOnExit(Panel::Review),
        children![(panel_card(), children![progress(), body, buttons()])],
    ));
}

fn progress() -> impl Bundle {
    let bar = (ProgressBar, rounded(4.0, default()), Paint::ACCENT);
    let track = Node {
        align_items: AlignItems::Stretch,
        ..sized(Vec2::new(220.0, 8.0))
    };
    let words = paragraph(message!("ui-reviewing"), BODY, Paint::TEXT);
    (
        growing(centred(column(10.0))),
        shown_if(|now| now.review().is_none()),
        children![words, (rounded(4.0, track), Paint::TILE, children![bar])],
    )
}

fn buttons() -> impl Bundle {
    let is_trying = |now: &Now| now.retry().is_some();
    let can_try = move |now: &Now| !is_trying(now) && !now.mistakes().is_empty();
    let can_reveal = |now: &Now| now.retry().is_some_and(|it| !it.is_done());
    let has_more = move |now: &Now| is_trying(now) && now.mistakes().len() > 1;
    let back = (button(message!("ui-back")), observe(back_to_the_move));
    let again = (primary_button(message!("ui-try-again")), observe(try_next));
    let reveal = (button(message!("ui-show-me")), ask(Request::Reveal));
    let next = (button(message!("ui-next")), observe(try_next));
    let buttons = children![
        (stepper(), shown_if(move |now| !is_trying(now))),
        (back, shown_if(is_trying)),
        spring(),
        (again, shown_if(can_try)),
        (reveal, shown_if(can_reveal)),
        (next, shown_if(has_more)),
        (close_button(), enter(Panel::Closed)),
    ];
    (row(2.0), buttons)
}

/// Opens on the turning point, and closes once the player has played on from somewhere.
fn follow_review(
    mut commands: Commands,
    game: Res<Game>,
    awaited: Query<Entity, With<Awaited>>,
    mut bar: Single<&mut Node, With<ProgressBar>>,
    mut alarm: ResMut<Alarm>,
) {
    let session = &game.session;
    match session.review_progress() {
        Some(share) => bar.width = percent(100.0 * share),
        None => commands.set_state(Panel::Closed),
    }
    if let (Some(review), Ok(panel)) = (session.review(), awaited.single()) {
        commands.entity(panel).remove::<Awaited>();
        if let Some(ply) = review
            .turning_point()
            .filter(|_| !session.is_looking_back())
        {
            commands.trigger(Ask(Request::Look(ply + 1)));
        }
    }
    alarm.next_frame();
}

fn show_lesson(
    title: Single<(&mut Text, &mut Paint), With<Title>>,
    mut explanation: Single<&mut Text, (With<Explanation>, Without<Title>)>,
    game: Res<Game>,
) {
    let Some(review) = game.session.review() else {
        return;
    };
    let (heading, wanted, words) = match game.session.retry() {
        Some(retry) => retry_words(&review.moves[retry.ply], retry),
        None => move_words(review, &game.session),
    };
    let (mut title, mut paint) = title.into_inner();
    title.set_if_neq(Text::new(heading));
    *paint = wanted;
    explanation.set_if_neq(Text::new(words));
}

fn move_words(review: &Review, session: &Session) -> (Message, Paint, Message) {
    let number = session.table().cursor();
    let Some(judged) = number.checked_sub(1).and_then(|ply| review.moves.get(ply)) else {
        return (message!("ui-review-start"), Paint::TEXT, review.summary());
    };
    let title = message!(
        "ui-review-move",
        number,
        is_turning_point = review.turning_point() == Some(number - 1),
        side = review.game.side_name(judged.side),
        mv = &judged.played.mv,
        mark = if judged.is_forced() {
            "forced"
        } else {
            judged.mark.key()
        },
    );
    let is_the_end = session.table().position().status().is_over();
    let value = (!is_the_end).then(|| judged.played.in_words());
    let outlook = || message!("ui-review-leads-to", value, summary = review.summary());
    (
        title,
        mark_tone(judged.mark).paint(),
        judged.explanation().map_or_else(outlook, Into::into),
    )
}

fn retry_words(judged: &ReviewedMove, retry: &Retry) -> (Message, Paint, Message) {
    let challenge = message!(
        "ui-retry-challenge",
        number = retry.ply + 1,
        mv = &judged.played.mv
    );
    let play_on = |reason: Message| message!("ui-retry-play-on", reason);
    match &retry.tried {
        _ if retry.is_revealed => {
            let reason = judged.instead.clone().unwrap_or_default().into();
            (
                message!("ui-retry-best", mv = &judged.best.mv),
                Paint::GOOD,
                play_on(reason),
            )
        }
        Some((mv, attempt)) if attempt.succeeds => (
            message!("ui-retry-found", mv),
            Paint::GOOD,
            play_on(attempt.text.clone()),
        ),
        Some((_, attempt)) => (challenge, Paint::ACCENT, attempt.text.clone()),
        None => (challenge, Paint::ACCENT, message!("ui-retry-prompt")),
    }
}

fn fit_move_list(
    list: Single<&mut Node, With<Extra>>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let has_room = layout.is_dock_beside && viewport.room().y > 560.0;
    show(list.into_inner(), has_room);
}

fn back_to_the_move(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    commands.trigger(Ask(Request::Look(game.session.table().cursor() + 1)));
}

/// The mistake on show comes first; after one that was tried, the next.
fn try_next(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    let (session, mistakes) = (&game.session, game.session.mistakes());
    let from = session
        .retry()
        .map_or(session.table().cursor().saturating_sub(1), |retry| {
            retry.ply + 1
        });
    if let Some(&ply) = mistakes
        .iter()
        .find(|&&ply| ply >= from)
        .or(mistakes.first())
    {
        commands.trigger(Ask(Request::Retry(ply)));
    }
}
