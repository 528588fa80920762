//! What users store must keep its meaning. A change to a value here breaks their data.

use facetwist::{Puzzle, State, cube};

use crate::common::{each_built_in, load};
use crate::packing::packed;

/// For each built-in: its fingerprint, the length of a packed state, and checksums of the names of
/// its moves and faces, and of the bytes and the facelets after some moves.
const GOLDEN: &[(&str, u64, usize, [u32; 3])] = &[];

/// 32-bit FNV-1a.
fn checksum(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes
        .into_iter()
        .fold(0x811C_9DC5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn pins<P: Puzzle>(puzzle: P) -> (u64, usize, [u32; 3]) {
    let moves = puzzle.moves().map(|mv| format!("{mv} "));
    let names: String = moves.chain(puzzle.faces().map(|face| format!("{face} "))).collect();
    let mut state = puzzle.solved();
    let numbers = (0..1000).map(|step| (step * step * 7 + step / 3) % puzzle.tables().moves());
    state.extend(numbers.map(|number| puzzle.numbered_move(number as u32).unwrap()));
    let (bytes, facelets) = (packed(&state), state.facelets().to_string());
    let len = bytes.len();
    (puzzle.fingerprint(), len, [names.into_bytes(), bytes, facelets.into_bytes()].map(checksum))
}

fn numbering_is_pinned<P: Puzzle>(puzzle: P) {
    let module = std::any::type_name::<P>().split("::").nth(1).unwrap();
    let pinned = GOLDEN.iter().find(|row| row.0 == module).map(|row| (row.1, row.2, row.3));
    let found = pins(puzzle);
    println!(
        "ROW (\"{module}\", 0x{:016X}, {}, [0x{:08X}, 0x{:08X}, 0x{:08X}]),",
        found.0, found.1, found.2[0], found.2[1], found.2[2]
    );
    assert_eq!(Some(found), pinned);
}
each_built_in!(numbering_is_pinned);

#[test]
fn the_packed_cube_is_pinned() {
    for (moves, hex) in [
        ("", "000000000000000000"),
        ("R", "RHEX"),
        ("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", "SHEX"),
    ] {
        let mut state = cube::State::SOLVED;
        state.apply_text(moves).unwrap();
        let bytes = &u128::from_str_radix(hex, 16).unwrap().to_be_bytes()[7..];
        assert_eq!((&state.pack()[..], State::unpack(cube::Puzzle, bytes)), (bytes, Ok(state)));
    }
}

#[test]
fn the_fingerprint_follows_numbering_frames_and_moves_alone() {
    let spec = facetwist::SPECS.iter().find(|spec| spec.0 == "cube").unwrap().1;
    let changed = |old: &str, new| {
        assert!(spec.contains(old), "{old}");
        load(&spec.replacen(old, new, 1), |puzzle| puzzle.fingerprint())
    };
    let same = [changed("corner", "tip"), changed(r#""UR", "UF""#, r#""UF", "UR""#)];
    assert_eq!(same, [cube::FINGERPRINT; 2]);

    let mut different = vec![
        cube::FINGERPRINT,
        changed(r#""URF", "DFR""#, r#""DFR", "URF""#),
        changed(r#""URF", "DFR""#, r#""RFU", "DFR""#),
        changed(r#""FR", "FD""#, r#""RF", "FD""#),
        changed("F = [1, 2, 3, 4]\nR = [1, 5, 6, 2]", "R = [1, 5, 6, 2]\nF = [1, 2, 3, 4]"),
    ];
    different.extend(GOLDEN.iter().filter(|row| row.0 != "cube").map(|row| row.1));
    assert_eq!(different.iter().collect::<std::collections::HashSet<_>>().len(), different.len());

    // Only the sense of one facet's turn differs here.
    let tetrahedron = |last| {
        let facets = "A = [1, 2, 3]\nB = [1, 4, 2]\nC = [1, 3, 4]";
        load(&format!("schlafli = [3, 3]\n[facets]\n{facets}\nD = {last}"), |it| it.fingerprint())
    };
    assert_ne!(tetrahedron("[2, 4, 3]"), tetrahedron("[2, 3, 4]"));
}
