//! The rules of the game on the table, and how to play it with keys or by touch.

use super::spawn_sheet;
use crate::window::CAN_GO_ONLINE;
use crate::window::game::Device;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Help), spawn_help);
}

fn spawn_help(mut commands: Commands, game: Res<Game>, view: Res<View>, device: Res<Device>) {
    let game = game.session.game().ruleset();
    let offers = game.offers();
    let keys = [
        (true, "N", message!("ui-key-new")),
        (true, "U, Y", message!("ui-key-undo")),
        (true, "H", message!("ui-key-hint")),
        (offers.review, "A", message!("ui-analysis")),
        (offers.review, "R", message!("ui-review")),
        (true, "L", message!("ui-moves")),
        (
            true,
            "O, S",
            message!("ui-key-choices", is_duel = offers.opponents),
        ),
        (
            offers.opponents && CAN_GO_ONLINE,
            "I",
            message!("ui-invite-title"),
        ),
        (offers.timer, "T", message!("ui-key-pause")),
        (true, "M", message!("ui-key-mute")),
        (true, "Tab", message!("ui-key-tab")),
        (true, "Esc", message!("ui-key-escape")),
    ];
    spawn_sheet(&mut commands, Dialog::Help, game.title()).with_children(|body| {
        body.spawn(paragraph(game.rules(), BODY, Paint::TEXT));
        for (shown, meaning) in view.scene.legend.clone() {
            let meaning = paragraph(meaning, BODY, Paint::TEXT);
            body.spawn((row(0.0), children![piece::icon(shown, 40.0), meaning]));
        }
        let controls = match *device {
            Device::MouseAndKeys => game.controls(),
            Device::TouchScreen => game.taps(),
        };
        let title = text(message!("ui-how-to-play"), Weight::Bold, BODY, Paint::TEXT);
        body.spawn((
            column(2.0),
            children![title, paragraph(controls, BODY, Paint::TEXT)],
        ));
        if *device == Device::TouchScreen {
            return;
        }
        body.spawn(Node {
            row_gap: px(3),
            ..wrapping_row(0.0)
        })
        .with_children(|table| {
            for (_, key, meaning) in keys.into_iter().filter(|(applies, ..)| *applies) {
                let key = (
                    text(key, Weight::Bold, SMALL, Paint::ACCENT),
                    Node {
                        width: px(34),
                        ..default()
                    },
                );
                let meaning = paragraph(meaning, SMALL, Paint::TEXT);
                table.spawn((
                    Node {
                        width: percent(50),
                        ..row(4.0)
                    },
                    children![key, meaning],
                ));
            }
        });
    });
}
