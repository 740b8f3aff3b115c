//! Draws a scene as text. Without colour, every piece is a letter or a digit of its own.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::rules::scene::{Accent, Emblem, Ground, Ink, Look, Piece, Shape};
use crate::rules::{Scene, Side, Spot, message};

/// What a look comes to in text.
#[derive(Default)]
struct Theme {
    /// Lines run between all cells, and an empty one shows its name.
    is_ruled: bool,
    /// An empty cell shows its name if it can be played.
    names_moves: bool,
    /// Only a crowned piece has a capital letter.
    has_kings: bool,
    /// A disc shows as the number by which it is typed, and the last move is not marked.
    has_pegs: bool,
    /// The colours behind a cell that is played on, and behind an unused one.
    shades: Option<(u8, u8)>,
}

impl Theme {
    fn of(look: Look) -> Self {
        let mut theme = Self::default();
        match look {
            Look::Lines => theme.is_ruled = true,
            Look::Rack => theme.shades = Some((18, 18)),
            Look::Felt => theme.shades = Some((28, 28)),
            Look::Chequered => (theme.has_kings, theme.shades) = (true, Some((94, 180))),
            Look::Pegs => theme.has_pegs = true,
            Look::Crossings => theme.shades = Some((179, 179)),
            Look::Nested => theme.names_moves = true,
            Look::Boxed | Look::Tiles => {}
        }
        theme
    }
}

/// The board as `viewer` sees it, with a line ending after each line.
pub(super) fn draw(scene: &Scene, viewer: Option<Side>, coloured: bool) -> String {
    let turned = scene.is_turned_for(viewer);
    let order = |count: u8| (0..count).map(move |at| if turned { count - 1 - at } else { at });
    let label =
        |labels: &[String], at: u8| labels.get(usize::from(at)).cloned().unwrap_or_default();
    let margin = if scene.row_labels.is_empty() { 1 } else { 3 };
    let theme = &Theme::of(scene.look);
    let band = scene.behaviour.heavy_every.or(theme.is_ruled.then_some(1));
    let starts_band = |at: u8| at > 0 && band.is_some_and(|band| at.is_multiple_of(band));
    let across = |cell: &dyn Fn(u8) -> String, joint: &str| -> String {
        let joint = |at| if starts_band(at) { joint } else { "" };
        order(scene.columns)
            .map(|at| format!("{}{}", joint(at), cell(at)))
            .collect()
    };

    let mut lines = Vec::new();
    if !scene.column_labels.is_empty() {
        let labels = across(
            &|at| format!("{:>2} ", label(&scene.column_labels, at)),
            " ",
        );
        lines.push(format!("{:margin$}{labels}", ""));
    }
    for row in order(scene.rows) {
        if starts_band(row) {
            lines.push(format!("{:margin$}{}", "", across(&|_| "───".into(), "┼")));
        }
        let cells = across(
            &|column| cell_text(scene, theme, Spot::new(row, column), coloured),
            "│",
        );
        let mut line = format!("{:>margin$}{cells}", label(&scene.row_labels, row) + " ");
        if scene.behaviour.pieces_travel {
            // A piece hides the name of the square that it would move from, so a key stands beside the board.
            let name = |column| format!("{:>2}", scene.cell(Spot::new(row, column)).name);
            let _ = write!(line, "    {}", across(&name, ""));
        }
        lines.push(line + &notes(scene, row));
    }
    let tally = (scene.tally).map(|[first, second]| message!("terminal-discs", first, second));
    let below = tally.iter().chain(&scene.notice);
    lines.extend(below.map(|text| format!("{:margin$} {text}", "")));
    lines
        .iter()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

/// A row's pencil notes by column, to stand beside it: `c3:12 c4:6`.
fn notes(scene: &Scene, row: u8) -> String {
    let of_column = |column| {
        let notes = &scene.cell(Spot::new(row, column)).notes;
        let digits: String = notes.iter().map(u8::to_string).collect();
        (!notes.is_empty()).then(|| format!(" c{}:{digits}", column + 1))
    };
    let listed: String = (0..scene.columns).filter_map(of_column).collect();
    format!("  {listed}")
}

fn cell_text(scene: &Scene, theme: &Theme, spot: Spot, coloured: bool) -> String {
    let cell = scene.cell(spot);
    let is_last = scene.last_move.last() == Some(&spot);
    let in_line = scene.winning_lines.iter().flatten().any(|&at| at == spot);
    // A region that is won shows its winner in every cell.
    let region = scene.regions.iter().find(|region| region.contains(spot));
    let piece = region.and_then(|region| region.piece).or(cell.piece);
    let glyph = match piece {
        Some(piece) => glyph(piece, theme, coloured),
        None => empty(scene, theme, spot).into(),
    };
    let text = match () {
        () if (theme.is_ruled || theme.names_moves) && glyph == cell.name && glyph.len() == 2 => {
            format!("{glyph} ")
        }
        () if glyph.chars().count() > 1 => format!("  {glyph}"),
        () if cell.accent == Some(Accent::Wrong) => format!("!{glyph}!"),
        () if in_line => format!("[{glyph}]"),
        () if is_last && !theme.has_pegs => format!("({glyph})"),
        () => format!(" {glyph} "),
    };
    if !coloured {
        return text;
    }
    let style = match piece {
        Some(piece) => Style::new().fg_color(ink(piece.ink).1).bold(),
        None => Style::new().dimmed(),
    };
    let shade = theme.shades.map(|(used, unused)| match cell.ground {
        Ground::Unused => unused,
        Ground::Plain | Ground::Covered => used,
    });
    let style = style.bg_color(shade.map(|shade| Ansi256Color(shade).into()));
    format!("{style}{text}{style:#}")
}

fn empty<'a>(scene: &'a Scene, theme: &Theme, spot: Spot) -> &'a str {
    let cell = scene.cell(spot);
    let is_a_move = scene.choices.iter().any(|choice| choice.path == [spot]);
    match cell.ground {
        Ground::Unused => " ",
        _ if cell.accent == Some(Accent::Safe) => "+",
        Ground::Covered => "#",
        _ if theme.is_ruled || theme.names_moves && is_a_move => &cell.name,
        _ if is_a_move && scene.behaviour.shows_moves => "*",
        _ => "·",
    }
}

