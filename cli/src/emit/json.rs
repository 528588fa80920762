//! The faces, the positions and every move's cycles, as JSON.

use std::io::{self, Write};

use facetwist::Puzzle;
use facetwist_load::Loaded;
use serde::{Serialize, Serializer};

use crate::failure::Failure;

#[derive(Serialize)]
struct Document<'a, F, P, M> {
    comment: String,
    name: &'a str,
    rank: usize,
    faces: F,
    positions: P,
    moves: M,
}

#[derive(Serialize)]
struct Face {
    rank: usize,
    name: String,
}

#[derive(Serialize)]
struct Move {
    name: String,
    facet: usize,
    cycles: Vec<Vec<usize>>,
}

/// An array that is written as it is made, since a large puzzle's would not fit in memory.
pub struct Stream<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Stream<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

pub fn write(puzzle: Loaded, out: &mut impl Write) -> Result<(), Failure> {
    let document = Document {
        comment: crate::emit::regenerate(puzzle, "json"),
        name: puzzle.source().name(),
        rank: puzzle.tables().rank(),
        faces: Stream(
            puzzle.faces().map(|face| Face { rank: face.rank(), name: face.to_string() }),
        ),
        positions: Stream(puzzle.positions().map(|at| [at.piece().number(), at.above().number()])),
        moves: Stream(puzzle.moves().map(|mv| Move {
            name: mv.to_string(),
            facet: mv.facet().number(),
            cycles: crate::emit::cycles(mv),
        })),
    };
    line(&document, out)
}

/// Writes a value as one line of JSON.
pub fn line(value: &impl Serialize, out: &mut impl Write) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
