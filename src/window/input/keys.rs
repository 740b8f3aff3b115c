//! The keyboard.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Device, Input, Keystroke, Latest, Pointer};
use crate::rules::scene::Board;
use crate::rules::{Gesture, Scene, Spot};
use crate::table::Table;
use crate::window::action::Action;
use crate::window::entry::Entry;
use crate::window::layout::Layout;
use crate::window::room::Wish;
use crate::window::sitting::Sitting;
use crate::window::state::{Dialog, OpenDialog, Panel, Screen};
use crate::window::study::Study;
use crate::window::ui::Controls;

impl Latest {
    pub(super) fn keystroke(&self) -> Option<&Keystroke> {
        match &self.0 {
            Some(Input::Key(stroke)) => Some(stroke),
            _ => None,
        }
    }
}

impl Keystroke {
    /// A letter of another script stands for the Latin one that has its place on a US keyboard.
    fn letter(&self) -> Option<char> {
        let Key::Character(text) = &self.key else {
            return None;
        };
        let letter = match text.chars().next()? {
            typed if typed.is_ascii() => typed,
            _ => format!("{:?}", self.place)
                .strip_prefix("Key")?
                .parse()
                .ok()?,
        };
        Some(letter.to_ascii_lowercase())
    }

    /// The way that an arrow key points, with `y` downwards.
    fn arrow(&self) -> Option<IVec2> {
        match self.key {
            Key::ArrowLeft => Some(IVec2::NEG_X),
            Key::ArrowRight => Some(IVec2::X),
            Key::ArrowUp => Some(IVec2::NEG_Y),
            Key::ArrowDown => Some(IVec2::Y),
            _ => None,
        }
    }
}

pub(super) fn key_to_entry(
    mut latest: ResMut<Latest>,
    mut entry: ResMut<Entry>,
    controls: Controls,
    mut actions: MessageWriter<Action>,
) {
    let Some(stroke) = latest
        .keystroke()
        .filter(|stroke| entry.is_open() && !stroke.command)
    else {
        return;
    };
    match &stroke.key {
        Key::Enter | Key::Space if controls.focused().is_some() => return,
        Key::Enter => _ = actions.write(Action::Submit),
        Key::Space => entry.type_in(" "),
        Key::Character(text) => entry.type_in(text),
        Key::Backspace => _ = entry.text.pop(),
        _ => return,
    }
    latest.0 = None;
}

/// Tab goes round the buttons and the board. Away from the board, the arrows do too.
pub(super) fn key_to_button(
    mut latest: ResMut<Latest>,
    mut controls: Controls,
    mut pointer: ResMut<Pointer>,
    (screen, dialog): (Res<State<Screen>>, Res<OpenDialog>),
    mut actions: MessageWriter<Action>,
) {
    let Some(stroke) = latest.keystroke() else {
        return;
    };
    let has_board = *screen == Screen::Board && dialog.is_none();
    match (&stroke.key, stroke.arrow(), controls.focused()) {
        (Key::Tab, ..) => controls.cycle_focus(stroke.shift, has_board),
        (_, Some(way), _) if !has_board => controls.steer_focus(way.as_vec2()),
        (Key::Enter | Key::Space, _, Some(entity)) => {
            actions.write_batch(controls.action_of(entity));
        }
        (Key::Enter | Key::Space, ..) if !has_board => controls.steer_focus(Vec2::ZERO),
        (_, Some(_), _) => return controls.drop_focus(),
        _ => return,
    }
    pointer.device = Device::Keys;
    latest.0 = None;
}

pub(super) fn key_to_shortcut(
    mut latest: ResMut<Latest>,
    (screen, sitting): (Res<State<Screen>>, Res<Sitting>),
    (panel, study): (Res<Panel>, Res<Study>),
    mut actions: MessageWriter<Action>,
) {
    // In a review the arrows go through the game, until there is a move to find.
    let arrows_step = *panel == Panel::Review && study.retry.is_none();
    let action = latest.keystroke().and_then(|stroke| {
        anywhere(stroke).or_else(|| {
            at_the_board(stroke, sitting.table(), arrows_step).filter(|_| *screen == Screen::Board)
        })
    });
    if let Some(action) = action {
        actions.write(action);
        latest.0 = None;
    }
}

