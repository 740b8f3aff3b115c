//! The bar below the board: who plays, and what can be done with the game.

use bevy::input_focus::tab_navigation::TabGroup;

use super::{Now, enabled_if, lit_if, says, shown_if};
use crate::table::Seat;
use crate::window::CAN_GO_ONLINE;
use crate::window::game::{AtBoard, Company};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AtBoard(Company::Here)), spawn_bottom_bar);
}

/// An empty bar.
pub(crate) fn bottom_bar() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        bottom: px(0),
        height: px(BAR),
        max_width: px(WIDEST + 16.0),
        margin: UiRect::horizontal(auto()),
        ..row(6.0)
    };
    (
        padded(8.0, 0.0, node),
        Pickable::default(),
        TabGroup::new(2),
    )
}

fn spawn_bottom_bar(mut commands: Commands) {
    let back = (button(message!("ui-back-to-game")), observe(go_back));
    let choices = (choices(), shown_if(|now| !is_away(now)));
    let parts = children![choices, (back, shown_if(is_away)), spring(), controls()];
    commands.spawn((bottom_bar(), DespawnOnExit(AtBoard(Company::Here)), parts));
}

fn choices() -> impl Bundle {
    let opponent = picker(opponent, |now| {
        message!("ui-opponent", is_duel = is_duel(now))
    });
    let starter = picker(starter, |now| {
        message!("ui-starter", is_duel = is_duel(now))
    });
    let invite = (
        button(message!("ui-invite")),
        Tooltip(message!("ui-invite-tip").into()),
        shown_if(|now| CAN_GO_ONLINE && is_duel(now) && !now.is_narrow && !has_last_game(now)),
        trigger(Friend::Invite),
    );
    let last_game = (
        button(message!("ui-last-game")),
        Tooltip(message!("ui-last-game-tip").into()),
        shown_if(|now| has_last_game(now) && !now.is_narrow),
        ask(Request::Undo),
    );
    let opponent = (opponent, enter(Dialog::Opponent));
    let starter = (starter, enter(Dialog::Starter));
    (row(6.0), children![opponent, starter, invite, last_game])
}

fn controls() -> impl Bundle {
    let control = |art, tip: Message, request| (icon_button(art, tip), ask(request));
    let undo = control(Art::Undo, message!("ui-undo"), Request::Undo);
    let redo = control(Art::Redo, message!("ui-redo"), Request::Redo);
    let hint = control(Art::Hint, message!("ui-hint"), Request::Hint);
    let analysis = (
        icon_button(Art::Analysis, message!("ui-analysis-tip")),
        shown_if(|now| now.game().kind().offers().review && !now.is_narrow),
        lit_if(|now| now.is_analysing()),
        observe(toggle_analysis),
    );
    let buttons = children![
        (undo, enabled_if(|now| now.can_undo())),
        (redo, enabled_if(|now| now.table().redo_target().is_some())),
        (hint, enabled_if(|now| now.can_hint())),
        analysis,
        control(Art::Again, message!("ui-new-game"), Request::NewGame),
    ];
    (row(0.0), buttons)
}

/// Whether there is a game to go back to.
fn is_away(now: &Now) -> bool {
    let is_in_its_past = now.is_looking_back() && now.game().outcome().is_none();
    is_in_its_past || now.is_copy() || now.set_aside().is_some()
}

fn go_back(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    let left = game.session.set_aside().filter(|_| !game.session.is_copy());
    commands.trigger(Ask(left.map_or(Request::Return, Request::Open)));
}

/// Whether an undo would bring back a game to review.
fn has_last_game(now: &Now) -> bool {
    let last = now.replaced().filter(|_| !now.game().is_begun());
    last.is_some_and(|it| it.outcome().is_some() && it.kind().offers().review)
}

/// A button that shows a choice, and opens the list of others.
fn picker(choice: fn(&Now) -> Message, title: fn(&Now) -> Message) -> impl Bundle {
    (
        Node {
            padding: UiRect::new(px(12), px(8), px(0), px(0)),
            ..plate()
        },
        pressable("", ButtonStyle::Raised),
        says(move |now| message!("ui-picker", title = title(now), choice = choice(now))),
        children![(caption(""), says(choice)), icon(Art::Down, 16.0)],
    )
}

fn is_duel(now: &Now) -> bool {
    now.game().kind().offers().opponents
}

/// The opponent, or a puzzle's level.
fn opponent(now: &Now) -> Message {
    let choices = now.game().choices();
    match choices.computer() {
        _ if let Some(grade) = now.game().record().grade => message!("ui-graded", grade),
        _ if choices.unusual_mode().is_some_and(|mode| mode.own) => message!("players-custom"),
        _ if !is_duel(now) => choices.players(&[None, None]),
        Some(level) if now.is_narrow => level.into(),
        Some(level) => message!("ui-versus", level),
        None if choices.seats.contains(&Seat::Remote) => message!("players-friend"),
        None => message!("ui-two-players"),
    }
}

/// Who starts, or a puzzle's mode.
fn starter(now: &Now) -> Message {
    let choices = now.game().choices();
    let modes = choices.game.modes().iter().copied();
    let own = modes
        .filter(|_| now.game().record().grade.is_some())
        .find(|mode| mode.own);
    match (
        own.or(choices.game.mode(choices.mode.as_deref())),
        choices.lone_human(),
    ) {
        (Some(mode), _) => choices.game.info().mode(mode),
        (None, Some(Side::First)) => message!("ui-you-start"),
        (None, Some(Side::Second)) if now.is_narrow || has_last_game(now) => {
            message!("ui-it-starts")
        }
        (None, Some(Side::Second)) => message!("ui-computer-starts"),
        (None, None) => message!("ui-names"),
    }
}

fn toggle_analysis(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    commands.trigger(Ask(Request::Analyse(!game.session.is_analysing())));
}
