//! Which screen is on show, what is in front of it, and whose turn it is.

use bevy::prelude::*;

use super::{Game, Opened};
use crate::rules::Outcome;
use crate::session::Session;
use crate::table::Awaiting;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .init_state::<Company>()
        .init_state::<Activity>()
        .add_sub_state::<Turn>()
        .add_sub_state::<Panel>()
        .add_computed_state::<GameOver>()
        .add_computed_state::<AtBoard>()
        .add_computed_state::<InTraining>()
        .add_observer(suit_panel_to_game)
        .add_systems(OnExit(Screen::Board), close_dialog);
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    #[default]
    Board,
    Menu,
    Unfinished,
    History,
    Statistics,
    /// The games of a file.
    Archive,
    /// The tasks of the day, and a course for each game.
    Learn,
    /// One game's lessons and drills.
    Course,
}

impl Screen {
    /// Where Escape leads.
    pub(crate) fn back(self) -> Self {
        match self {
            Self::Menu | Self::Archive => Self::Board,
            Self::Course => Self::Learn,
            _ => Self::Menu,
        }
    }
}

/// What the board waits for. It is entered anew after every change to the game.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Board)]
#[non_exhaustive]
pub enum Turn {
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
    pub(crate) fn of(session: &Session) -> Self {
        let you = session.game().choices().lone_human();
        match session.awaiting() {
            Awaiting::Human(_) => Self::Human,
            Awaiting::Computer(_) | Awaiting::Deal => Self::Computer,
            Awaiting::Pass(_) if !session.is_shared() => Self::Passing,
            Awaiting::Pass(_) | Awaiting::Remote(_) | Awaiting::Paused(_) => Self::Waiting,
            Awaiting::Over(Outcome::Won(winner)) if you == Some(!winner) => Self::Lost,
            Awaiting::Over(Outcome::Lost) => Self::Lost,
            Awaiting::Over(Outcome::Won(_) | Outcome::Solved) => Self::Won,
            Awaiting::Over(Outcome::Drawn) => Self::Drawn,
        }
    }
}

/// The last position of a finished game is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameOver;

impl ComputedStates for GameOver {
    type SourceStates = Turn;

    fn compute(turn: Turn) -> Option<Self> {
        matches!(turn, Turn::Won | Turn::Lost | Turn::Drawn).then_some(Self)
    }
}

/// What stands beside the board.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Board)]
#[non_exhaustive]
pub enum Panel {
    #[default]
    Closed,
    Moves,
    Review,
}

/// What is in front of the screen, and takes all input until it is closed.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialog {
    #[default]
    Closed,
    /// The opponent, or a puzzle's level.
    Opponent,
    /// Who starts, or a puzzle's mode.
    Starter,
    Variant,
    More,
    Help,
    Settings,
    Language,
    Paused,
    Resign,
    Discard,
    /// The path of a file to open.
    Path,
    Invite,
    Join,
    Name,
    Server,
}

/// Whether the window is in a room of a server.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Company {
    #[default]
    Here,
    Online,
}

/// Whether the table holds a game, or a problem of a lesson or a drill.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Activity {
    #[default]
    Playing,
    Training,
}

/// A problem is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InTraining;

impl ComputedStates for InTraining {
    type SourceStates = (Screen, Activity);

    fn compute(sources: (Screen, Activity)) -> Option<Self> {
        (sources == (Screen::Board, Activity::Training)).then_some(Self)
    }
}

/// A game is on show, in this company.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AtBoard(pub(crate) Company);

impl ComputedStates for AtBoard {
    type SourceStates = (Screen, Company, Activity);

    fn compute((screen, company, activity): (Screen, Company, Activity)) -> Option<Self> {
        (screen == Screen::Board && activity == Activity::Playing).then_some(Self(company))
    }
}

/// A finished game is opened in order to be gone through.
fn suit_panel_to_game(
    _: On<Opened>,
    game: Res<Game>,
    panel: Option<Res<State<Panel>>>,
    mut next_panel: ResMut<NextState<Panel>>,
) {
    let (table, panel) = (game.session.game(), panel.map(|panel| **panel));
    let offers = table.kind().offers();
    next_panel.set(match panel {
        _ if game.session.training().is_some() => Panel::Closed,
        _ if table.outcome().is_some() && offers.review && !game.session.is_shared() => {
            Panel::Review
        }
        Some(Panel::Moves) if offers.opponents => Panel::Moves,
        _ => Panel::Closed,
    });
}

fn close_dialog(mut dialog: ResMut<NextState<Dialog>>) {
    (*dialog).set_if_neq(Dialog::Closed);
}
