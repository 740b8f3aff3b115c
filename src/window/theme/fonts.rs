//! The fonts: Nunito, and behind it those for the letters that it lacks.

use bevy::prelude::*;
use bevy::text::{FontCx, FontWeight};
use fontique::{Blob, FamilyId, FontInfoOverride, Script};

use super::art::handle;
use crate::text::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, add_fonts);
}

macro_rules! file {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/fonts/", $name))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// In the order of [`Weight`]. Bevy blends in linear light, which thins dark letters, so Nunito's
/// medium is what looks regular.
const NUNITO: [&[u8]; 2] = [file!("Nunito-Medium.ttf"), file!("Nunito-Bold.ttf")];

/// Just the letters of the languages' own names.
const NAMES: &[u8] = file!("names.otf");

/// The scripts of Chinese and Japanese. Punctuation falls back on the first.
const SCRIPTS: [&[u8; 4]; 3] = [b"Hani", b"Hira", b"Kana"];

pub(crate) fn font(weight: Weight, size: impl Into<FontSize>) -> TextFont {
    TextFont {
        font: handle(weight as usize).into(),
        font_size: size.into(),
        // This picks the face of a font that stands in.
        weight: match weight {
            Weight::Regular => FontWeight::NORMAL,
            Weight::Bold => FontWeight::BOLD,
        },
        ..default()
    }
}

/// The faces that hold the letters of one language, if Nunito does not.
#[derive(Clone, Default)]
pub(crate) struct Letters(Vec<Blob<u8>>);

/// A page fetches them, and only for a language that is chosen.
#[cfg(target_family = "wasm")]
static FETCHED: crate::text::ByLanguage<Letters> = crate::text::ByLanguage::new();

#[cfg(target_family = "wasm")]
impl Letters {
    pub(crate) fn of(language: Language) -> Self {
        FETCHED.get(language).cloned().unwrap_or_default()
    }

    pub(crate) fn keep(language: Language, faces: [Vec<u8>; 2]) {
        let faces = faces.into_iter().filter(|it| !it.is_empty());
        FETCHED.get_or_make(language, || Self(faces.map(Blob::from).collect()));
    }
}

impl Letters {
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn of(language: Language) -> Self {
        let faces: &[&'static [u8]] = match language.tag() {
            "ja" => &[file!("Noto-ja-Regular.otf"), file!("Noto-ja-Bold.otf")],
            "zh-CN" => &[
                file!("Noto-zh-CN-Regular.otf"),
                file!("Noto-zh-CN-Bold.otf"),
            ],
            _ => &[],
        };
        Self::embedded(faces)
    }

    fn embedded(faces: &[&'static [u8]]) -> Self {
        let blob = |&face| Blob::new(std::sync::Arc::new(face));
        Self(faces.iter().map(blob).collect())
    }

    pub(crate) fn of_the_names() -> Self {
        Self::embedded(&[NAMES])
    }

    /// Lets these stand in for Nunito, where no other font does.
    pub(crate) fn add(self, family: &str, fonts: &mut FontCx) {
        self.arrange(family, fonts, |ours, others| others.push(ours));
    }

    /// Lets these stand in for Nunito, before any other font, since Chinese and Japanese draw some
    /// letters differently.
    pub(crate) fn prefer(self, family: &str, fonts: &mut FontCx) {
        self.arrange(family, fonts, |ours, others| others.insert(0, ours));
    }

    fn arrange(self, family: &str, fonts: &mut FontCx, place: fn(FamilyId, &mut Vec<FamilyId>)) {
        let collection = &mut fonts.collection;
        if collection.family_id(family).is_none() {
            for face in self.0 {
                let named = FontInfoOverride {
                    family_name: Some(family),
                    ..default()
                };
                collection.register_fonts(face, Some(named));
            }
        }
        let Some(ours) = collection.family_id(family) else {
            return;
        };
        for script in SCRIPTS.map(|&it| Script::from_bytes(it)) {
            let others = collection.fallback_families(script);
            let mut families = others.filter(|&it| it != ours).collect();
            place(ours, &mut families);
            collection.set_fallbacks(script, families.into_iter());
        }
    }
}

fn add_fonts(mut fonts: ResMut<Assets<Font>>) -> Result {
    for (index, ttf) in NUNITO.iter().enumerate() {
        fonts.insert(&handle(index), Font::from_bytes(ttf.to_vec()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ttf_parser::Face;

    use super::*;
    use crate::text;

    fn lacking(letters: impl Iterator<Item = char>, faces: &[&[u8]]) -> String {
        let faces = Vec::from_iter(faces.iter().map(|it| Face::parse(it, 0).unwrap()));
        let is_lacking = |&letter: &char| faces.iter().all(|it| it.glyph_index(letter).is_none());
        let lacking = letters.filter(|it| !it.is_control()).filter(is_lacking);
        BTreeSet::from_iter(lacking).into_iter().collect()
    }

    #[test]
    fn every_letter_of_every_language_is_in_both_weights_of_our_own_fonts() {
        for language in Language::all() {
            let own = Letters::of(language).0;
            for (weight, nunito) in NUNITO.into_iter().enumerate() {
                let faces = [nunito, own.get(weight).map_or(nunito, Blob::data)];
                let lacking = lacking(text::letters(language).chars(), &faces);
                assert_eq!(lacking, "", "in {}", language.tag());
            }
        }
    }

    #[test]
    fn the_name_of_every_language_can_be_drawn_before_it_is_chosen() {
        let names = Language::all().flat_map(|it| it.name().chars());
        assert_eq!(lacking(names, &[NUNITO[1], NAMES]), "");
    }
}
