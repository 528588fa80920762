//! A puzzle definition for twsearch.

use std::collections::HashSet;
use std::io::{self, Write};

use facetwist_load::Loaded;
use itertools::Itertools;

use crate::emit::sets::{Set, Transformation, excess, sets};
use crate::emit::{regenerate, unit_turns};
use crate::failure::{Failure, Refusal, warn};

pub fn write(puzzle: Loaded, out: &mut impl Write) -> Result<(), Failure> {
    let sets = sets(puzzle)?;
    if let Some(excess) = excess(&sets, "twsearch", 127) {
        let help = "use `emit kpuzzle` with cubing.js, or `emit gap`, or `facetwist solve`";
        return Err(Refusal::new(excess).help(help).into());
    }
    // The name must be one word.
    let name = puzzle.source().name().replace(|letter: char| !letter.is_ascii_graphic(), "_");
    let name = if name.is_empty() { "_" } else { &name };
    writeln!(out, "# {}\nName {name}\n", regenerate(puzzle, "tws"))?;
    for Set { name, size, modulus, .. } in &sets {
        writeln!(out, "Set {name} {size} {modulus}")?;
    }
    block("StartState", &sets, Set::identity, out)?;

    let mut taken: HashSet<String> = unit_turns(puzzle).map(|mv| mv.to_string()).collect();
    let mut renamed = Vec::new();
    for mv in unit_turns(puzzle) {
        let mut name = mv.to_string();
        if is_rotation(&name) {
            while !taken.insert(name.clone()) {
                name.push('_');
            }
            renamed.push(format!("{mv} is {name}"));
        }
        block(&format!("MoveTransformation {name}"), &sets, |set| set.transformation(mv), out)?;
    }
    if !renamed.is_empty() {
        let list = renamed.join(", ");
        warn(&format!("twsearch takes some names for turns of the whole shape, so there {list}"));
    }
    Ok(())
}

/// Whether twsearch takes a move of this name for a turn of the whole shape, and never searches it.
fn is_rotation(name: &str) -> bool {
    let is_grip = |grip: &str| !grip.contains(char::is_lowercase);
    matches!(name, "x" | "y" | "z") || name.strip_suffix('v').is_some_and(is_grip)
}

fn block<'a>(
    title: &str,
    sets: &[Set<'a>],
    transformation: impl Fn(&Set<'a>) -> Transformation,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "\n{title}")?;
    for set in sets {
        let Transformation { sources, twists } = transformation(set);
        let (sources, twists) = (sources.iter().format(" "), twists.iter().format(" "));
        writeln!(out, "{}\n{sources}\n{twists}", set.name)?;
    }
    writeln!(out, "End")
}
