//! Colours.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowTheme, WindowThemeChanged};

use super::Phase;
use super::preferences::Preferences;
use crate::rules::scene::Ink;
use crate::store::ThemeChoice;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LIGHT)
        .init_resource::<SystemIsDark>()
        .add_systems(
            Update,
            (follow_window_theme, choose_palette)
                .chain()
                .in_set(Phase::State),
        );
}

/// Whether the desktop prefers dark windows.
#[derive(Resource, Default, PartialEq)]
pub(super) struct SystemIsDark(pub(super) bool);

#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Palette {
    /// Behind everything.
    pub(super) paper: Color,
    /// Cards and open cells.
    pub(super) card: Color,
    /// Buttons.
    pub(super) button: Color,
    /// Covered tiles and faint lines.
    pub(super) tile: Color,
    pub(super) line: Color,
    pub(super) text: Color,
    pub(super) quiet_text: Color,
    /// Focus, selection and hints. `paper` is the colour of text on it, and on the next three.
    pub(super) accent: Color,
    pub(super) good: Color,
    pub(super) doubtful: Color,
    pub(super) bad: Color,
    /// Behind the last move.
    pub(super) glow: Color,
    /// Red, blue, yellow, green, purple, orange, teal and pink, for marks and digits on a card.
    inks: [Color; 8],
    /// The outline of cards and buttons, where their fill alone would not do.
    pub(super) edge: Color,
}

pub(super) const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

#[rustfmt::skip]
pub(super) const LIGHT: Palette = Palette {
    paper: rgb(0xf4efe6), card: rgb(0xfffdf8), button: rgb(0xe8e0d1), tile: rgb(0xcfc3ad),
    line: rgb(0x4d463d), text: rgb(0x2b2722), quiet_text: rgb(0x665e53),
    accent: rgb(0x2660b8), good: rgb(0x1f7040), doubtful: rgb(0x8a5a00), bad: rgb(0xb8302a),
    glow: rgb(0xf3e2b3), edge: Color::NONE,
    inks: [rgb(0xd03a33), rgb(0x2a68c8), rgb(0x8a6d00), rgb(0x24793f), rgb(0x7b45b5), rgb(0xb05200), rgb(0x0b7780), rgb(0xbd3380)],
};

#[rustfmt::skip]
pub(super) const DARK: Palette = Palette {
    paper: rgb(0x1e2126), card: rgb(0x2a2e35), button: rgb(0x363b44), tile: rgb(0x545c69),
    line: rgb(0xa9afb9), text: rgb(0xefece6), quiet_text: rgb(0xb0b4bc),
    accent: rgb(0x82b4ff), good: rgb(0x6fd196), doubtful: rgb(0xf0c05a), bad: rgb(0xff8a80),
    glow: rgb(0x433d2b), edge: Color::NONE,
    inks: [rgb(0xff665c), rgb(0x6ea8ff), rgb(0xf2cc55), rgb(0x6fd196), rgb(0xc39bf5), rgb(0xffa657), rgb(0x56d0d8), rgb(0xff8fc7)],
};

#[rustfmt::skip]
pub(super) const HIGH_CONTRAST: Palette = Palette {
    paper: rgb(0x000000), card: rgb(0x000000), button: rgb(0x141414), tile: rgb(0x707070),
    line: rgb(0xffffff), text: rgb(0xffffff), quiet_text: rgb(0xffffff),
    accent: rgb(0xffe600), good: rgb(0x5cff8f), doubtful: rgb(0xffc400), bad: rgb(0xff9090),
    glow: rgb(0x3d3d00), edge: rgb(0xffffff),
    inks: [rgb(0xff8080), rgb(0x7cc4ff), rgb(0xffe600), rgb(0x5cff8f), rgb(0xdcb0ff), rgb(0xffb060), rgb(0x4dffff), rgb(0xffa0d8)],
};

/// The colours of boards and discs, which are things on the table and the same in every theme.
pub(super) mod set {
    use super::{Color, rgb};

