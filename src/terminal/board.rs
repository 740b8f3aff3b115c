//! Draws a scene as text. Without colour, every piece is a letter or a digit of its own.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::rules::scene::{Accent, Cell, Emblem, Ground, Ink, Look, Piece, Shape};
use crate::rules::{Scene, Side, Spot};

/// The board as `viewer` sees it, with a line ending after each line.
pub(super) fn draw(scene: &Scene, viewer: Option<Side>, coloured: bool) -> String {
    let turned = scene.is_turned_for(viewer);
    let order = |count: u8| (0..count).map(move |at| if turned { count - 1 - at } else { at });
    let label =
        |labels: &[String], at: u8| labels.get(usize::from(at)).cloned().unwrap_or_default();
    let margin = if scene.row_labels.is_empty() { 1 } else { 3 };
    // Lines go between every cell, or between every third, or nowhere.
    let band = match scene.look {
        Look::Lines => 1,
        Look::Boxed => 3,
        _ => u8::MAX,
    };
    let starts_band = |at: u8| at > 0 && at.is_multiple_of(band);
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
            &|column| cell_text(scene, Spot::new(row, column), coloured),
            "│",
        );
        let mut line = format!("{:>margin$}{cells}", label(&scene.row_labels, row) + " ");
        if scene.look == Look::Chequered {
            // Pieces hide the numbers of their squares, so a key stands beside the board.
            let name = |column| format!("{:>2}", scene.cell(Spot::new(row, column)).name);
            let _ = write!(line, "    {}", across(&name, ""));
        }
        lines.push(line + &notes(scene, row));
    }
    if let Some([first, second]) = scene.tally {
        lines.push(format!("{:margin$} Discs: {first}-{second}", ""));
    }
    lines.extend(
        scene
            .notice
            .iter()
            .map(|notice| format!("{:margin$} {notice}", "")),
    );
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

fn cell_text(scene: &Scene, spot: Spot, coloured: bool) -> String {
    let cell = scene.cell(spot);
    let is_last = scene.last_move.last() == Some(&spot);
    let in_line = scene.winning_lines.iter().flatten().any(|&at| at == spot);
    let glyph = match cell.piece {
        Some(piece) => glyph(piece, scene.look, coloured),
        None => empty(scene, spot, cell).into(),
    };
    let text = match () {
        () if glyph.chars().count() > 1 => format!("  {glyph}"),
        () if cell.accent == Some(Accent::Wrong) => format!("!{glyph}!"),
        () if in_line => format!("[{glyph}]"),
        () if is_last && scene.look != Look::Pegs => format!("({glyph})"),
        () => format!(" {glyph} "),
    };
    if !coloured {
        return text;
    }
    let style = match cell.piece {
        Some(piece) => Style::new().fg_color(ink(piece.ink)).bold(),
        None => Style::new().dimmed(),
    };
    let style = style.bg_color(ground(scene.look, cell.ground));
    format!("{style}{text}{style:#}")
}

fn empty<'a>(scene: &Scene, spot: Spot, cell: &'a Cell) -> &'a str {
    match (scene.look, cell.ground) {
        (_, Ground::Unused) => " ",
        _ if cell.accent == Some(Accent::Safe) => "+",
        (_, Ground::Covered) => "#",
        (Look::Lines, _) => &cell.name,
        (Look::Felt, _) if scene.choices.iter().any(|choice| choice.path == [spot]) => "*",
        _ => "·",
    }
}

fn glyph(piece: Piece, board: Look, coloured: bool) -> String {
    let initial = || format!("{:?}", piece.ink)[..1].to_owned();
    match piece.shape {
        Shape::Cross => "X".into(),
        Shape::Nought => "O".into(),
        Shape::Digit(digit) => digit.to_string(),
        Shape::Flag => "F".into(),
        Shape::Mine => "*".into(),
        Shape::Pins {
            exact, misplaced, ..
        } => format!("{exact} exact, {misplaced} misplaced"),
        // A peg is typed as the number of its emblem.
        Shape::Disc(emblem) if board == Look::Pegs => (emblem as u8).to_string(),
        Shape::Disc(Emblem::Crown) if coloured => "K".into(),
        Shape::Disc(Emblem::Diamond) if coloured => "◆".into(),
        Shape::Disc(_) if coloured => "●".into(),
        Shape::Disc(Emblem::Crown) => initial(),
        Shape::Disc(_) if board == Look::Chequered => initial().to_lowercase(),
        Shape::Disc(_) => initial(),
    }
}

fn ink(ink: Ink) -> Option<Color> {
    Some(match ink {
        Ink::Plain => return None,
        Ink::Black => Ansi256Color(16).into(),
        Ink::White => Ansi256Color(231).into(),
        Ink::Orange => Ansi256Color(208).into(),
        Ink::Pink => Ansi256Color(211).into(),
        Ink::Red => AnsiColor::BrightRed.into(),
        Ink::Blue => AnsiColor::BrightBlue.into(),
        Ink::Yellow => AnsiColor::BrightYellow.into(),
        Ink::Green => AnsiColor::Green.into(),
        Ink::Purple => AnsiColor::Magenta.into(),
        Ink::Teal => AnsiColor::Cyan.into(),
    })
}

fn ground(board: Look, ground: Ground) -> Option<Color> {
    let shade = match (board, ground) {
        (Look::Rack, _) => 18,
        (Look::Felt, _) => 28,
        (Look::Chequered, Ground::Unused) => 180,
        (Look::Chequered, _) => 94,
        _ => return None,
    };
    Some(Ansi256Color(shade).into())
}
