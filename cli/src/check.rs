//! `facetwist check`

use std::io::{self, Write};

use facetwist_codegen::{Counts, Puzzle};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::Spec;

/// Verifies that each spec is a regular polytope's, and prints its counts.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  facetwist check cube specs/torus.toml")]
pub struct Check {
    /// Print a line of JSON for each spec
    #[arg(long)]
    json: bool,
    /// A built-in puzzle's name, or the path of a spec
    #[arg(id = "spec", required = true, value_name = "SPEC")]
    specs: Vec<Spec>,
}

#[derive(Serialize)]
struct Line<'a> {
    spec: String,
    #[serde(flatten)]
    counts: Option<&'a Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

const VERIFIED: &str = "  verified
    generators       involutions, commutation, Schläfli type, intersection property
    faces            diamond condition
    rotation groups  identity, products, inverses, even words, normal, index 1 or 2
    facet rotations  one extension each
    moves            permutations, μ(H,α)·μ(H,β) = μ(H,αβ), μ(H,α)⁻¹ = μ(H,α⁻¹)";

impl Check {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut result = Ok(());
        for spec in &self.specs {
            let verdict = spec.verify();
            match &verdict {
                _ if self.json => {
                    let counts = verdict.as_ref().ok().map(Puzzle::counts);
                    let error = verdict.as_ref().err().map(|refusal| refusal.summary());
                    let line = Line { spec: spec.label(), counts, error };
                    serde_json::to_writer(&mut *out, &line).map_err(io::Error::from)?;
                    writeln!(out)?;
                }
                Ok(puzzle) => describe(puzzle, out)?,
                Err(refusal) => refusal.show(),
            }
            out.flush()?;
            if verdict.is_err() {
                result = Err(Failure::Reported);
            }
        }
        result
    }
}

/// The Schläfli symbol.
pub fn symbol(puzzle: &Puzzle) -> String {
    let entries: Vec<String> = puzzle.schlafli().iter().map(u32::to_string).collect();
    format!("{{{}}}", entries.join(","))
}

fn describe(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let Counts { rank, flags, faces, positions, stickers, facet_rotations, orientable } =
        puzzle.counts();
    let faces: Vec<String> = faces.iter().map(usize::to_string).collect();
    let kind = if *orientable { "an orientable" } else { "a non-orientable" };
    let (name, symbol) = (puzzle.name().escape_debug(), symbol(puzzle));
    writeln!(out, "{name}: {kind} regular polytope of rank {rank} and type {symbol}")?;
    writeln!(out, "  flags              {flags}")?;
    writeln!(out, "  faces by rank      {}", faces.join(", "))?;
    writeln!(out, "  positions          {positions}")?;
    writeln!(out, "  stickers           {stickers}")?;
    writeln!(out, "  facet rotations    {facet_rotations}")?;
    writeln!(out, "  moves              {}", puzzle.tables().moves())?;
    writeln!(out, "{VERIFIED}")
}
