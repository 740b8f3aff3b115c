//! The file that holds the settings. A change touches only its own fields, so whatever another
//! copy or a later version has put there stays.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Settings;
use super::files::Files;
use super::storage::Survives;
use crate::table::{Choices, Seat};

const VERSION: u32 = 1;

/// The first of these that is readable or absent is the one in use. The others stay as they are.
const NAMES: [&str; 3] = ["settings.json", "settings-2.json", "settings-3.json"];

const CHOICES: &str = "choices";

type Fields = Map<String, Value>;

#[derive(Default)]
pub(super) struct Preferences {
    /// Changes that the disk has refused. They hold for this run.
    unsaved: Fields,
}

impl Preferences {
    pub(super) fn read(&self, files: &Files) -> Settings {
        understood(&self.fields(files).1)
    }

    pub(super) fn change(&mut self, files: &Files, change: impl FnOnce(&mut Settings)) -> Settings {
        let _claim = files.wait_for_claim(NAMES[0]);
        let (name, mut fields) = self.fields(files);
        let mut settings = understood(&fields);
        let before = fields_of(&settings);
        change(&mut settings);

        for (key, mut value) in fields_of(&settings) {
            if before.get(&key) == Some(&value) {
                continue;
            }
            if let (CHOICES, Value::Array(choices)) = (key.as_str(), &mut value) {
                let stored = stored_choices(&fields);
                choices.extend(stored.filter(|choices| !is_playable(choices)).cloned());
            }
            self.unsaved.insert(key, value);
        }
        if !self.unsaved.is_empty() {
            fields.extend(self.unsaved.clone());
            fields.insert("version".into(), VERSION.into());
            let text = format!("{:#}\n", Value::Object(fields));
            if name.is_some_and(|name| files.write(name, text.as_bytes(), Survives::Kill)) {
                self.unsaved.clear();
            }
        }
        settings
    }

    /// The file in use, if any can be, and its fields.
    fn fields(&self, files: &Files) -> (Option<&'static str>, Fields) {
        let (name, fields) = files.first_usable::<Fields>(&NAMES, VERSION);
        let mut fields = fields.unwrap_or_default();
        fields.extend(self.unsaved.clone());
        (name, fields)
    }
}

/// The settings from those fields, and those choices, that this version can read.
fn understood(fields: &Fields) -> Settings {
    let mut usable = fields.clone();
    let playable = stored_choices(fields).filter(|choices| is_playable(choices));
    usable.insert(CHOICES.into(), playable.cloned().collect());
    usable.retain(|key, value| {
        Settings::deserialize(Fields::from_iter([(key.clone(), value.clone())])).is_ok()
    });
    let mut settings = Settings::deserialize(usable).unwrap_or_default();
    settings.volume = settings.volume.min(100);
    let [least, .., most] = super::TEXT_SIZES;
    settings.text_size = settings.text_size.clamp(least, most);
    settings
}

fn fields_of(settings: &Settings) -> Fields {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("settings are a struct of plain data"),
    }
}

fn stored_choices(fields: &Fields) -> impl Iterator<Item = &Value> {
    let list = fields.get(CHOICES).and_then(Value::as_array);
    list.into_iter().flatten()
}

fn is_playable(choices: &Value) -> bool {
    Choices::deserialize(choices).is_ok_and(|choices| !choices.seats.contains(&Seat::Remote))
}
