//! What the fuzz targets share.

pub mod specs;
pub mod states;

use facetwist::{Move, Puzzle};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Calls a generic function on the built-in puzzle that the input picks.
#[macro_export]
macro_rules! any_built_in {
    ($check:path, $input:expr) => {
        $crate::any_built_in!($check, $input; tetrahedron cube octahedron dodecahedron icosahedron
            hemicube hemidodecahedron klein_quartic cell_5 tesseract cell_16 cell_24 cell_120
            cell_600 cell_11 cell_57 penteract)
    };
    ($check:path, $input:expr; $($puzzle:ident)*) => {{
        use libfuzzer_sys::arbitrary::{Result, Unstructured};
        let checks: &[fn(&mut Unstructured) -> Result<()>] =
            &[$(|input| $check(facetwist::$puzzle::Puzzle, input)),*];
        let input = &mut Unstructured::new($input);
        // An error only means that the input ran out.
        let _ = input.choose(checks).and_then(|check| check(input));
    }};
}

/// Any move.
pub fn any_move<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<Move<P>> {
    let number = input.choose_index(puzzle.tables().moves())?;
    Ok(puzzle.numbered_move(number as u32).unwrap())
}

/// Up to 64 moves.
pub fn any_moves<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<Vec<Move<P>>> {
    (0..input.int_in_range(0..=64)?).map(|_| any_move(puzzle, input)).collect()
}

/// Checks μ(H,α)⁻¹ = μ(H,α⁻¹) from any state, for one move and for a sequence.
pub fn inverse_law<P: Puzzle>(puzzle: P, input: &mut Unstructured) -> Result<()> {
    let mv = any_move(puzzle, input)?;
    let moves = any_moves(puzzle, input)?;
    let start = states::any_state(puzzle, input)?;

    let (inverse, turn) = (mv.inverse(), facetwist::State::from(mv));
    assert_eq!(inverse.facet(), mv.facet());
    assert_eq!(turn.inverse(), inverse.into(), "μ(H,α)⁻¹ ≠ μ(H,α⁻¹) for {mv}");
    let mut state = start.clone();
    state.turn(mv);
    // Identity tables would satisfy the law, so a move must also do something.
    assert_ne!(state, start);
    assert_eq!(state, &turn * &start);
    state.turn(inverse);
    assert_eq!(state, start);

    state.apply(&moves);
    state.extend(moves.iter().rev().map(|mv| mv.inverse()));
    assert!(state == start, "μ(H,α)⁻¹ ≠ μ(H,α⁻¹) for one of {moves:?}");
    Ok(())
}
