//! What nearly every plugin uses: Bevy, the game and the theme.

pub(super) use bevy::prelude::*;
pub(super) use bevy::ui_widgets::{Activate, observe};

pub(super) use super::game::{
    Act, Ask, Dialog, Friend, Game, KeyPress, Moved, Notice, Opened, Panel, Refused, Screen,
    Transfer, Turn, View, ask, enter, trigger,
};
pub(super) use super::preferences::Preferences;
pub(super) use super::theme::widget::*;
pub(super) use super::theme::{
    Art, BAR, ButtonStyle, Figure, LastClick, Paint, Tone, Viewport, WIDEST, Weight, blend, piece,
};
pub(super) use super::wake::Alarm;
pub(super) use crate::rules::{Message, Side, Spot, message};
pub(super) use crate::session::{Request, Session};
