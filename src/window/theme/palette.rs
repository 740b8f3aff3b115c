//! The colours of each theme.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowTheme, WindowThemeChanged};

use crate::store::ThemeChoice;
use crate::window::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LIGHT)
        .add_systems(Update, choose_palette);
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Palette {
    /// Behind everything.
    pub(crate) paper: Color,
    /// Cards and open cells.
    pub(crate) card: Color,
    /// Buttons.
    pub(crate) button: Color,
    /// Covered tiles and faint lines.
    pub(crate) tile: Color,
    pub(crate) line: Color,
    pub(crate) text: Color,
    pub(crate) quiet_text: Color,
    /// Focus, selection and hints. `paper` is the colour of text on it, and on the next three.
    pub(crate) accent: Color,
    pub(crate) good: Color,
    pub(crate) doubtful: Color,
    pub(crate) bad: Color,
    /// Behind the last move.
    pub(crate) glow: Color,
    /// Red, blue, yellow, green, purple, orange, teal and pink, for marks and digits on a card.
    pub(super) inks: [Color; 8],
    /// The outline of cards and buttons, where their fill alone would not do.
    pub(crate) edge: Color,
}

impl Palette {
    pub(crate) fn is_dark(&self) -> bool {
        self.paper.luminance() < 0.1
    }
}

pub(super) const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

#[rustfmt::skip]
pub(crate) const LIGHT: Palette = Palette {
    paper: rgb(0xf4efe6), card: rgb(0xfffdf8), button: rgb(0xe8e0d1), tile: rgb(0xcfc3ad),
    line: rgb(0x4d463d), text: rgb(0x2b2722), quiet_text: rgb(0x575046),
    accent: rgb(0x2660b8), good: rgb(0x1f7040), doubtful: rgb(0x8a5a00), bad: rgb(0xb8302a),
    glow: rgb(0xf3e2b3), edge: Color::NONE,
    inks: [rgb(0xd03a33), rgb(0x2a68c8), rgb(0x8a6d00), rgb(0x24793f), rgb(0x7b45b5), rgb(0xb05200), rgb(0x0b7780), rgb(0xbd3380)],
};

#[rustfmt::skip]
pub(crate) const DARK: Palette = Palette {
    paper: rgb(0x1e2126), card: rgb(0x2a2e35), button: rgb(0x363b44), tile: rgb(0x545c69),
    line: rgb(0xa9afb9), text: rgb(0xefece6), quiet_text: rgb(0xb0b4bc),
    accent: rgb(0x82b4ff), good: rgb(0x6fd196), doubtful: rgb(0xf0c05a), bad: rgb(0xff8a80),
    glow: rgb(0x433d2b), edge: Color::NONE,
    inks: [rgb(0xff665c), rgb(0x6ea8ff), rgb(0xf2cc55), rgb(0x6fd196), rgb(0xc39bf5), rgb(0xffa657), rgb(0x56d0d8), rgb(0xff8fc7)],
};

#[rustfmt::skip]
const HIGH_CONTRAST: Palette = Palette {
    paper: rgb(0x000000), card: rgb(0x000000), button: rgb(0x141414), tile: rgb(0x707070),
    line: rgb(0xffffff), text: rgb(0xffffff), quiet_text: rgb(0xffffff),
    accent: rgb(0xffe600), good: rgb(0x5cff8f), doubtful: rgb(0xffc400), bad: rgb(0xff9090),
    glow: rgb(0x3d3d00), edge: rgb(0xffffff),
    inks: [rgb(0xff8080), rgb(0x7cc4ff), rgb(0xffe600), rgb(0x5cff8f), rgb(0xdcb0ff), rgb(0xffb060), rgb(0x4dffff), rgb(0xffa0d8)],
};

/// The colours of boards and discs, which are things on the table and the same in every theme.
pub(crate) mod set {
    use super::{Color, rgb};

    pub(crate) const RACK: Color = rgb(0x2456a8);
    pub(crate) const FELT: Color = rgb(0x2b7f52);
    pub(crate) const FELT_LINE: Color = rgb(0x1b5a39);
    pub(crate) const WOOD: Color = rgb(0x4a3222);
    pub(crate) const DARK_SQUARE: Color = rgb(0x8a5f3c);
    pub(crate) const LIGHT_SQUARE: Color = rgb(0xecd9b6);
    pub(crate) const PALE_WOOD: Color = rgb(0xe0b973);
    /// Letters on any of the above but the last two.
    pub(crate) const LETTERING: Color = rgb(0xfff6e4);
    pub(crate) const GOLD: Color = rgb(0xffcf4d);
    pub(crate) const BLACK: Color = rgb(0x1d1d21);
    pub(crate) const WHITE: Color = rgb(0xf7f3ea);
}

/// A mix as the eye expects it. Blending by alpha happens in linear light, which looks paler.
pub(crate) fn blend(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

fn choose_palette(
    preferences: Res<Preferences>,
    windows: Query<&Window, Added<PrimaryWindow>>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut system_theme: Local<Option<WindowTheme>>,
    (mut palette, mut clear): (ResMut<Palette>, ResMut<ClearColor>),
) {
    let at_start = windows.iter().filter_map(|window| window.window_theme);
    let changes = changes.read().map(|change| change.theme);
    *system_theme = at_start.chain(changes).last().or(*system_theme);
    palette.set_if_neq(match preferences.theme {
        ThemeChoice::System if *system_theme == Some(WindowTheme::Dark) => DARK,
        ThemeChoice::System | ThemeChoice::Light => LIGHT,
        ThemeChoice::Dark => DARK,
        ThemeChoice::HighContrast => HIGH_CONTRAST,
    });
    if palette.is_changed() {
        clear.0 = palette.paper;
    }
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
