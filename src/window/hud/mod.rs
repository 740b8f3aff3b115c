//! The bars round the board, and what is docked beside it.

mod binding;
mod bottom_bar;
mod gauge;
mod moves;
mod notice;
mod result;
mod status;
mod tools;
mod top_bar;

use bevy::input_focus::tab_navigation::TabGroup;

pub(super) use binding::{Now, enabled_if, lit_if, says, shown_if};
pub(super) use bottom_bar::bottom_bar;
pub(super) use moves::{mark_tone, move_list, step_button};
pub use notice::NoticeText;
pub use status::Headline;
pub(super) use status::RoomStatus;

use super::board::Docked;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        binding::plugin,
        top_bar::plugin,
        status::plugin,
        gauge::plugin,
    ))
    .add_plugins((bottom_bar::plugin, tools::plugin, moves::plugin))
    .add_plugins((result::plugin, notice::plugin));
}

/// What can be docked. A later one covers an earlier one.
#[derive(Clone, Copy)]
pub(super) enum Dock {
    Tools,
    /// It leaves the tools in sight.
    Lesson,
    Result,
    Panel,
}

/// The place beside or below the board. `needs` is its width in the one case, its height in the other.
pub(super) fn dock(rank: Dock, needs: Vec2) -> impl Bundle {
    (
        Docked {
            needs,
            rank: rank as u8,
            shares: matches!(rank, Dock::Lesson),
        },
        padded(8.0, 2.0, centred(row(0.0))),
        TabGroup::new(1),
    )
}

/// A card that fills a dock.
pub(super) fn panel_card() -> impl Bundle {
    let node = Node {
        width: percent(100),
        height: percent(100),
        max_width: px(WIDEST),
        max_height: px(600),
        ..column(4.0)
    };
    card(padded(10.0, 10.0, node))
}
