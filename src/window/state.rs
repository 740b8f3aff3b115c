//! The flow of the window: which screen is on show, and whose turn it is.

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::entry::Field;
use super::notice::Notice;
use super::sitting::{Occurred, Sitting};
use crate::rules::{Outcome, Side};
use crate::table::Awaiting;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Turn>()
        .init_resource::<Panel>()
        .init_resource::<OpenDialog>()
        .add_systems(
            Update,
            navigate
                .in_set(Phase::Table)
                .before(super::sitting::apply_actions),
        )
        .add_systems(
            Update,
            (suit_panel_to_new_game, follow_table, change_states)
                .chain()
                .in_set(Phase::State),
        );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Board,
    Menu,
    History,
    Statistics,
    /// The games of a file.
    Imported,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Board)]
pub(super) enum Turn {
    /// A person at this screen is to move.
    Human,
    /// The computer is thinking, or dealing.
    Computer,
    /// The side to move has no move.
    Passing,
    /// A friend is to move, or the past is on show.
    #[default]
    Waiting,
    Won,
    /// Won, but not by the one person at this screen; or a puzzle has failed.
    Lost,
    Drawn,
}

impl Turn {
    fn at(sitting: &Sitting) -> Self {
        let is_beaten_by = |winner: Side| sitting.viewer() == Some(!winner);
        match sitting.table().awaiting() {
            Awaiting::Human(_) => Self::Human,
            Awaiting::Computer(_) | Awaiting::Deal => Self::Computer,
            Awaiting::Pass(_) => Self::Passing,
            Awaiting::Remote(_) | Awaiting::Paused(_) => Self::Waiting,
            Awaiting::Over(Outcome::Won(winner)) if is_beaten_by(winner) => Self::Lost,
            Awaiting::Over(Outcome::Lost) => Self::Lost,
            Awaiting::Over(Outcome::Won(_) | Outcome::Solved) => Self::Won,
            Awaiting::Over(Outcome::Drawn) => Self::Drawn,
        }
    }
}

/// A run condition.
pub(super) fn game_is_over(turn: Option<Res<State<Turn>>>) -> bool {
    turn.is_some_and(|turn| matches!(**turn, Turn::Won | Turn::Lost | Turn::Drawn))
}

/// What stands beside the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Panel {
    #[default]
    Closed,
    Moves,
    Review,
}

/// Something in front of the screen, which takes all input until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    /// The opponent, or a puzzle's level.
    Opponent,
    /// Who starts, or a puzzle's mode.
    Variant,
    More,
    Help,
    Settings,
    Paused,
    Invite,
    Resign,
    Entry(Field),
}

#[derive(Resource, Default, Deref)]
pub(super) struct OpenDialog(pub(super) Option<Dialog>);

fn navigate(
    mut actions: MessageReader<Action>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut dialog, mut panel): (ResMut<OpenDialog>, ResMut<Panel>),
    (mut notice, mut sitting): (ResMut<Notice>, ResMut<Sitting>),
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        let was_open = dialog.0.take();
        match action {
            Action::Open(wanted) => dialog.0 = Some(*wanted).filter(|_| was_open != Some(*wanted)),
            Action::Go(wanted) => (*next).set_if_neq(*wanted),
            Action::Visit(_) | Action::Recall(_) => (*next).set_if_neq(Screen::Board),
            Action::Toggle(Panel::Review) if sitting.table().kind().is_puzzle() => {}
            Action::Toggle(wanted) => {
                *panel = if *panel == *wanted {
                    Panel::Closed
                } else {
                    *wanted
                }
            }
            Action::Back if was_open.is_some() => {}
            Action::Back => match **screen {
                _ if notice.is_long() => notice.clear(),
                Screen::Board if !sitting.hand().touched.is_empty() => {
                    sitting.change_hand(|hand| hand.let_go())
                }
                Screen::Board if *panel != Panel::Closed => *panel = Panel::Closed,
                Screen::Board | Screen::History | Screen::Statistics => next.set(Screen::Menu),
                Screen::Menu | Screen::Imported => next.set(Screen::Board),
            },
            Action::Dismiss => notice.clear(),
            Action::Paste if matches!(was_open, Some(Dialog::Entry(_))) => dialog.0 = was_open,
            Action::Submit | Action::CopyLink => dialog.0 = was_open,
            Action::Quit => _ = exit.write(AppExit::Success),
            Action::ToggleMute
            | Action::ToggleMotion
            | Action::SetVolume(_)
            | Action::SetTheme(_) => {
                dialog.0 = was_open;
            }
            _ => {}
        }
    }
}

fn suit_panel_to_new_game(
    mut occurred: MessageReader<Occurred>,
    sitting: Res<Sitting>,
    mut panel: ResMut<Panel>,
) {
    let is_new = occurred
        .read()
        .filter(|&it| *it == Occurred::Opened)
        .count()
        > 0;
    let table = sitting.table();
    if is_new && table.outcome().is_some() && !table.kind().is_puzzle() {
        *panel = Panel::Review;
    } else if is_new && (*panel == Panel::Review || table.kind().is_puzzle()) {
        *panel = Panel::Closed;
    }
}

fn follow_table(sitting: Res<Sitting>, mut next: ResMut<NextState<Turn>>) {
    (*next).set_if_neq(Turn::at(&sitting));
}

/// Applies the changes within this frame, so that it is drawn and heard in the new states.
fn change_states(world: &mut World) {
    world.run_schedule(StateTransition);
}
