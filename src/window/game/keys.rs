//! The keyboard's shortcuts. A key gets here if the widget in focus has no use for it.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::FocusedInput;
use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::{Ask, Dialog, Friend, Game, Panel, Screen, StopTraining, Transfer, View};
use crate::session::{Request, Training};
use crate::window::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputTime>()
        .init_resource::<Device>()
        .add_observer(read_key)
        .add_observer(take_shortcut)
        .add_observer(escape);
}

/// The time up to which all input has been handled. It lags behind when frames are slow.
#[derive(Resource, Default)]
pub(crate) struct InputTime(pub(in crate::window) Duration);

/// What the player used last.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    MouseAndKeys,
    TouchScreen,
}

/// A key that is no shortcut, for the board, the screen or the dialog to use.
#[derive(Event, Clone)]
pub(crate) struct KeyPress {
    pub(crate) key: Key,
    /// In lower case.
    pub(crate) letter: Option<char>,
    /// Control, or Command on a Mac.
    command: bool,
    pub(crate) shift: bool,
    /// The digit whose key it is, where the board takes digits and Shift has made it another sign.
    pub(crate) shifted_digit: Option<char>,
}

impl KeyPress {
    pub(crate) fn arrow(&self) -> Option<CompassOctant> {
        match self.key {
            Key::ArrowLeft => Some(CompassOctant::West),
            Key::ArrowRight => Some(CompassOctant::East),
            Key::ArrowUp => Some(CompassOctant::North),
            Key::ArrowDown => Some(CompassOctant::South),
            _ => None,
        }
    }
}

#[derive(Event, Deref)]
struct Shortcut(KeyPress);

#[derive(Event)]
struct Escape;

/// Escape despawns this before it does anything else to the screen.
#[derive(Component)]
pub(crate) struct Dismissible;

/// A letter of another script stands for the Latin one that has its place on a US keyboard.
fn letter(input: &KeyboardInput) -> Option<char> {
    use KeyCode::*;
    const PLACES: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let Key::Character(text) = &input.logical_key else {
        return None;
    };
    match text.chars().next()? {
        typed if typed.is_ascii() => Some(typed.to_ascii_lowercase()),
        _ => ('a'..)
            .zip(PLACES)
            .find(|it| it.1 == input.key_code)
            .map(|it| it.0),
    }
}

