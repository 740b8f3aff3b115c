//! The images. All but the program's icon are white, so that a theme can tint them.

use super::Made;
use super::pen::{CENTRE, Pen, Point, arc};

type Drawing = (&'static str, u32, fn(&mut Pen) -> &mut Pen);

/// The width of an icon's lines.
const LINE: f32 = 2.0;

#[rustfmt::skip]
const PIECES: &[Drawing] = &[
    ("cross", 512, |pen| pen.cross(3.9, CENTRE, 8.6)),
    ("nought", 512, |pen| pen.ring(3.9, CENTRE, 9.3)),
    ("disc", 256, |pen| pen.disc(CENTRE, 11.0)),
    ("circle", 256, |pen| pen.ring(1.2, CENTRE, 10.4)),
    ("round", 128, |pen| pen.disc(CENTRE, 9.0)),
    ("hole", 256, |pen| pen.square(0.0, CENTRE, 12.0).erase().disc(CENTRE, 9.6)),
    ("bold-circle", 256, |pen| pen.ring(2.2, CENTRE, 10.0)),
    ("fine-frame", 512, |pen| frame(pen, 0.55)),
    ("frame", 256, |pen| frame(pen, 1.1)),
    ("bold-frame", 256, |pen| frame(pen, 2.1)),
    ("tile", 128, |pen| pen.square(3.4, CENTRE, 11.0)),
    ("shadow", 64, |pen| pen.shade(|x, y| smooth((11.8 - x.hypot(y)) / 3.6))),
    ("gloss", 128, |pen| pen.shade(|x, y| {
        smooth((11.0 - x.hypot(y)) / 0.4) * smooth(1.0 - (x + 3.5).hypot(y + 6.0) / 16.0)
    })),
    ("flag", 128, |pen| pen.line(2.0, &[(8.0, 4.0), (8.0, 20.0)]).line(2.0, &[(5.0, 20.0), (13.0, 20.0)])
        .shape(1.0, &[(8.0, 4.0), (19.0, 8.5), (8.0, 13.0)])),
    ("mine", 128, |pen| pen.disc(CENTRE, 7.0).cross(2.0, CENTRE, 6.6).line(2.0, &[(12.0, 2.4), (12.0, 21.6)])
        .line(2.0, &[(2.4, 12.0), (21.6, 12.0)]).erase().disc((9.8, 9.8), 1.7)),
];

#[rustfmt::skip]
const EMBLEMS: &[Drawing] = &[
    ("ring", 128, |pen| pen.ring(3.4, CENTRE, 8.2)),
    ("diamond", 128, |pen| pen.shape(1.2, &[(12.0, 2.4), (20.6, 12.0), (12.0, 21.6), (3.4, 12.0)])),
    ("triangle", 128, |pen| pen.shape(1.2, &[(12.0, 3.0), (20.6, 17.6), (3.4, 17.6)])),
    ("square", 128, |pen| pen.square(2.0, CENTRE, 8.0)),
    ("star", 128, |pen| pen.shape(0.9, &star())),
    ("plus", 128, |pen| pen.line(5.0, &[(12.0, 4.4), (12.0, 19.6)]).line(5.0, &[(4.4, 12.0), (19.6, 12.0)])),
    ("heart", 128, |pen| pen.shape(0.8, &[arc((7.6, 9.4), 4.6, -135.0, 70.0), arc((16.4, 9.4), 4.6, -70.0, 135.0), vec![(12.0, 20.6)]].concat())),
    ("moon", 128, |pen| pen.disc(CENTRE, 9.6).erase().disc((17.0, 8.6), 7.8)),
    ("crown", 128, |pen| pen.shape(0.9, &[(2.6, 7.4), (7.8, 12.0), (12.0, 4.0), (16.2, 12.0), (21.4, 7.4), (19.0, 18.4), (5.0, 18.4)])),
];

#[rustfmt::skip]
const ICONS: &[Drawing] = &[
    ("games", 64, |pen| pen.square(1.8, (7.2, 7.2), 3.6).square(1.8, (16.8, 7.2), 3.6).square(1.8, (7.2, 16.8), 3.6).square(1.8, (16.8, 16.8), 3.6)),
    ("sound", 64, |pen| speaker(pen).line(LINE, &arc((12.0, 12.0), 4.6, 50.0, 130.0)).line(LINE, &arc((12.0, 12.0), 9.0, 45.0, 135.0))),
    ("muted", 64, |pen| speaker(pen).cross(LINE, (18.4, 12.0), 2.8)),
    ("more", 64, |pen| pen.disc((12.0, 5.0), 2.0).disc(CENTRE, 2.0).disc((12.0, 19.0), 2.0)),
    ("undo", 64, |pen| turn_back(pen, 1.0)),
    ("redo", 64, |pen| turn_back(pen, -1.0)),
    ("hint", 64, |pen| pen.line(LINE, &[vec![(9.2, 16.6)], arc((12.0, 9.2), 6.0, -140.0, 140.0), vec![(14.8, 16.6), (9.2, 16.6)]].concat())
        .line(LINE, &[(10.2, 20.6), (13.8, 20.6)])),
    ("analysis", 64, |pen| pen.line(3.2, &[(5.4, 13.0), (5.4, 19.0)]).line(3.2, &[(12.0, 5.0), (12.0, 19.0)]).line(3.2, &[(18.6, 10.0), (18.6, 19.0)])),
    ("again", 64, |pen| pen.line(LINE, &[arc(CENTRE, 8.0, 105.0, 415.0), vec![(20.0, 9.0)]].concat()).line(LINE, &[(20.2, 4.0), (20.2, 9.2), (15.0, 9.2)])),
    ("close", 64, |pen| pen.cross(LINE, CENTRE, 5.6)),
    ("down", 64, |pen| pen.line(2.6, &[(6.0, 9.4), (12.0, 15.4), (18.0, 9.4)])),
    ("back", 64, |pen| chevron(pen, 9.0, 6.0)),
    ("on", 64, |pen| chevron(pen, 15.0, -6.0)),
    ("first", 64, |pen| chevron(pen, 11.0, 6.0).line(LINE, &[(6.6, 6.0), (6.6, 18.0)])),
    ("last", 64, |pen| chevron(pen, 13.0, -6.0).line(LINE, &[(17.4, 6.0), (17.4, 18.0)])),
    ("pause", 64, |pen| pen.line(3.2, &[(8.4, 6.0), (8.4, 18.0)]).line(3.2, &[(15.6, 6.0), (15.6, 18.0)])),
    ("bin", 64, |pen| pen.line(LINE, &[(4.6, 6.8), (19.4, 6.8)]).line(LINE, &[(9.4, 6.4), (9.8, 3.8), (14.2, 3.8), (14.6, 6.4)])
        .line(LINE, &[(6.6, 7.0), (7.6, 20.2), (16.4, 20.2), (17.4, 7.0)])),
    ("gear", 64, gear),
];

#[rustfmt::skip]
const PROGRAM_ICON: Drawing = ("noughts", 256, |pen| pen.colour(0xf4efe6).square(5.0, CENTRE, 11.4)
    .colour(0xd6453d).cross(1.9, (7.4, 7.4), 2.6).cross(1.9, (16.6, 16.6), 2.6)
    .colour(0x2f6fd0).ring(1.9, (16.6, 7.4), 2.8).ring(1.9, (7.4, 16.6), 2.8));

pub(super) fn make() -> Made {
    std::fs::create_dir_all("assets/images")?;
    for (name, pixels, draw) in [PIECES, EMBLEMS, ICONS, &[PROGRAM_ICON]].concat() {
        draw(&mut Pen::new(pixels)).save(&format!("assets/images/{name}.png"))?;
    }
    Ok(())
}

fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn star() -> Vec<Point> {
    let corner = |n: u8| {
        let angle = 36.0 * f32::from(n);
        arc((12.0, 12.6), [10.0, 4.4][usize::from(n % 2)], angle, angle)[0]
    };
    (0..10).map(corner).collect()
}

fn frame(pen: &mut Pen, width: f32) -> &mut Pen {
    pen.square(3.0, CENTRE, 11.4)
        .erase()
        .square(3.0 - width, CENTRE, 11.4 - width)
}

fn gear(pen: &mut Pen) -> &mut Pen {
    for tooth in 0..8_u8 {
        let at = |radius| {
            arc(
                CENTRE,
                radius,
                45.0 * f32::from(tooth),
                45.0 * f32::from(tooth),
            )[0]
        };
        pen.line(3.6, &[at(6.0), at(8.4)]);
    }
    pen.disc(CENTRE, 7.4).erase().disc(CENTRE, 3.4)
}

fn speaker(pen: &mut Pen) -> &mut Pen {
    pen.shape(
        0.8,
        &[
            (3.4, 9.6),
            (6.8, 9.6),
            (11.2, 5.6),
            (11.2, 18.4),
            (6.8, 14.4),
            (3.4, 14.4),
        ],
    )
}

fn chevron(pen: &mut Pen, tip: f32, reach: f32) -> &mut Pen {
    pen.line(
        LINE,
        &[(tip + reach, 6.0), (tip, 12.0), (tip + reach, 18.0)],
    )
}

/// An arrow that curls to the left, or with a `way` of -1 to the right.
fn turn_back(pen: &mut Pen, way: f32) -> &mut Pen {
    let placed = |points: &[Point]| -> Vec<Point> {
        points
            .iter()
            .map(|&(x, y)| (12.0 + way * (x - 12.0), y))
            .collect()
    };
    let shaft = [
        vec![(4.4, 9.0)],
        arc((14.6, 14.2), 5.2, 0.0, 180.0),
        vec![(9.6, 19.4)],
    ];
    pen.line(LINE, &placed(&shaft.concat()))
        .line(LINE, &placed(&[(8.8, 4.4), (4.2, 9.0), (8.8, 13.6)]))
}