    pub(in crate::window) const RACK: Color = rgb(0x2456a8);
    pub(in crate::window) const FELT: Color = rgb(0x2b7f52);
    pub(in crate::window) const FELT_LINE: Color = rgb(0x1b5a39);
    pub(in crate::window) const WOOD: Color = rgb(0x4a3222);
    pub(in crate::window) const DARK_SQUARE: Color = rgb(0x8a5f3c);
    pub(in crate::window) const LIGHT_SQUARE: Color = rgb(0xecd9b6);
    /// Letters on any of the above but the light square.
    pub(in crate::window) const LETTERING: Color = rgb(0xfff6e4);
    pub(in crate::window) const GOLD: Color = rgb(0xffcf4d);
    pub(in crate::window) const BLACK: Color = rgb(0x1d1d21);
    pub(in crate::window) const WHITE: Color = rgb(0xf7f3ea);
}

impl Palette {
    /// The colour of a mark or a digit.
    pub(super) fn ink(&self, ink: Ink) -> Color {
        let [red, blue, yellow, green, purple, orange, teal, pink] = self.inks;
        match ink {
            Ink::Plain | Ink::Black => self.text,
            Ink::White => self.quiet_text,
            Ink::Red => red,
            Ink::Blue => blue,
            Ink::Yellow => yellow,
            Ink::Green => green,
            Ink::Purple => purple,
            Ink::Orange => orange,
            Ink::Teal => teal,
            Ink::Pink => pink,
        }
    }
}

/// The colour of a disc.
pub(super) fn paint(ink: Ink) -> Color {
    match ink {
        Ink::Black => set::BLACK,
        Ink::Plain | Ink::White => set::WHITE,
        Ink::Red => rgb(0xdc3b32),
        Ink::Blue => rgb(0x2f6fd0),
        Ink::Yellow => rgb(0xf7c62f),
        Ink::Green => rgb(0x2e9150),
        Ink::Purple => rgb(0x8a4fc9),
        Ink::Orange => rgb(0xf58b2b),
        Ink::Teal => rgb(0x2cc0c9),
        Ink::Pink => rgb(0xf590c0),
    }
}

/// A mix as the eye expects it. Blending by alpha happens in linear light, which looks paler.
pub(super) fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

fn follow_window_theme(
    windows: Query<&Window, Added<PrimaryWindow>>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut dark: ResMut<SystemIsDark>,
) {
    let at_start = windows.iter().filter_map(|window| window.window_theme);
    if let Some(theme) = at_start
        .chain(changes.read().map(|change| change.theme))
        .last()
    {
        dark.0 = theme == WindowTheme::Dark;
    }
}

fn choose_palette(
    preferences: Res<Preferences>,
    dark: Res<SystemIsDark>,
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    palette.set_if_neq(match preferences.theme {
        ThemeChoice::System if dark.0 => DARK,
        ThemeChoice::System | ThemeChoice::Light => LIGHT,
        ThemeChoice::Dark => DARK,
        ThemeChoice::HighContrast => HIGH_CONTRAST,
    });
    clear.0 = palette.paper;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(one: Color, other: Color) -> f32 {
        let (one, other) = (one.luminance() + 0.05, other.luminance() + 0.05);
        (one / other).max(other / one)
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for palette in [LIGHT, DARK, HIGH_CONTRAST] {
            let Palette {
                paper,
                card,
                button,
                text,
                quiet_text,
                accent,
                good,
                doubtful,
                bad,
                ..
            } = palette;
            let mut pairs: Vec<_> = palette.inks.iter().map(|&ink| (ink, card)).collect();
            for colour in [text, quiet_text, accent, good, doubtful, bad] {
                pairs.extend([(colour, paper), (colour, card), (colour, button)]);
            }
            pairs.extend(
                [set::RACK, set::WOOD, set::DARK_SQUARE].map(|ground| (set::LETTERING, ground)),
            );
            for (colour, ground) in pairs {
                assert!(contrast(colour, ground) >= 4.5, "{colour:?} on {ground:?}");
            }
        }
    }
}
