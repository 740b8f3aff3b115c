//! Everything but the board. Each frame, the window's state is turned into one tree of widgets.

mod bottom_bar;
mod controls;
mod dialogs;
mod help;
mod invite;
mod kit;
mod lists;
mod menu;
mod moves;
mod pickers;
mod review;
mod settings;
mod status;
mod sync;
mod tools;
mod top_bar;
mod widget;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use controls::{Controls, Hit, Reach};
pub(super) use status::{Status, shortened};
pub(super) use widget::{Content, Look, Scroll};
use widget::{Widget, row};

use super::Phase;
use super::coach::Coach;
use super::entry::Entry;
use super::layout::Layout;
use super::library::Library;
use super::notice::Notice;
use super::preferences::Preferences;
use super::room::Rooms;
use super::sitting::Sitting;
use super::state::{OpenDialog, Panel, Screen};
use super::study::Study;
use super::theme::Palette;
use super::transfer::Imported;
use crate::table::Table;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reach>()
        .init_resource::<controls::Hovered>()
        .init_resource::<menu::Pictures>()
        .init_resource::<Status>()
        .add_systems(OnEnter(Screen::Menu), menu::draw_pictures)
        .add_systems(
            Update,
            (
                status::word_status,
                controls::find_hovered,
                compose.pipe(sync::sync),
                controls::reset_focus,
            )
                .chain()
                .in_set(Phase::Draw),
        );
}

/// All that the widgets are made from.
#[derive(SystemParam)]
struct View<'w> {
    palette: Res<'w, Palette>,
    layout: Res<'w, Layout>,
    hovered: Res<'w, controls::Hovered>,
    sitting: Res<'w, Sitting>,
    status: Res<'w, Status>,
    notice: Res<'w, Notice>,
    preferences: Res<'w, Preferences>,
    coach: Res<'w, Coach>,
    study: Res<'w, Study>,
    library: Res<'w, Library>,
    imported: Res<'w, Imported>,
    rooms: Res<'w, Rooms>,
    entry: Res<'w, Entry>,
    pictures: Res<'w, menu::Pictures>,
    panel: Res<'w, Panel>,
}

impl View<'_> {
    fn table(&self) -> &Table {
        self.sitting.table()
    }

    fn whole_window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.layout.room())
    }

    fn board_screen(&self) -> Widget {
        let dock = self.layout.dock.map(|dock| match *self.panel {
            Panel::Closed => self.tools(dock),
            Panel::Moves => self.moves_panel(dock),
            Panel::Review => self.review_panel(dock),
        });
        let parts = [self.top_bar(), self.bottom_bar(), dock.unwrap_or_default()];
        row(0.0, parts).at(self.whole_window())
    }
}

fn compose(view: View, screen: Res<State<Screen>>, dialog: Res<OpenDialog>) -> Widget {
    let page = match **screen {
        Screen::Board => view.board_screen(),
        Screen::Menu => view.menu(),
        Screen::History => view.history(),
        Screen::Statistics => view.statistics(),
        Screen::Imported => view.imported_games(),
    };
    let dialog = dialog.map(|dialog| view.dialog(dialog));
    let layers = [
        Some(page),
        Some(view.long_notice().unwrap_or_default()),
        dialog,
    ];
    row(0.0, layers.into_iter().flatten()).at(view.whole_window())
}
