//! The settings, and the boxes in which a name or an address is typed.

use super::widget::{Widget, column, row, spring};
use super::{View, shortened};
use crate::store::ThemeChoice;
use crate::window::action::Action;
use crate::window::entry::Field;
use crate::window::state::Dialog;

impl View<'_> {
    pub(super) fn settings(&self) -> Widget {
        let settings = &self.preferences;
        let group = |title: &str, buttons: Vec<Widget>| {
            column(4.0, [self.aside(title), row(6.0, buttons).wrapping()])
        };
        let option = |action, label: &str, is_on| self.lit(self.button(action, label), is_on);
        let themes = [
            (ThemeChoice::System, "System"),
            (ThemeChoice::Light, "Light"),
            (ThemeChoice::Dark, "Dark"),
            (ThemeChoice::HighContrast, "High contrast"),
        ];
        let themes = themes
            .map(|(theme, label)| option(Action::SetTheme(theme), label, settings.theme == theme));
        let volumes = [20, 40, 60, 80, 100].map(|volume: u8| {
            option(
                Action::SetVolume(volume),
                &volume.to_string(),
                !settings.muted && volume.abs_diff(settings.volume) < 10,
            )
        });
        let field = |field, label: &str, value: &Option<String>, unset: &str| {
            let value = shortened(value.as_deref().unwrap_or(unset), 24);
            self.button(
                Action::Open(Dialog::Entry(field)),
                format!("{label}: {value}"),
            )
        };
        let mut parts = vec![
            group("Theme", themes.into()),
            group(
                "Volume",
                [option(Action::ToggleMute, "Off", settings.muted)]
                    .into_iter()
                    .chain(volumes)
                    .collect(),
            ),
            group(
                "Motion",
                vec![option(
                    Action::ToggleMotion,
                    "Reduce motion",
                    settings.reduced_motion,
                )],
            ),
        ];
        parts.extend(self.rooms.is_offered.then(|| {
            let name = field(Field::Name, "Your name", &settings.name, "none");
            group(
                "Playing a friend",
                vec![
                    name,
                    field(Field::Server, "Server", &settings.server, "this computer"),
                ],
            )
        }));
        self.sheet("Settings", parts)
    }

    pub(super) fn entry_box(&self, field: Field) -> Widget {
        let (title, advice, verb) = match field {
            Field::Name => ("Your name", "Friends see it when you play them.", "Save"),
            Field::Server => (
                "Server",
                "The address of a shared server, for play across the Internet. \
                 Leave it empty to host on this computer.",
                "Save",
            ),
            Field::Link => (
                "Join a friend",
                "Paste or type the link that your friend sent.",
                "Join",
            ),
        };
        let typed = row(0.0, [self.prose(format!("{}|", self.entry.text))])
            .padded(10.0, 9.0)
            .rounded(8.0);
        let advice = match &self.entry.refusal {
            Some(refusal) => self.aside(refusal).inked(self.palette.bad),
            None => self.aside(advice),
        };
        let buttons = [
            self.button(Action::Paste, "Paste"),
            spring(),
            self.primary(self.button(Action::Submit, verb)),
        ];
        self.sheet(
            title,
            [
                typed.outlined(2.0, self.palette.accent),
                advice,
                row(8.0, buttons),
            ],
        )
    }
}
