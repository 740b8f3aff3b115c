//! The link to a room, as text and as a QR code.

use std::io::{self, Write};

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::input_focus::AutoFocus;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::{Online, Tell};
use crate::net::{Intent, Permit, RoomState, TimeControl};
use crate::window::dialogs::spawn_sheet;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Online>.or_else(any_match_filter::<Added<RoomChoices>>);
    app.add_systems(OnEnter(Dialog::Invite), spawn_invitation)
        .add_systems(
            Update,
            (
                print_link.run_if(resource_exists_and_changed::<Online>),
                spawn_choices.run_if(resource_exists::<Online>.and_then(is_stale)),
            ),
        );
}

/// The row of what the host can still change: the clock, or who has the other seat.
#[derive(Component)]
struct RoomChoices;

/// The clear border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

fn spawn_invitation(
    mut commands: Commands,
    online: Option<Res<Online>>,
    viewport: Res<Viewport>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(online) = online else {
        return commands.set_state(Dialog::Closed);
    };
    let link = &online.client.view().link;
    let code = qr_image(&link.qr_code());
    // Whole pixels for each module are what cameras read best.
    let module = code.width() as f32 / (viewport.zoom * viewport.density);
    let side = ((viewport.room().y - 320.0).min(250.0) / module)
        .floor()
        .max(1.0)
        * module;
    let picture = (
        Node {
            align_self: AlignSelf::Center,
            ..sized(Vec2::splat(side))
        },
        ImageNode::new(images.add(code)),
        decoration(),
    );
    let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    let buttons = children![
        (
            button(message!("ui-leave")),
            trigger(Friend::Leave),
            enter(Dialog::Closed)
        ),
        (button(message!("ui-name-title")), enter(Dialog::Name)),
        spring(),
        (
            primary_button(message!("ui-copy-link")),
            AutoFocus,
            trigger(Transfer::CopyLink(link.to_string()))
        ),
    ];
    spawn_sheet(&mut commands, Dialog::Invite, message!("ui-invite-title")).insert(children![
        picture,
        (
            paragraph(link.to_string(), BODY - 1.0, Paint::ACCENT),
            layout
        ),
        (
            aside(message!("ui-link-advice", is_loopback = link.is_loopback())),
            layout
        ),
        (RoomChoices, centred(wrapping_row(4.0))),
        (row(6.0), buttons),
    ]);
}

fn spawn_choices(
    mut commands: Commands,
    row: Single<Entity, With<RoomChoices>>,
    online: Res<Online>,
) {
    let mut row = commands.entity(*row);
    row.despawn_children();
    let may = |permit| move |room: &&RoomState| room.may(permit);
    if let Some(room) = online.room().filter(may(Permit::SetClock)) {
        for clock in [None].into_iter().chain(TimeControl::USUAL.map(Some)) {
            let style = match clock == room.clock.map(|it| it.control) {
                true => ButtonStyle::Primary,
                false => ButtonStyle::Flat,
            };
            let choice = styled_button(message!("ui-clock", clock), style);
            row.with_child((choice, trigger(Tell(Intent::SetClock(clock)))));
        }
    }
    if let Some(you) = (online.room().filter(may(Permit::FreeOtherSeat))).and_then(|it| it.you) {
        let free = trigger(Tell(Intent::Free(!you)));
        row.with_child((button(message!("ui-free-seat")), free));
    }
}

/// Black on white in every theme, with a pixel for each module.
fn qr_image(modules: &[Vec<bool>]) -> Image {
    let side = modules.len() + 2 * QUIET_ZONE;
    let is_dark = |at: usize| {
        modules
            .get((at / side).checked_sub(QUIET_ZONE)?)?
            .get((at % side).checked_sub(QUIET_ZONE)?)
    };
    let pixels = (0..side * side).flat_map(|at| {
        if is_dark(at) == Some(&true) {
            [0, 0, 0, 255]
        } else {
            [255; 4]
        }
    });
    let size = Extent3d {
        width: side as u32,
        height: side as u32,
        depth_or_array_layers: 1,
    };
    let image = Image::new(
        size,
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    Image {
        sampler: ImageSampler::nearest(),
        ..image
    }
}

fn print_link(online: Res<Online>, mut printed: Local<String>) {
    let link = online.client.view().link.to_string();
    if online.is_seated && link != *printed {
        // The game goes on even if nobody reads the output.
        let _ = writeln!(io::stdout(), "{link}");
        *printed = link;
    }
}
