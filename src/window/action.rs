//! All that a player can ask of the window. A button, a key and a screen reader send the same.

use bevy::prelude::*;

use super::room::Wish;
use super::state::{Dialog, Panel, Screen};
use crate::games::Kind;
use crate::rules::Gesture;
use crate::store::ThemeChoice;
use crate::table::{Choices, GameId};

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Action {
    Board(Gesture),
    NewGame,
    /// A new game with other choices.
    Choose(Choices),
    /// The unfinished game of a kind, or else a new one.
    Visit(Kind),
    /// A game of the history.
    Recall(GameId),
    /// A game of the file that was read last, by its place there.
    OpenImported(usize),
    Undo,
    Redo,
    Seek(usize),

    Hint,
    ToggleAnalysis,
    /// Puts the player before their next mistake.
    TryAgain,
    /// Gives up on a mistake, and shows the better move.
    Reveal,

    Go(Screen),
    TurnPage(usize),
    Toggle(Panel),
    Open(Dialog),
    /// Leaves the innermost thing that can be left.
    Back,
    /// Closes a long notice.
    Dismiss,
    /// Takes what was typed into a dialog.
    Submit,
    Friend(Wish),

    ToggleMute,
    ToggleMotion,
    SetVolume(u8),
    SetTheme(ThemeChoice),

    CopyGame,
    CopyPosition,
    CopyLink,
    Paste,
    Export,
    Quit,
}
