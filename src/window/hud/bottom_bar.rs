//! The bar below the board: who plays, and what can be done with the game.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::{Now, enabled_if, lit_if, says, shown_if};
use crate::rules::{Message, Side, message};
use crate::session::Request;
use crate::table::{Seat, Table};
use crate::window::CAN_GO_ONLINE;
use crate::window::game::{Ask, Company, Dialog, Friend, Game, Screen, ask, enter, trigger};
use crate::window::theme::widget::*;
use crate::window::theme::{Art, BAR, ButtonStyle, Tooltip};

pub(super) fn plugin(app: &mut App) {
    app.add_computed_state::<PlayingHere>()
        .add_systems(OnEnter(PlayingHere), spawn_bottom_bar);
}

/// The board is on show, and is not a room's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PlayingHere;

impl ComputedStates for PlayingHere {
    type SourceStates = (Screen, Company);

    fn compute(states: (Screen, Company)) -> Option<Self> {
        (states == (Screen::Board, Company::Here)).then_some(Self)
    }
}

/// An empty bar.
pub(crate) fn bottom_bar() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        bottom: px(0),
        height: px(BAR),
        max_width: px(776),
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
    let is_away = |now: &Now| now.is_looking_back() || now.is_copy();
    let has_last_game = |now: &Now| {
        let last = now.replaced().filter(|_| !now.game().is_begun());
        last.is_some_and(|it| it.outcome().is_some() && it.kind().offers().review)
    };
    let can_invite = move |now: &Now| {
        CAN_GO_ONLINE
            && now.game().kind().offers().opponents
            && !now.is_narrow
            && !has_last_game(now)
    };
    let choices = (
        (row(6.0), shown_if(move |now| !is_away(now))),
        children![
            (
                picker(opponent, |now| message!(
                    "ui-opponent",
                    is_duel = is_duel(now.game())
                )),
                enter(Dialog::Opponent)
            ),
            (
                picker(starter, |now| message!(
                    "ui-starter",
                    is_duel = is_duel(now.game())
                )),
                enter(Dialog::Starter)
            ),
            (
                button(message!("ui-invite")),
                Tooltip(message!("ui-invite-tip").into()),
                shown_if(can_invite),
                trigger(Friend::Invite)
            ),
            (
                (
                    button(message!("ui-last-game")),
                    Tooltip(message!("ui-last-game-tip").into())
                ),
                (
                    shown_if(move |now| has_last_game(now) && !now.is_narrow),
                    ask(Request::Undo)
                ),
            ),
        ],
    );
    let tools = (
        row(0.0),
        children![
            (
                icon_button(Art::Undo, message!("ui-undo")),
                enabled_if(|now| now.can_undo()),
                ask(Request::Undo)
            ),
            (
                icon_button(Art::Redo, message!("ui-redo")),
                enabled_if(|now| now.table().redo_target().is_some()),
                ask(Request::Redo)
            ),
            (
                icon_button(Art::Hint, message!("ui-hint")),
                enabled_if(|now| now.can_hint()),
                ask(Request::Hint)
            ),
            (
                icon_button(Art::Analysis, message!("ui-analysis-tip")),
                shown_if(|now| now.game().kind().offers().review && !now.is_narrow),
                (lit_if(|now| now.is_analysing()), observe(toggle_analysis)),
            ),
            (
                icon_button(Art::Again, message!("ui-new-game")),
                ask(Request::NewGame)
            ),
        ],
    );
    let back = (
        button(message!("ui-back-to-game")),
        shown_if(is_away),
        ask(Request::Return),
    );
    commands.spawn((
        bottom_bar(),
        DespawnOnExit(PlayingHere),
        children![choices, back, spring(), tools],
    ));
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

fn is_duel(game: &Table) -> bool {
    game.kind().offers().opponents
}

/// The opponent, or a puzzle's level.
fn opponent(now: &Now) -> Message {
    let choices = now.game().choices();
    match choices.computer() {
        _ if !is_duel(now.game()) => choices.players(&[None, None]),
        Some(level) if now.is_narrow => level.into(),
        Some(level) => message!("ui-versus", level),
        None if choices.seats.contains(&Seat::Remote) => message!("players-friend"),
        None => message!("ui-two-players"),
    }
}

/// Who starts, or a puzzle's mode.
fn starter(now: &Now) -> Message {
    let choices = now.game().choices();
    match (
        choices.game.mode(choices.mode.as_deref()),
        choices.lone_human(),
    ) {
        (Some(mode), _) => choices.game.info().mode(mode),
        (None, Some(Side::First)) => message!("ui-you-start"),
        (None, Some(Side::Second)) if now.is_narrow => message!("ui-it-starts"),
        (None, Some(Side::Second)) => message!("ui-computer-starts"),
        (None, None) => message!("ui-names"),
    }
}

fn toggle_analysis(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    commands.trigger(Ask(Request::Analyse(!game.session.is_analysing())));
}
