//! The web page round the game, whose side is in `assets/web`.

use std::sync::OnceLock;

use wasm_bindgen::prelude::*;

use crate::window::prelude::*;
use crate::window::wake::Mailbox;

pub(super) fn plugin(app: &mut App) {
    MAILBOX.get_or_init(|| app.world().resource::<Mailbox>().clone());
    let has_moved = state_changed::<Screen>.or_else(state_changed::<Dialog>);
    app.add_observer(refuse_friend)
        .add_systems(Update, report_place.run_if(has_moved));
}

/// How the page's calls reach the world.
pub(super) static MAILBOX: OnceLock<Mailbox> = OnceLock::new();

#[wasm_bindgen(js_namespace = noughts)]
extern "C" {
    /// Tells whether the browser's Back has somewhere to go within the game.
    #[wasm_bindgen(js_name = setAway)]
    fn set_away(is_away: bool);
}

fn report_place(screen: Res<State<Screen>>, dialog: Res<State<Dialog>>) {
    set_away(*screen != Screen::Board || *dialog != Dialog::Closed);
}

#[wasm_bindgen(js_name = goBack)]
pub fn go_back() {
    let step = |mut commands: Commands, screen: Res<State<Screen>>, dialog: Res<State<Dialog>>| {
        match **dialog {
            Dialog::Closed if *screen == Screen::Board => {}
            Dialog::Closed => commands.set_state(screen.back()),
            _ => commands.set_state(Dialog::Closed),
        }
    };
    if let Some(mailbox) = MAILBOX.get() {
        mailbox.send(move |world| world.commands().run_system_cached(step));
    }
}

/// A page cannot open the sockets that a room needs.
fn refuse_friend(friend: On<Friend>, mut commands: Commands) {
    commands.trigger(Notice::Warning(match *friend {
        Friend::Join(_) => message!("browser-link"),
        _ => message!("browser-no-invite"),
    }));
}
