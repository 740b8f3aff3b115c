//! The review's panel: the commentary of each move, "Show me" and "Try again".

use super::graph::graph;
use super::page::Words;
use crate::learn::Lesson;
use crate::session::{Branch, Plan};
use crate::window::board::{BoardSystems, Layout};
use crate::window::hud::{Dock, Now, dock, move_list, panel_card, says, shown_if, step_button};
use crate::window::prelude::*;
use crate::window::theme::font;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(any_match_filter::<Added<Part>>);
    app.add_systems(OnEnter(Panel::Review), (start_review, spawn_review_panel))
        .add_systems(OnExit(Panel::Review), return_to_the_game)
        .add_systems(
            Update,
            (
                (follow_review, show_commentary).run_if(is_stale),
                fit_move_list,
            )
                .run_if(in_state(Panel::Review))
                .in_set(BoardSystems::Show),
        );
}

/// It is there from the panel's opening until the review knows which move to show first.
#[derive(Component)]
struct Awaited;

/// One of the panel's texts.
#[derive(Component)]
enum Part {
    Heading,
    Text,
    Note,
}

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
    let heading = (
        Part::Heading,
        Text::default(),
        font(Weight::Bold, BODY),
        Paint::TEXT,
    );
    let commentary = children![
        heading,
        (Part::Text, paragraph("", BODY - 1.0, Paint::TEXT)),
        (Part::Note, paragraph("", SMALL, Paint::QUIET)),
        lesson_link(),
    ];
    let commentary = (scrolling(growing(column(3.0))), commentary);
    let moves = (Extra, growing(column(0.0)), children![move_list()]);
    let body = (growing(column(6.0)), children![graph(), commentary, moves]);
    commands.spawn((
        Awaited,
        dock(Dock::Panel, Vec2::new(360.0, 270.0)),
        DespawnOnExit(Panel::Review),
        children![(panel_card(), children![body, buttons()])],
    ));
}

/// The lesson on the idea that the review is telling.
fn lesson(session: &Session) -> Option<&'static Lesson> {
    Lesson::for_move(session.game().kind(), session.reviewed_move()?)
}

fn lesson_link() -> impl Bundle {
    let start = |_: On<Activate>, mut commands: Commands, game: Res<Game>| {
        if let Some(lesson) = lesson(&game.session) {
            commands.trigger(Ask(Request::Train(Plan::Lesson(lesson))));
        }
    };
    let words = |now: &Now| {
        message!(
            "ui-lesson-on",
            title = lesson(now).map(|it| it.topic.title())
        )
    };
    let node = Node {
        height: px(28),
        align_self: AlignSelf::Start,
        ..plate()
    };
    (
        (
            node,
            pressable("", ButtonStyle::Raised),
            says(words),
            observe(start),
        ),
        Mode::Reading.and(|it| lesson(it).is_some()),
        children![(face("", Weight::Bold, SMALL, Paint::ACCENT), says(words))],
    )
}

/// What the player is doing in the review.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Reading,
    Trying,
    Watching,
}

impl Mode {
    fn of(session: &Session) -> Self {
        match (session.demo(), session.retry()) {
            (Some(_), _) => Self::Watching,
            (None, Some(_)) => Self::Trying,
            (None, None) => Self::Reading,
        }
    }

    /// Shows a button in this mode, where a rule holds.
    fn and(self, rule: fn(&Session) -> bool) -> impl Bundle {
        shown_if(move |now: &Now| Self::of(now) == self && rule(now))
    }
}

