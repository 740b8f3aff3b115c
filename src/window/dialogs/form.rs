//! A dialog in which a line or two are typed.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{AutoFocus, FocusedInput};
use bevy::text::{EditableText, TextEdit};

use super::spawn_sheet;
use crate::rules::Refusal;
use crate::window::prelude::*;

/// Enter or the main button was pressed. It rises to the form's body, which observes it.
#[derive(EntityEvent)]
#[entity_event(propagate, auto_propagate)]
pub(crate) struct Submit(Entity);

/// A field, and its place in the form.
#[derive(Component)]
struct Field(usize);

/// What to type, or why what was typed is refused.
#[derive(Component)]
struct Advice;

/// Spawns a sheet with a title, a field, advice and a main button, and gives its body.
pub(crate) fn spawn_form<'a>(
    commands: &'a mut Commands,
    dialog: Dialog,
    words: [Message; 3],
    field: (Message, &str),
) -> EntityCommands<'a> {
    let nothing = Node {
        display: Display::None,
        ..default()
    };
    spawn_form_with(commands, dialog, words, &[field], nothing)
}

/// The same with a field for each label and value, and something more below those.
pub(super) fn spawn_form_with<'a>(
    commands: &'a mut Commands,
    dialog: Dialog,
    [title, advice, verb]: [Message; 3],
    fields: &[(Message, &str)],
    more: impl Bundle,
) -> EntityCommands<'a> {
    let mut body = spawn_sheet(commands, dialog, title);
    body.with_children(|body| {
        for (place, (label, value)) in fields.iter().enumerate() {
            if fields.len() > 1 {
                body.spawn((aside(label.clone()), decoration()));
            }
            body.spawn((
                Field(place),
                text_field(label.clone(), value),
                observe(take_key),
            ))
            .insert_if(AutoFocus, || place == 0);
        }
        body.spawn(more);
        body.spawn((Advice, aside(advice)));
        body.spawn(row(8.0)).with_children(|buttons| {
            if fields.len() == 1 {
                buttons.spawn((button(message!("ui-paste")), observe(paste)));
            }
            buttons.spawn(spring());
            let submit = |press: On<Activate>, mut commands: Commands| {
                commands.trigger(Submit(press.entity))
            };
            buttons.spawn((primary_button(verb), observe(submit)));
        });
    });
    body
}

/// Bevy's field keeps Escape to itself, and has no use for Enter.
fn take_key(
    key: On<FocusedInput<KeyboardInput>>,
    mut commands: Commands,
    fields: Query<&EditableText>,
) {
    let is_composing = fields
        .get(key.focused_entity)
        .is_ok_and(EditableText::is_composing);
    match key.input.logical_key {
        _ if is_composing || !key.input.state.is_pressed() => {}
        Key::Enter => commands.trigger(Submit(key.focused_entity)),
        Key::Escape => commands.set_state(Dialog::Closed),
        _ => {}
    }
}

fn paste(_: On<Activate>, mut field: Single<&mut EditableText, With<Field>>) {
    field.queue_edit(TextEdit::SelectAll);
    field.queue_edit(TextEdit::Paste);
}

/// The form that is open.
#[derive(SystemParam)]
pub(crate) struct Form<'w, 's> {
    fields: Query<'w, 's, (&'static Field, &'static EditableText)>,
    advice: Single<'w, 's, (&'static mut Text, &'static mut Paint), With<Advice>>,
    dialog: ResMut<'w, NextState<Dialog>>,
}

impl Form<'_, '_> {
    /// What a field holds, unless it is blank.
    pub(crate) fn text(&self, place: usize) -> Option<String> {
        let (_, text) = self.fields.iter().find(|(field, _)| field.0 == place)?;
        Some(text.value().to_string().trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Closes the form if what was typed has passed its check, or else says why not.
    pub(crate) fn accept<T>(&mut self, checked: Result<T, Refusal>) -> Option<T> {
        match &checked {
            Ok(_) => self.dialog.set(Dialog::Closed),
            Err(cause) => {
                (*self.advice.0, *self.advice.1) = (Text::new(cause.sentence()), Paint::BAD)
            }
        }
        checked.ok()
    }
}
