//! `facetwist apply`

use std::io::Write;

use facetwist::Puzzle;

use crate::failure::Failure;
use crate::input::Spec;
use crate::sequence::Sequence;

/// Makes moves on a puzzle, and prints the state.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  facetwist apply cube \"R U R' U'\"")]
pub struct Apply {
    /// A built-in puzzle's name, or the path of a spec
    spec: Spec,
    /// The moves, or `-` to read them from standard input
    moves: Sequence,
}

impl Apply {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        self.spec.load(|puzzle| {
            let mut state = puzzle.solved();
            self.moves.apply(&mut state)?;
            Ok(writeln!(out, "{state}")?)
        })
    }
}