/// Some keyboards need Shift for the digit itself, and that is left as it is.
fn shifted_digit(input: &KeyboardInput) -> Option<char> {
    use KeyCode::*;
    const ROW: [KeyCode; 9] = [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    const PAD: [KeyCode; 9] = [
        Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ];
    let on = |keys: [KeyCode; 9]| {
        ('1'..)
            .zip(keys)
            .find(|it| it.1 == input.key_code)
            .map(|it| it.0)
    };
    on(ROW)
        .filter(|&digit| letter(input) != Some(digit))
        .or(on(PAD))
}

fn read_key(
    key: On<FocusedInput<KeyboardInput>>,
    mut commands: Commands,
    windows: Query<(), With<Window>>,
    (held, view): (Res<ButtonInput<Key>>, Res<View>),
) {
    let takes_digits = held.pressed(Key::Shift) && view.scene.behaviour.keeps_cursor;
    if windows.contains(key.focused_entity) && key.input.state.is_pressed() {
        commands.trigger(Shortcut(KeyPress {
            key: key.input.logical_key.clone(),
            letter: letter(&key.input),
            command: held.any_pressed([Key::Control, Key::Super, Key::Meta]),
            shift: held.pressed(Key::Shift),
            shifted_digit: shifted_digit(&key.input).filter(|_| takes_digits),
        }));
    }
}

fn take_shortcut(
    press: On<Shortcut>,
    mut commands: Commands,
    (game, mut preferences): (Res<Game>, ResMut<Preferences>),
    (dialog, panel): (Res<State<Dialog>>, Option<Res<State<Panel>>>),
) {
    let is_free = *dialog == Dialog::Closed;
    match (&press.key, press.command, press.letter) {
        (_, false, _) if press.shifted_digit.is_some() => commands.trigger(press.0.clone()),
        (Key::Escape, ..) => commands.trigger(Escape),
        (Key::F1, ..) | (_, false, Some('?')) => {
            commands.set_state(if *dialog == Dialog::Help {
                Dialog::Closed
            } else {
                Dialog::Help
            });
        }
        (_, false, Some('t')) if *dialog == Dialog::Paused => commands.set_state(Dialog::Closed),
        (_, false, Some('m')) => preferences.toggle(|it| &mut it.muted),
        // A page cannot close itself.
        (_, true, Some('q' | 'w')) if cfg!(not(target_family = "wasm")) => {
            commands.write_message(AppExit::Success);
        }
        (_, true, Some('v')) if is_free => commands.trigger(Transfer::Paste),
        (_, true, Some('o')) if is_free => commands.trigger(Transfer::Open),
        _ => {
            let panel = panel.filter(|_| is_free);
            let is_taken = panel.is_some_and(|it| at_the_board(&press, &game, **it, &mut commands));
            if !is_taken && !press.command {
                commands.trigger(press.0.clone());
            }
        }
    }
}

/// Takes a shortcut of the board's screen, and tells whether the key was one.
fn at_the_board(press: &KeyPress, game: &Game, panel: Panel, commands: &mut Commands) -> bool {
    let (offers, step) = (game.session.game().kind().offers(), |by| Ask(game.step(by)));
    let toggled = |wanted| {
        if panel == wanted {
            Panel::Closed
        } else {
            wanted
        }
    };
    // In a review the arrows go through the game, until there is a move to find.
    let is_finding = game.session.retry().is_some() && game.session.demo().is_none();
    let arrows_step = panel == Panel::Review && !is_finding;
    let training = game.session.training();
    let is_for_training = matches!(press.letter, Some('h' | 'n' | 'u' | 'z' | 'c'));
    match (&press.key, press.command, press.letter) {
        (Key::Enter, ..) if training.is_some_and(Training::is_wrong) => {
            commands.trigger(Ask(Request::Undo))
        }
        (Key::Enter, ..) if training.is_some_and(|it| it.is_solved() && it.has_more()) => {
            commands.trigger(Ask(Request::NewGame))
        }
        _ if training.is_some() && !is_for_training => return false,
        (Key::PageUp, ..) => commands.trigger(step(-1)),
        (Key::PageDown, ..) => commands.trigger(step(1)),
        (Key::ArrowLeft, ..) if arrows_step => commands.trigger(step(-1)),
        (Key::ArrowRight, ..) if arrows_step => commands.trigger(step(1)),
        (Key::Home, ..) => commands.trigger(step(isize::MIN)),
        (Key::End, ..) => commands.trigger(step(isize::MAX)),
        (_, true, Some('z')) if press.shift => commands.trigger(Ask(Request::Redo)),
        (_, true, Some('z')) | (_, false, Some('u')) => commands.trigger(Ask(Request::Undo)),
        (_, _, Some('y')) => commands.trigger(Ask(Request::Redo)),
        (_, _, Some('n')) => commands.trigger(Ask(Request::NewGame)),
        (_, false, Some('h')) => commands.trigger(Ask(Request::Hint)),
        (_, false, Some('a')) if offers.review => {
            commands.trigger(Ask(Request::Analyse(!game.session.is_analysing())));
        }
        (_, true, Some('c')) if press.shift => commands.trigger(Transfer::CopyPosition),
        (_, true, Some('c')) => commands.trigger(Transfer::CopyGame),
        (_, true, Some('p')) if offers.sheets => commands.trigger(Transfer::Print),
        (_, true, Some('s')) => commands.trigger(Transfer::Export),
        (_, false, Some('l')) => commands.set_state(toggled(Panel::Moves)),
        (_, false, Some('r')) if offers.review => commands.set_state(toggled(Panel::Review)),
        (_, false, Some('i')) if offers.opponents => commands.trigger(Friend::Invite),
        (_, false, Some('o')) if !game.session.is_shared() => commands.set_state(Dialog::Opponent),
        (_, false, Some('s')) if !game.session.is_shared() => commands.set_state(Dialog::Starter),
        (_, false, Some('t')) if offers.timer => commands.set_state(Dialog::Paused),
        _ => return false,
    }
    true
}

/// Leaves the innermost thing that can be left.
fn escape(
    _: On<Escape>,
    mut commands: Commands,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    panel: Option<Res<State<Panel>>>,
    dismissible: Query<Entity, With<Dismissible>>,
    (game, mut view): (Res<Game>, ResMut<View>),
) {
    if *dialog != Dialog::Closed {
        commands.set_state(Dialog::Closed);
    } else if let Some(entity) = dismissible.iter().next() {
        commands.entity(entity).despawn();
    } else if *screen == Screen::Board && !view.hand.touched.is_empty() {
        view.hand.let_go();
    } else if *screen == Screen::Board && !view.hand.selected.is_empty() {
        view.hand.selected.clear();
    } else if panel.is_some_and(|panel| *panel != Panel::Closed) {
        commands.set_state(Panel::Closed);
    } else if game.session.training().is_some() {
        commands.trigger(StopTraining);
    } else {
        commands.set_state(screen.back());
    }
}
