//! The menu of games.

use bevy::prelude::*;

use super::View;
use super::kit::{BODY, LARGE};
use super::widget::{Widget, column, drawing, row, spring, text};
use crate::games::Kind;
use crate::rules::Scene;
use crate::rules::scene::Board;
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::board::picture;
use crate::window::entry::Field;
use crate::window::layout::BAR;
use crate::window::room::Wish;
use crate::window::state::{Dialog, Screen};

const GAP: f32 = 12.0;
/// The room under a picture for its title.
const CAPTION: f32 = 30.0;

/// A scene of each game, made when the menu is first opened.
#[derive(Resource, Default)]
pub(super) struct Pictures(Vec<(Kind, Scene)>);

pub(super) fn draw_pictures(mut pictures: ResMut<Pictures>) {
    if pictures.0.is_empty() {
        pictures.0 = Kind::all()
            .map(|kind| (kind, cropped(kind.picture())))
            .collect();
    }
}

/// A board of pegs is tall, so its picture leaves out the rows that are empty.
fn cropped(mut scene: Scene) -> Scene {
    if scene.board == Board::Pegs {
        let rows = scene.cells.chunks(scene.columns.into());
        let used: Vec<_> = rows
            .filter(|row| row.iter().any(|cell| cell.piece.is_some()))
            .collect();
        (scene.rows, scene.cells) = (used.len() as u8, used.concat());
    }
    scene
}

impl View<'_> {
    /// A screen that covers the board, with a way back at its top.
    pub(super) fn page(&self, title: &str, body: Widget, footer: Vec<Widget>) -> Widget {
        let bar = |parts| {
            row(6.0, parts)
                .padded(8.0, 0.0)
                .centred()
                .with(|node| node.height = px(BAR))
        };
        let title = text(title, LARGE, self.palette.text);
        let settings = self.icon(Action::Open(Dialog::Settings), Art::More, "Settings");
        let header = bar(vec![
            self.icon(Action::Back, Art::Back, "Back (Esc)"),
            spring(),
            title,
            spring(),
            settings,
        ]);
        column(0.0, [header, body.grow(), bar(footer)])
            .at(self.whole_window())
            .filled(self.palette.paper)
            .solid()
    }

    /// The room between the bars of a page.
    pub(super) fn page_room(&self) -> Vec2 {
        (self.layout.room() - Vec2::new(24.0, 2.0 * BAR)).max(Vec2::ONE)
    }

    pub(super) fn menu(&self) -> Widget {
        let (count, room) = (self.pictures.0.len(), self.page_room());
        let side_with = |across: usize| {
            let cell = (room + GAP) / Vec2::new(across as f32, count.div_ceil(across) as f32) - GAP;
            cell.x.min(cell.y - CAPTION).clamp(1.0, 240.0).floor()
        };
        let across = (1..=count)
            .min_by(|&a, &b| side_with(b).total_cmp(&side_with(a)))
            .unwrap_or(1);
        let rows = self.pictures.0.chunks(across).map(|games| {
            row(
                GAP,
                games
                    .iter()
                    .map(|(kind, scene)| self.game_card(*kind, scene, side_with(across))),
            )
        });
        let friend = match self.rooms.unfinished {
            Some(_) => {
                self.primary(self.button(Action::Friend(Wish::Rejoin), "Rejoin your friend"))
            }
            None => self.button(Action::Open(Dialog::Entry(Field::Link)), "Join a friend"),
        };
        let mut footer = vec![
            self.button(Action::Go(Screen::History), "History"),
            self.button(Action::Go(Screen::Statistics), "Statistics"),
        ];
        footer.extend(self.rooms.is_offered.then_some(friend));
        self.page("Noughts", column(GAP, rows).centred(), footer)
    }

    fn game_card(&self, kind: Kind, scene: &Scene, side: f32) -> Widget {
        let (strokes, area) = picture(scene, &self.palette);
        let scale = ((side - 20.0).max(1.0) / area.size().max_element()).max(0.1);
        let picture = row(0.0, [drawing(&strokes, area, scale)])
            .centred()
            .sized(side, side - 6.0);
        let card = column(0.0, [picture, text(kind, BODY + 1.0, self.palette.text)])
            .centred()
            .sized(side, side + CAPTION);
        let is_current = kind == self.table().kind();
        let card = card
            .rounded(14.0)
            .filled(self.palette.card)
            .does(Action::Visit(kind), kind);
        let card = card.with_control(|control| control.lit = is_current.then_some(true));
        match is_current {
            true => card.outlined(2.0, self.palette.accent),
            false => card.outlined(1.0, self.palette.tile),
        }
    }
}
