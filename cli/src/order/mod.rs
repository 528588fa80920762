//! `facetwist order`

mod explain;
mod invariants;
mod relations;
mod small_group;

use std::io::Write;

use facetwist::Puzzle;
use facetwist_codegen::rubik::{RubikGroup, WORK_LIMIT};
use facetwist_codegen::tables::Tables;
use num_bigint::BigUint;

use crate::failure::{Failure, Refusal};
use crate::input::Spec;
use crate::progress;
use crate::sequence::Sequence;

/// Prints the number of reachable states, or how often a sequence repeats before it solves.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  facetwist order 120-cell\n  facetwist order cube --explain\n  \
                        facetwist order cube \"R U\""
)]
pub struct Order {
    /// A built-in puzzle's name, or the path of a spec
    spec: Spec,
    /// The sequence whose order to print, in place of the group's, or `-` for standard input
    moves: Option<Sequence>,
    /// Describe the group: its orbits, orientations and invariants
    #[arg(long, conflicts_with = "moves")]
    explain: bool,
    /// Refuse a group that takes more steps of work than this
    #[arg(long, value_name = "STEPS", default_value_t = WORK_LIMIT, conflicts_with = "moves")]
    limit: u64,
}

impl Order {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(moves) = &self.moves {
            return self.spec.load(|puzzle| {
                let mut state = puzzle.solved();
                moves.apply(&mut state)?;
                let order = state.order();
                let powers = order.prime_powers().map(|(prime, n)| (prime as usize, n as usize));
                Ok(writeln!(out, "{}", multiply(powers))?)
            });
        }
        let puzzle = self.spec.verify()?;
        let group = compute(puzzle.tables(), self.limit)?;
        if self.explain {
            return explain::write(&puzzle, &group, self.limit, out);
        }
        let digits = progress::show("writing out the order", 0, |_| {
            Ok(multiply(group.order().powers()).to_string())
        })?;
        Ok(writeln!(out, "{digits}")?)
    }
}

/// Computes the Rubik group, and shows long work on a terminal.
pub fn compute(tables: &Tables, limit: u64) -> Result<RubikGroup<'_>, Refusal> {
    progress::show("computing the group", limit, |progress| {
        RubikGroup::within(tables, limit, progress)
    })
}

/// The product of some powers. Halving keeps the factors alike in size, as fast multiplication needs.
fn multiply(powers: impl IntoIterator<Item = (usize, usize)>) -> BigUint {
    fn product(powers: &[(usize, usize)]) -> BigUint {
        match powers {
            [] => 1_u8.into(),
            &[(base, exponent)] => BigUint::from(base).pow(exponent as u32),
            _ => powers.chunks(powers.len().div_ceil(2)).map(product).product(),
        }
    }
    product(&Vec::from_iter(powers))
}
