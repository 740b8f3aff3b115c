//! The embedded images and font.

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>();
}

macro_rules! art {
    ($($name:ident $file:literal),* $(,)?) => {
        /// A white shape, to be tinted.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Art { $($name),* }

        const FILES: &[&[u8]] = &[$(include_bytes!(concat!("../../assets/images/", $file, ".png"))),*];
    };
}

art! {
    Cross "cross", Nought "nought", Disc "disc", Circle "circle", Round "round", Hole "hole",
    BoldCircle "bold-circle", FineFrame "fine-frame", Frame "frame", BoldFrame "bold-frame",
    Shadow "shadow", Gloss "gloss", Flag "flag", Mine "mine",

    Ring "ring", Diamond "diamond", Triangle "triangle", Square "square", Star "star",
    Plus "plus", Heart "heart", Moon "moon", Crown "crown",

    Games "games", Sound "sound", Muted "muted", More "more", Undo "undo", Redo "redo",
    Hint "hint", Analysis "analysis", Again "again", Close "close", Down "down",
    Back "back", On "on", First "first", Last "last", Pause "pause",
}

#[derive(Resource)]
pub(super) struct Gallery {
    images: Vec<Handle<Image>>,
    font: Handle<Font>,
}

impl Gallery {
    pub(super) fn image(&self, art: Art) -> Handle<Image> {
        self.images[art as usize].clone()
    }

    /// Sizes are rounded, because each distinct one costs a glyph atlas.
    pub(super) fn font(&self, size: f32) -> TextFont {
        let step = if size > 32.0 { 4.0 } else { 1.0 };
        TextFont {
            font: self.font.clone().into(),
            font_size: FontSize::Px(((size / step).round() * step).max(1.0)),
            ..default()
        }
    }
}

impl FromWorld for Gallery {
    fn from_world(world: &mut World) -> Self {
        let font = include_bytes!("../../assets/fonts/Nunito-Bold.ttf");
        let mut images = world.resource_mut::<Assets<Image>>();
        Self {
            images: FILES
                .iter()
                .map(|png| images.add(with_mipmaps(decode(png))))
                .collect(),
            font: world
                .resource_mut::<Assets<Font>>()
                .add(Font::from_bytes(font.to_vec())),
        }
    }
}

pub(super) fn decode(png: &[u8]) -> Image {
    Image::from_buffer(
        png,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::linear(),
        RenderAssetUsages::RENDER_WORLD,
    )
    .expect("an embedded image is a PNG")
}

/// Adds every halving of a square shape, so that its edges stay smooth however small it is drawn.
///
/// Clear pixels become white too; black ones would bleed into the edges.
fn with_mipmaps(mut image: Image) -> Image {
    let mut side = image.width() as usize;
    let pixels = image.data.take().unwrap_or_default();
    let mut level: Vec<u8> = pixels.chunks_exact(4).map(|pixel| pixel[3]).collect();
    let mut data = Vec::with_capacity(pixels.len() * 4 / 3);
    loop {
        data.extend(level.iter().flat_map(|&alpha| [255, 255, 255, alpha]));
        if side == 1 {
            break;
        }
        let half = side / 2;
        let mean = |at: usize| {
            let corner = at / half * 2 * side + at % half * 2;
            let block = [0, 1, side, side + 1].map(|step| u16::from(level[corner + step]));
            ((block.iter().sum::<u16>() + 2) / 4) as u8
        };
        (level, side) = ((0..half * half).map(mean).collect(), half);
    }
    image.texture_descriptor.mip_level_count = image.width().ilog2() + 1;
    image.data = Some(data);
    image
}
