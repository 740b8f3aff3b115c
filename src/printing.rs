//! Puzzles on paper: a PDF with the puzzles first, and their solutions on later pages.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::games::{Kind, Position};
use crate::rules::scene::{Ink, Shape};
use crate::rules::{Hand, Level, Message, Scene, message};
use crate::text::Language;

/// The most puzzles of one file.
pub(crate) const MOST_PUZZLES: u64 = 1000;

/// A4, in points. The margins are wide enough for US Letter to lose nothing.
const PAGE: Rect = Rect {
    x1: 0.0,
    y1: 0.0,
    x2: 595.0,
    y2: 842.0,
};
const MARGIN: f32 = 48.0;
/// The room for a page's heading, and for a grid's caption.
const HEADING: f32 = 36.0;
const CAPTION: f32 = 24.0;
const GAP: f32 = 24.0;

/// Every reader of PDF has these fonts, so none is embedded.
const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");
/// The width and height of their digits, as shares of the font's size.
const DIGIT: (f32, f32) = (0.556, 0.71);

/// One puzzle, ready to print.
pub(crate) struct Printout {
    level: Option<Level>,
    code: Option<String>,
    solved: Scene,
}

impl Printout {
    /// `None` if the position is of no puzzle that can be printed, or is not whole yet.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let puzzle = position.puzzle()?;
        Some(Self {
            solved: puzzle.solved()?.scene(&Hand::default()),
            level: puzzle.grade(),
            code: puzzle.code(),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Solutions,
}

/// The sheet is in English if its fonts lack the letters of the current language.
pub(crate) fn pdf(game: Kind, puzzles: &[Printout]) -> Vec<u8> {
    let heading = message!("print-solutions", game).to_string();
    match encoding_rs::WINDOWS_1252.encode(&heading) {
        (.., true) => Language::ENGLISH.speak(|| sheets(game, puzzles)),
        (.., false) => sheets(game, puzzles),
    }
}

fn sheets(game: Kind, puzzles: &[Printout]) -> Vec<u8> {
    let numbered: Vec<_> = (1..).zip(puzzles).collect();
    let across = if puzzles.len() == 1 { 1 } else { 2 };
    let pages = |part, across: usize| {
        let sheets = numbered.chunks(across * across);
        sheets.map(move |grids| page(game, part, across, grids))
    };
    let pages = pages(Part::Puzzles, across).chain(pages(Part::Solutions, across + 1));
    bind(&game.to_string(), pages.collect())
}

fn page(game: Kind, part: Part, across: usize, grids: &[(usize, &Printout)]) -> Content {
    let mut page = Content::new();
    let top = PAGE.y2 - MARGIN - HEADING;
    let heading = match part {
        Part::Puzzles => game.info().title(),
        Part::Solutions => message!("print-solutions", game),
    };
    write(
        &mut page,
        (MARGIN, top + 12.0),
        BOLD,
        20.0,
        &String::from(heading),
    );
    let side = (PAGE.x2 - 2.0 * MARGIN + GAP) / across as f32 - GAP;
    for (place, &(number, puzzle)) in grids.iter().enumerate() {
        let x = MARGIN + (place % across) as f32 * (side + GAP);
        let y = top - CAPTION - (place / across) as f32 * (side + CAPTION + 2.0 * GAP);
        let caption: Message = message!("print-caption", number, level = puzzle.level);
        write(&mut page, (x, y + 7.0), BOLD, 11.0, &String::from(caption));
        draw_grid(&mut page, (x, y), side, &puzzle.solved, part);
        if let Some(code) = puzzle.code.as_ref().filter(|_| part == Part::Puzzles) {
            write(&mut page, (x, y - side - 12.0), REGULAR, 7.0, code);
        }
    }
    page
}

/// `left` and `top` are its corner, on a page where `y` grows upwards.
fn draw_grid(page: &mut Content, (left, top): (f32, f32), side: f32, solved: &Scene, part: Part) {
    let cell = side / f32::from(solved.columns);
    page.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for line in 0..=solved.columns {
        let is_heavy = line % solved.behaviour.heavy_every.unwrap_or(solved.columns) == 0;
        let at = f32::from(line) * cell;
        page.set_line_width(if is_heavy { 0.06 * cell } else { 0.4 });
        page.move_to(left + at, top).line_to(left + at, top - side);
        page.move_to(left, top - at).line_to(left + side, top - at);
        page.stroke();
    }
    let size = 0.62 * cell;
    for spot in solved.spots() {
        let Some(piece) = solved.cell(spot).piece else {
            continue;
        };
        let is_given = piece.ink == Ink::Plain;
        if let Shape::Digit(digit) = piece.shape
            && (is_given || part == Part::Solutions)
        {
            let x = left + (f32::from(spot.column) + 0.5) * cell - DIGIT.0 * size / 2.0;
            let y = top - (f32::from(spot.row) + 0.5) * cell - DIGIT.1 * size / 2.0;
            let font = if is_given { BOLD } else { REGULAR };
            write(page, (x, y), font, size, &digit.to_string());
        }
    }
}

fn write(page: &mut Content, (x, y): (f32, f32), font: Name, size: f32, text: &str) {
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(text);
    page.begin_text().set_font(font, size).next_line(x, y);
    page.show(Str(&bytes)).end_text();
}

fn bind(title: &str, pages: Vec<Content>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    let fonts = [REGULAR, BOLD].map(|name| (name, next.bump()));
    for (name, id) in fonts {
        let encoding = Name(b"WinAnsiEncoding");
        pdf.type1_font(id)
            .base_font(name)
            .encoding_predefined(encoding);
    }
    let mut kids = Vec::new();
    for content in pages {
        let (id, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(PAGE).contents(stream);
        page.resources().fonts().pairs(fonts);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}
