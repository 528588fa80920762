//! Turns the torus, and prints its tables so that the three ways can be compared.

use facetwist::{Generated, Puzzle, moves};

use crate::torus;

pub fn print() {
    let mut state = torus::State::SOLVED;
    state.apply(&moves!(torus, "A B' C2"));
    println!("{state}");
    assert_eq!(torus::Puzzle.self_test(), Ok(()));
    println!("{:?}", (torus::FINGERPRINT, torus::GEOMETRY, torus::Puzzle::NAMES));
}
