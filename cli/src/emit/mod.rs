//! `facetwist emit`

mod c;
mod json;
mod lean;
mod rust;

use std::collections::BTreeMap;
use std::io::Write;

use facetwist::{Move, Puzzle};
use facetwist_codegen::Extra;

use crate::failure::Failure;
use crate::input::Spec;

/// Verifies a spec, and writes its puzzle's tables.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  facetwist emit rust specs/torus.toml > src/torus.rs")]
pub struct Emit {
    /// What to write
    format: Format,
    /// A built-in puzzle's name, or the path of a spec
    spec: Spec,
    /// Further tables for a Rust module: `group`, for reachability and random states
    #[arg(long, value_name = "TABLES", value_delimiter = ',')]
    with: Vec<Extra>,
    /// What each name in a C header starts with [default: the puzzle's name]
    #[arg(long)]
    prefix: Option<c::Prefix>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A module to check in, which needs only the runtime crate
    Rust,
    /// A C99 header with the tables, the layouts and a turn function
    C,
    /// The faces, the positions, and the cycles of every move
    Json,
    /// A Lean 4 proof that the tables hold the facet moves, all of them and no others
    Lean,
}

impl Emit {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let conflict =
            |message| clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message);
        if !self.with.is_empty() && !matches!(self.format, Format::Rust) {
            conflict("`--with` is for `emit rust` alone\n").exit();
        }
        if self.prefix.is_some() && !matches!(self.format, Format::C) {
            conflict("`--prefix` is for `emit c` alone\n").exit();
        }
        self.spec.load(|puzzle| match self.format {
            Format::Rust => rust::write(puzzle.source(), &self.with, out),
            Format::C => c::write(puzzle.source(), self.prefix, out),
            Format::Json => json::write(puzzle, out),
            Format::Lean => lean::write(puzzle.source(), out),
        })
    }
}

/// The cycles of a move on the positions, in time that its facet alone sets.
fn cycles(mv: Move<impl Puzzle>) -> Vec<Vec<usize>> {
    let mut images: BTreeMap<usize, usize> = mv.transfers().filter(|(a, b)| a != b).collect();
    let mut cycles = Vec::new();
    while let Some(&start) = images.keys().next() {
        let next = |at: &usize| images.remove(at).filter(|&image| image != start);
        cycles.push(std::iter::successors(Some(start), next).collect());
    }
    cycles
}
