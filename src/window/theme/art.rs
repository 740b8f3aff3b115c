//! The embedded images. Their handles are constants, so a widget needs no resource.

use bevy::asset::RenderAssetUsages;
use bevy::asset::uuid::Uuid;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_when_first_shown);
}

macro_rules! art {
    ($($name:ident $file:literal),* $(,)?) => {
        /// A white shape, to be tinted.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Art { $($name),* }

        const IMAGES: &[&[u8]] = &[$(include_bytes!(concat!("../../../assets/images/", $file, ".png"))),*];
    };
}

art! {
    Cross "cross", Nought "nought", Disc "disc", Circle "circle", Round "round", Hole "hole",
    BoldCircle "bold-circle", FineFrame "fine-frame", Frame "frame", BoldFrame "bold-frame",
    Shadow "shadow", Gloss "gloss", Flag "flag", Mine "mine", Tile "tile",

    Ring "ring", Diamond "diamond", Triangle "triangle", Square "square", Star "star",
    Plus "plus", Heart "heart", Moon "moon", Crown "crown",

    Games "games", Sound "sound", Muted "muted", More "more", Undo "undo", Redo "redo",
    Hint "hint", Analysis "analysis", Again "again", Close "close", Down "down",
    Back "back", On "on", First "first", Last "last", Pause "pause", Bin "bin", Gear "gear",
}

impl Art {
    pub(crate) fn handle(self) -> Handle<Image> {
        handle(self as usize)
    }
}

pub(super) fn handle<A: Asset>(index: usize) -> Handle<A> {
    const FIRST: u128 = 0x7d1c_52b0_9e47_4a63_b8f5_0c2e_6a91_0000;
    Uuid::from_u128(FIRST + index as u128).into()
}

/// A game uses few of the images, and decoding them all would delay the first frame.
fn load_when_first_shown(
    insert: On<Insert, (Sprite, ImageNode)>,
    shown: Query<AnyOf<(&Sprite, &ImageNode)>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (sprite, node) = shown.get(insert.entity)?;
    let wanted = sprite.map(|it| &it.image).or(node.map(|it| &it.image));
    if let Some(wanted) = wanted.filter(|&it| !images.contains(it))
        && let Some(index) = (0..IMAGES.len()).find(|&index| handle(index) == *wanted)
    {
        images.insert(wanted, with_mipmaps(decode(IMAGES[index])))?;
    }
    Ok(())
}

pub(crate) fn decode(png: &[u8]) -> Image {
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
    let mut data = Vec::with_capacity(pixels.len() / 3);
    loop {
        data.extend(level.iter().map(|&alpha| [255, 255, 255, alpha]));
        if side == 1 {
            break;
        }
        let half = side / 2;
        let pair = |at: usize| u16::from(level[at]) + u16::from(level[at + 1]);
        let mean = |at: usize| {
            let corner = at / half * 2 * side + at % half * 2;
            ((pair(corner) + pair(corner + side) + 2) / 4) as u8
        };
        (level, side) = ((0..half * half).map(mean).collect(), half);
    }
    image.texture_descriptor.mip_level_count = image.width().ilog2() + 1;
    image.data = Some(data.into_flattened());
    image
}