fn buttons() -> impl Bundle {
    use Mode::*;
    let steps = (row(0.0), children![step_button(-1), step_button(1)]);
    let back = || (button(message!("ui-back")), observe(go_back));
    let show_me = (button(message!("ui-show-me")), observe(show_me));
    let again = (primary_button(message!("ui-try-again")), observe(try_next));
    let reveal = (button(message!("ui-answer")), ask(Request::Reveal));
    let next = (button(message!("ui-next")), observe(try_next));
    let better = (
        button(message!("ui-better-move")),
        ask(Request::Show(Branch::Better)),
    );
    let buttons = children![
        (steps, shown_if(|now| Mode::of(now) != Trying)),
        (back(), Trying.and(|_| true)),
        spring(),
        (show_me, shown_if(|now| line_to_show(now).is_some())),
        (again, Reading.and(|it| !it.mistakes().is_empty())),
        (reveal, Trying.and(|it| !is_solved(it))),
        (
            next,
            Trying.and(|it| is_solved(it) && it.mistakes().len() > 1)
        ),
        (better, Watching.and(has_better_line)),
        (back(), Watching.and(|_| true)),
        (close_button(), enter(Panel::Closed)),
    ];
    (row(2.0), buttons)
}

fn is_solved(session: &Session) -> bool {
    session.retry().is_some_and(|retry| retry.is_done())
}

fn has_better_line(session: &Session) -> bool {
    session
        .reviewed_move()
        .is_some_and(|it| it.better.is_some())
        && session.demo().is_some_and(|it| it.branch != Branch::Better)
}

/// The line in which the idea on show lies. For a chance that was missed, that is the better one.
fn line_to_show(session: &Session) -> Option<Branch> {
    let judged = session
        .reviewed_move()
        .filter(|_| session.demo().is_none())?;
    match session.retry() {
        Some(retry) if retry.is_revealed => Some(Branch::Better),
        Some(retry) => retry.tried.as_ref().map(|_| Branch::Played),
        None if judged.faults().is_empty() && judged.missed().is_some() => Some(Branch::Better),
        None => judged.commentary.as_ref().map(|_| Branch::Played),
    }
}

/// Opens on the key moment, and closes once the player has played on from somewhere.
fn follow_review(
    mut commands: Commands,
    game: Res<Game>,
    awaited: Query<Entity, With<Awaited>>,
    mut alarm: ResMut<Alarm>,
) {
    alarm.next_frame();
    let Some(review) = game.session.review() else {
        return commands.set_state(Panel::Closed);
    };
    let Ok(panel) = awaited.single() else { return };
    let (moment, has_gone_ahead) = (review.key_moment(), game.session.is_looking_back());
    if moment.is_some() || review.is_complete() || has_gone_ahead {
        commands.entity(panel).remove::<Awaited>();
    }
    if let Some(ply) = moment.filter(|_| !has_gone_ahead) {
        commands.trigger(Ask(Request::Look(ply + 1)));
    }
}

fn show_commentary(mut parts: Query<(&Part, &mut Text, &mut Paint)>, game: Res<Game>) {
    let Some(words) = Words::of(&game.session) else {
        return;
    };
    for (part, mut text, mut paint) in &mut parts {
        let wanted = match part {
            Part::Heading => {
                *paint = words.tone.paint();
                Some(&words.heading)
            }
            Part::Text => Some(&words.text),
            Part::Note => words.note.as_ref(),
        };
        text.set_if_neq(Text(wanted.map(Message::to_string).unwrap_or_default()));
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

fn go_back(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    commands.trigger(Ask(match game.session.demo() {
        Some(_) => Request::EndDemo,
        None => Request::Look(game.session.table().cursor() + 1),
    }));
}

fn show_me(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    if let Some(branch) = line_to_show(&game.session) {
        commands.trigger(Ask(Request::Show(branch)));
    }
}

/// The mistake on show comes first; after one that was tried, the next.
fn try_next(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    let (session, mistakes) = (&game.session, game.session.mistakes());
    let judged = session.reviewed_move();
    let shown = judged.filter(|it| session.retry().is_none() && session.can_retry(it));
    let (shown, here) = (shown.map(|it| it.ply), judged.map(|it| it.ply));
    let later = mistakes.iter().copied().find(|&ply| Some(ply) > here);
    if let Some(ply) = shown.or(later).or(mistakes.first().copied()) {
        commands.trigger(Ask(Request::Retry(ply)));
    }
}
