//! The Rubik group on the positions, for GAP.

use std::io::Write;

use facetwist::Puzzle;
use facetwist_load::Loaded;
use itertools::Itertools;

use crate::emit::{cycles, regenerate, unit_turns};
use crate::failure::Failure;

const GUIDE: &str = "\
# Points are the positions, numbered from 1. GAP multiplies from left to right, as moves are typed.
#   moves     the unit turn of each facet about each axis, by name
#   stickers  the positions that are stickers
#   G         the Rubik group";

pub fn write(puzzle: Loaded, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(out, "# {}\n{GUIDE}\n\nmoves := rec();;", regenerate(puzzle, "gap"))?;
    for mv in unit_turns(puzzle) {
        // In quotes, a name may be one of GAP's keywords.
        write!(out, "moves.(\"{mv}\") := ")?;
        for cycle in cycles(mv) {
            write!(out, "({})", cycle.iter().map(|position| position + 1).format(","))?;
        }
        writeln!(out, ";;")?;
    }
    let stickers = puzzle.stickers().map(|sticker| sticker.number() + 1);
    writeln!(out, "\nstickers := [{}];;\n\nG := Group([", stickers.format(","))?;

    // The first rotations, ρ₀ρ₁, ρ₁ρ₂, …, generate a facet's. GAP is faster with few generators.
    let names = puzzle.source().names();
    let as_power = |rotation: u32| {
        names.axes.iter().find_map(|axis| {
            Some((&axis.name, 1 + axis.powers.iter().position(|&power| power == rotation)?))
        })
    };
    let powers: Vec<_> = (1..puzzle.tables().rank() as u32 - 1).filter_map(as_power).collect();
    for facet in &names.facets {
        let generators = powers.iter().map(|(axis, power)| match power {
            1 => format!("moves.(\"{facet}{axis}\")"),
            _ => format!("moves.(\"{facet}{axis}\")^{power}"),
        });
        writeln!(out, "  {},", generators.format(", "))?;
    }
    Ok(writeln!(out, "]);;")?)
}