fn anywhere(stroke: &Keystroke) -> Option<Action> {
    Some(match (&stroke.key, stroke.command, stroke.letter()) {
        (Key::Escape, ..) => Action::Back,
        (Key::F1, ..) | (_, false, Some('?')) => Action::Open(Dialog::Help),
        (_, false, Some('m')) => Action::ToggleMute,
        (_, true, Some('v')) => Action::Paste,
        (_, true, Some('q' | 'w')) => Action::Quit,
        _ => return None,
    })
}

fn at_the_board(stroke: &Keystroke, table: &Table, arrows_step: bool) -> Option<Action> {
    let end = table.line().steps().len();
    let step = |by| Action::Seek(table.cursor().saturating_add_signed(by).min(end));
    Some(match (&stroke.key, stroke.command, stroke.letter()) {
        (Key::PageUp, ..) => step(-1),
        (Key::PageDown, ..) => step(1),
        (Key::ArrowLeft, ..) if arrows_step => step(-1),
        (Key::ArrowRight, ..) if arrows_step => step(1),
        (Key::Home, ..) => Action::Seek(0),
        (Key::End, ..) => Action::Seek(end),
        (_, true, Some('z')) if stroke.shift => Action::Redo,
        (_, true, Some('z')) | (_, false, Some('u')) => Action::Undo,
        (_, _, Some('y')) => Action::Redo,
        (_, true, Some('c')) if stroke.shift => Action::CopyPosition,
        (_, true, Some('c')) => Action::CopyGame,
        (_, true, Some('s')) => Action::Export,
        (_, _, Some('n')) => Action::NewGame,
        (_, false, Some('h')) => Action::Hint,
        (_, false, Some('a')) => Action::ToggleAnalysis,
        (_, false, Some('l')) => Action::Toggle(Panel::Moves),
        (_, false, Some('r')) => Action::Toggle(Panel::Review),
        (_, false, Some('i')) => Action::Friend(Wish::Invite),
        (_, false, Some('o')) => Action::Open(Dialog::Opponent),
        (_, false, Some('s')) => Action::Open(Dialog::Variant),
        (_, false, Some('t')) if table.kind().is_puzzle() => Action::Open(Dialog::Paused),
        _ => return None,
    })
}

pub(super) fn key_to_cell(
    latest: Res<Latest>,
    mut pointer: ResMut<Pointer>,
    (mut sitting, layout): (ResMut<Sitting>, Res<Layout>),
    mut actions: MessageWriter<Action>,
) {
    let Some(stroke) = latest.keystroke().filter(|stroke| !stroke.command) else {
        return;
    };
    let scene = sitting.scene();
    let cursor = sitting.hand().cursor.filter(|&spot| scene.contains(spot));
    let shown = cursor.filter(|_| pointer.shows_cursor() || scene.board == Board::Boxed);
    let can_confirm = scene
        .tools
        .iter()
        .any(|tool| tool.gesture == Gesture::Confirm);
    let gesture = match (&stroke.key, shown) {
        (Key::Enter, _) if can_confirm => Some(Gesture::Confirm),
        (Key::Enter | Key::Space, Some(spot)) => Some(Gesture::Press(spot)),
        (Key::Backspace | Key::Delete, _) => Some(Gesture::Erase),
        _ => stroke.letter().map(Gesture::Key),
    };
    if let Some(gesture) = gesture {
        actions.write(Action::Board(gesture));
    } else if stroke.arrow().is_some() || matches!(stroke.key, Key::Enter | Key::Space) {
        let way = stroke.arrow().unwrap_or_default() * if layout.grid.turned { -1 } else { 1 };
        let from = cursor.unwrap_or(Spot::new(scene.rows / 2, scene.columns / 2));
        let to = moved(from, way, scene);
        pointer.device = Device::Keys;
        sitting.change_hand(|hand| hand.cursor = Some(to));
    }
}

fn moved(from: Spot, way: IVec2, scene: &Scene) -> Spot {
    let step = |at: u8, by: i32, count: u8| at.saturating_add_signed(by as i8).min(count - 1);
    Spot::new(
        step(from.row, way.y, scene.rows),
        step(from.column, way.x, scene.columns),
    )
}