fn glyph(piece: Piece, theme: &Theme, coloured: bool) -> String {
    let initial = || ink(piece.ink).0.to_string();
    match piece.shape {
        Shape::Cross => "X".into(),
        Shape::Nought => "O".into(),
        Shape::Digit(digit) => digit.to_string(),
        Shape::Flag => "F".into(),
        Shape::Question => "?".into(),
        Shape::Mine => "*".into(),
        Shape::Pins {
            exact, misplaced, ..
        } => message!("terminal-pins", exact, misplaced).into(),
        Shape::Disc(emblem) if theme.has_pegs => (emblem as u8).to_string(),
        Shape::Disc(Emblem::Crown) if coloured => "K".into(),
        Shape::Disc(Emblem::Diamond) if coloured => "◆".into(),
        Shape::Disc(_) if coloured => "●".into(),
        Shape::Disc(Emblem::Crown) => initial(),
        Shape::Disc(_) if theme.has_kings => initial().to_lowercase(),
        Shape::Disc(_) => initial(),
    }
}

/// The letter that stands for a colour, and the colour.
fn ink(ink: Ink) -> (char, Option<Color>) {
    let (letter, colour) = match ink {
        Ink::Plain => return ('P', None),
        Ink::Black => ('B', Ansi256Color(16).into()),
        Ink::White => ('W', Ansi256Color(231).into()),
        Ink::Orange => ('O', Ansi256Color(208).into()),
        Ink::Pink => ('P', Ansi256Color(211).into()),
        Ink::Red => ('R', AnsiColor::BrightRed.into()),
        Ink::Blue => ('B', AnsiColor::BrightBlue.into()),
        Ink::Yellow => ('Y', AnsiColor::BrightYellow.into()),
        Ink::Green => ('G', AnsiColor::Green.into()),
        Ink::Purple => ('P', AnsiColor::Magenta.into()),
        Ink::Teal => ('T', AnsiColor::Cyan.into()),
    };
    (letter, Some(colour))
}
