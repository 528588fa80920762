//! Any text is refused at a place within it, or gives moves that print and parse back.
#![no_main]

use facetwist::notation::{Fault, display, invert, simplify};
use facetwist::{Puzzle, cube, dodecahedron, tesseract};

/// Longer expansions would only slow the search.
const MOST_MOVES: usize = 500;

fn round_trip<P: Puzzle>(puzzle: P, bytes: &[u8]) {
    let read = |text: &[u8]| puzzle.parse(text).map(|moves| Vec::from_iter(moves.take(MOST_MOVES)));
    let (result, mut state) = (read(bytes), puzzle.solved());
    if let Ok(text) = str::from_utf8(bytes) {
        // The index knows no name before a zero-width space, which leaves the grammar on its own.
        let unindexed = read(text.replace(' ', "\u{200B}").as_bytes());
        assert_eq!(unindexed.map_err(|e| e.fault()), result.clone().map_err(|e| e.fault()));
        assert!(result.as_ref().err().is_none_or(|error| text.get(error.span()).is_some()));
    }
    let mut moves = match result {
        Ok(moves) => moves,
        Err(error) => {
            assert_eq!(state.apply_text(bytes), Err(error));
            return assert!(state.is_identity());
        }
    };
    assert_eq!(read(display(&moves).to_string().as_bytes()).unwrap(), moves);
    if moves.len() == MOST_MOVES {
        return;
    }
    // A text and then its inverse turn the whole shape back too.
    let undone = read(&[bytes, b"\n(", bytes, b"\n)'"].concat());
    let mut both = moves.clone();
    invert(&mut moves);
    both.extend(&moves);
    both.truncate(MOST_MOVES);
    match undone {
        Ok(undone) => {
            let (mut ours, mut theirs) = (puzzle.solved(), puzzle.solved());
            ours.apply(&undone);
            theirs.apply(&both);
            assert!(undone.len() == both.len() && (both.len() == MOST_MOVES || ours == theirs));
        }
        Err(error) => assert!(matches!(error.fault(), Fault::TooDeep | Fault::TooLong)),
    }
    state.apply_text(bytes).unwrap();
    state.apply(simplify(&mut moves));
    assert!(state.is_identity());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Large repeats are slow by right. The tests have them.
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    if digits <= 4 {
        round_trip(cube::Puzzle, bytes);
        round_trip(dodecahedron::Puzzle, bytes);
        round_trip(tesseract::Puzzle, bytes);
    }
});
