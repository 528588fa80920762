//! A net of squares, in a terminal's character cells.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use facetwist::State;
use facetwist_load::Loaded;

use super::Picture;
use super::palette::{Rgb, ink};
use super::scene::SWATCH;

/// Shows the state, if the puzzle unfolds into squares. Each sticker bears the name of its facet,
/// so the net can be read without colour.
pub fn show(state: &State<Loaded>, out: &mut impl Write) -> io::Result<()> {
    let puzzle = state.puzzle().source();
    if puzzle.schlafli() != [4, 3] || !puzzle.counts().orientable {
        return Ok(());
    }
    let picture = Picture::new(state);
    let (scene, corner) = (&picture.scene, picture.scene.bounds(puzzle).corner);
    let mut rows: BTreeMap<usize, BTreeMap<usize, usize>> = BTreeMap::new();
    for (facet, place) in scene.places.iter().enumerate() {
        for patch in &scene.tile.patches {
            let cell = (place.apply(patch.centre) - corner) / SWATCH;
            let home = picture.sticker(facet, patch.slot).home;
            rows.entry(cell.im as usize).or_default().insert(cell.re as usize, home);
        }
    }
    let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let width = 2 + puzzle.names().facets.iter().map(String::len).max().unwrap_or(1);
    for (row, cells) in rows {
        write!(out, "{}", if row % 3 == 0 { "\n" } else { "" })?;
        let mut written = 0;
        for (column, home) in cells {
            let start = column * width + column / 3 * 2;
            let style = if is_coloured { style(picture.palette[home]) } else { Style::new() };
            let (gap, name) = (start - written, picture.name(home));
            write!(out, "{:gap$}{style}{name:^width$}{style:#}", "")?;
            written = start + width;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// More terminals know the 6×6×6 cube of colours than true colour. Its levels are 0, 95, 135, … 255.
fn style(colour: Rgb) -> Style {
    let nearest = |colour: Rgb| {
        let [red, green, blue] = colour.map(|level| level.saturating_sub(35) / 40);
        Some(Ansi256Color(16 + 36 * red + 6 * green + blue).into())
    };
    Style::new().bg_color(nearest(colour)).fg_color(nearest(ink(colour)))
}
