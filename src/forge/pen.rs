//! Draws smooth white shapes on a square of 24 by 24 units.

use tiny_skia::{
    BlendMode, Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke,
    Transform,
};

use super::Made;

pub(super) type Point = (f32, f32);

pub(super) const CENTRE: Point = (12.0, 12.0);

pub(super) struct Pen {
    pixmap: Pixmap,
    paint: Paint<'static>,
}

/// Points on a circle, between two angles in degrees that run clockwise from the top.
pub(super) fn arc((x, y): Point, radius: f32, from: f32, to: f32) -> Vec<Point> {
    const STEPS: u16 = 180;
    let angle = |step| (from + (to - from) * f32::from(step) / f32::from(STEPS)).to_radians();
    let point = |angle: f32| (x + radius * angle.sin(), y - radius * angle.cos());
    (0..=STEPS).map(angle).map(point).collect()
}

impl Pen {
    pub(super) fn new(pixels: u32) -> Self {
        let mut paint = Paint::default();
        paint.set_color(Color::WHITE);
        let pixmap = Pixmap::new(pixels, pixels).expect("an image has a size");
        Self { pixmap, paint }
    }

    pub(super) fn colour(&mut self, rgb: u32) -> &mut Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        self.paint.set_color_rgba8(red, green, blue, 255);
        self
    }

    /// Makes all that follows rub out.
    pub(super) fn erase(&mut self) -> &mut Self {
        self.paint.blend_mode = BlendMode::DestinationOut;
        self
    }

    /// A line through the points, with round ends and corners.
    pub(super) fn line(&mut self, width: f32, points: &[Point]) -> &mut Self {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let scale = self.scale();
        self.pixmap
            .stroke_path(&path(points), &self.paint, &stroke, scale, None);
        self
    }

    /// A filled polygon, grown by `rounding` so that its corners are round.
    pub(super) fn shape(&mut self, rounding: f32, points: &[Point]) -> &mut Self {
        let scale = self.scale();
        self.pixmap
            .fill_path(&path(points), &self.paint, FillRule::Winding, scale, None);
        if rounding > 0.0 {
            self.line(2.0 * rounding, &[points, &points[..1]].concat());
        }
        self
    }

    pub(super) fn square(&mut self, rounding: f32, (x, y): Point, half: f32) -> &mut Self {
        let reach = half - rounding;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        self.shape(
            rounding,
            &corners.map(|(dx, dy)| (x + dx * reach, y + dy * reach)),
        )
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32) -> &mut Self {
        self.shape(0.0, &arc(centre, radius, 0.0, 360.0))
    }

    pub(super) fn ring(&mut self, width: f32, centre: Point, radius: f32) -> &mut Self {
        self.line(width, &arc(centre, radius, 0.0, 360.0))
    }

    pub(super) fn cross(&mut self, width: f32, (x, y): Point, reach: f32) -> &mut Self {
        self.line(width, &[(x - reach, y - reach), (x + reach, y + reach)])
            .line(width, &[(x - reach, y + reach), (x + reach, y - reach)])
    }

    /// Sets each pixel's opacity from its offset from the centre.
    pub(super) fn shade(&mut self, opacity: fn(f32, f32) -> f32) -> &mut Self {
        let side = self.pixmap.width();
        let offset = |pixel: u32| (pixel as f32 + 0.5) * 24.0 / side as f32 - 12.0;
        for (at, pixel) in (0..).zip(self.pixmap.data_mut().chunks_exact_mut(4)) {
            let opacity = opacity(offset(at % side), offset(at / side));
            pixel.fill((opacity.clamp(0.0, 1.0) * 255.0).round() as u8);
        }
        self
    }

    pub(super) fn save(&self, path: &str) -> Made {
        Ok(self.pixmap.save_png(path)?)
    }

    fn scale(&self) -> Transform {
        let scale = self.pixmap.width() as f32 / 24.0;
        Transform::from_scale(scale, scale)
    }
}

fn path(points: &[Point]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    for &(x, y) in &points[1..] {
        path.line_to(x, y);
    }
    path.finish().expect("a path has two points or more")
}
