//! `facetwist apply`

use std::io::Write;

use facetwist::Puzzle;

use crate::failure::{Failure, Refusal};
use crate::input::Spec;

/// Makes moves on a puzzle, and prints the state.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  facetwist apply cube \"R U R' U'\"")]
pub struct Apply {
    /// A built-in puzzle's name, or the path of a spec
    spec: Spec,
    /// The moves
    moves: String,
}

impl Apply {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        self.spec.load(|puzzle| {
            let mut state = puzzle.solved();
            for word in self.moves.split_whitespace() {
                let mv = puzzle.moves().find(|mv| mv.to_string() == word);
                state.turn(mv.ok_or_else(|| Refusal::new(format!("{word:?} is no move")))?);
            }
            Ok(writeln!(out, "{state}")?)
        })
    }
}
