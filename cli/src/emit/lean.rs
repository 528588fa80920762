//! A Lean file that proves the tables correct, and needs no other file.

mod witness;

use std::fmt::Debug;
use std::io::{self, Write};

use facetwist_codegen::Puzzle;
use facetwist_codegen::tables::{Orbit, Tables};

use crate::failure::Failure;
use witness::Witness;

macro_rules! modules {
    ($($name:ident)*) => {
        [$(include_str!(concat!("../../proofs/", stringify!($name), ".lean"))),*]
    };
}

/// The checker and its proof, each module after those it imports. `cli/proofs` links to them.
const PROOFS: &[&str] = &modules!(
    Definitions Tables Claim Group Moves Regular Facets Numbering Check Polytope States Turns Sound
);

/// The most table entries that the kernel checks alone. Its memory grows by about 1 MB for each.
const KERNEL_ENTRIES: usize = 1000;

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> Result<(), Failure> {
    let name = puzzle.name().escape_default();
    writeln!(out, "-- A certificate for the puzzle \"{name}\", from `facetwist emit lean SPEC`.")?;
    writeln!(out, "-- Check it with Lean 4.33: `lean FILE`. The tables and theorem come last.\n")?;
    for line in PROOFS.iter().flat_map(|module| module.lines()) {
        if !line.starts_with("import ") {
            writeln!(out, "{line}")?;
        }
    }
    writeln!(out, "\n/-! # The certificate -/\n\nopen Facetwist\n")?;
    writeln!(out, "set_option maxHeartbeats 0\nset_option maxRecDepth 100000\n")?;
    tables(puzzle.tables(), out)?;

    let Witness { base, carriers, rotations } = Witness::new(puzzle.tables());
    writeln!(out, "def witness : Witness {} where\n  base := #{base:?}", base.len() - 1)?;
    field(out, "carriers", "", &carriers)?;
    field(out, "rotations", "", &rotations)?;

    let small = entries(puzzle.tables()) <= KERNEL_ENTRIES;
    let tactic = if small { "decide +kernel" } else { "native_decide" };
    writeln!(out, "\ntheorem certificate : tables.Correct :=")?;
    writeln!(out, "  tables.correct (show Witness tables.n from witness) (by {tactic})")?;
    Ok(writeln!(out, "\n#print axioms certificate")?)
}

fn entries(tables: &Tables) -> usize {
    let arrays = tables.orbits.iter().flat_map(|orbit| {
        let Orbit { inverses, products, carried, rotated, above, action, .. } = orbit;
        [inverses, products, carried, rotated, above, action]
    });
    arrays.chain([&tables.inverses, &tables.reflections]).map(Vec::len).sum()
}

fn tables(tables: &Tables, out: &mut impl Write) -> io::Result<()> {
    for (rank, orbit) in tables.orbits.iter().enumerate() {
        let Orbit { pieces, per_facet, sides, stickers, orientations, shift, inverses, .. } = orbit;
        writeln!(out, "def orbit{rank} : Orbit where")?;
        writeln!(out, "  pieces := {pieces}\n  slots := {per_facet}\n  sides := {sides}")?;
        writeln!(out, "  stickers := {stickers}\n  orientations := {orientations}")?;
        writeln!(out, "  shift := {shift}\n  inverses := #{inverses:?}")?;
        field(out, "products", "#", orbit.products.chunks(inverses.len()))?;
        field(out, "carried", "#", orbit.carried.chunks(*per_facet))?;
        field(out, "rotated", "#", orbit.rotated.chunks(*per_facet))?;
        field(out, "above", "#", orbit.above.chunks(*sides))?;
        field(out, "action", "#", orbit.action.chunks(*sides))?;
        writeln!(out)?;
    }
    writeln!(out, "def tables : Tables where\n  facets := {}", tables.facets)?;
    writeln!(out, "  inverses := #{:?}", tables.inverses)?;
    field(out, "reflections", "#", tables.reflections.chunks(tables.faces()))?;
    let orbits: Vec<String> = (0..tables.orbits.len()).map(|rank| format!("orbit{rank}")).collect();
    writeln!(out, "  orbits := [{}]\n", orbits.join(", "))
}

/// An array with a row on each line. The prefix `#` makes a row an array, and not a list.
fn field(
    out: &mut impl Write,
    name: &str,
    prefix: &str,
    rows: impl IntoIterator<Item: Debug>,
) -> io::Result<()> {
    writeln!(out, "  {name} := #[")?;
    rows.into_iter().try_for_each(|row| writeln!(out, "    {prefix}{row:?},"))?;
    writeln!(out, "  ]")
}
