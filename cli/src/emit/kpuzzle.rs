//! A KPuzzle definition, for cubing.js and cubing_core.

use std::io::Write;

use facetwist_load::Loaded;
use serde::{Serialize, Serializer};

use crate::emit::json::{self, Stream};
use crate::emit::sets::{Set, Transformation, excess, sets};
use crate::emit::{regenerate, unit_turns};
use crate::failure::{Failure, warn};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Definition<'a, O, P, M> {
    comment: String,
    name: &'a str,
    orbits: O,
    default_pattern: P,
    moves: M,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Orbit<'a> {
    orbit_name: &'a str,
    num_pieces: usize,
    num_orientations: usize,
}

#[derive(Serialize)]
struct Pattern {
    pieces: Vec<usize>,
    orientation: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Change {
    permutation: Vec<usize>,
    orientation_delta: Vec<usize>,
}

/// An object that is written as it is made.
struct Entries<I>(I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Entries<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

pub fn write(puzzle: Loaded, out: &mut impl Write) -> Result<(), Failure> {
    let sets = &sets(puzzle)?;
    if let Some(excess) = excess(sets, "cubing_core", 107) {
        warn(&format!("{excess}; load this definition with cubing.js"));
    }
    let orbits = sets.iter().map(|Set { name, size, modulus, .. }| Orbit {
        orbit_name: name,
        num_pieces: *size,
        num_orientations: *modulus,
    });
    let solved = sets.iter().map(|set| {
        let Transformation { sources, twists } = set.identity();
        (&set.name, Pattern { pieces: sources, orientation: twists })
    });
    let moves = unit_turns(puzzle).map(|mv| {
        let changes = sets.iter().map(move |set| {
            let Transformation { sources, twists } = set.transformation(mv);
            (&set.name, Change { permutation: sources, orientation_delta: twists })
        });
        (mv.to_string(), Entries(changes))
    });
    let definition = Definition {
        comment: regenerate(puzzle, "kpuzzle"),
        name: puzzle.source().name(),
        orbits: Stream(orbits),
        default_pattern: Entries(solved),
        moves: Entries(moves),
    };
    json::line(&definition, out)
}
