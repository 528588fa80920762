//! Builds a quotient of a random Coxeter group. If codegen takes it for a polytope's, the runtime's
//! checker must agree, and μ(H,α)⁻¹ = μ(H,α⁻¹) must hold on it.
#![no_main]

use facetwist::Puzzle;
use facetwist_fuzz::inverse_law;
use libfuzzer_sys::arbitrary::{Result, Unstructured};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // An error only means that the input ran out.
    let _ = check(&mut Unstructured::new(data));
});

fn check(input: &mut Unstructured) -> Result<()> {
    let spec = any_spec(input)?;
    let Ok(source) = facetwist_codegen::Puzzle::from_spec("random", &spec) else { return Ok(()) };
    let outcome = facetwist_load::load(&source, |puzzle| {
        // The law comes first, so that it has to find a wrong inverse by itself.
        let law = inverse_law(puzzle, input);
        assert_eq!(puzzle.self_test(), Ok(()), "{spec}");
        law
    });
    outcome.unwrap_or_else(|error| panic!("{error}: {spec}"))
}

fn any_spec(input: &mut Unstructured) -> Result<String> {
    let rank = input.int_in_range(3..=6)?;
    let schlafli = (1..rank).map(|_| input.int_in_range(2..=12)).collect::<Result<Vec<u8>>>()?;
    let relations = (0..input.int_in_range(0..=3)?).map(|_| any_relation(rank, input));
    let relations = relations.collect::<Result<Vec<_>>>()?;
    Ok(format!("schlafli = {schlafli:?}\nrelations = {relations:?}\nlimits.flags = 2000"))
}

fn any_relation(rank: u8, input: &mut Unstructured) -> Result<String> {
    let mut word = String::new();
    for _ in 0..input.int_in_range(2..=8)? {
        word += &format!("r{} ", input.int_in_range(0..=rank - 1)?);
    }
    Ok(format!("({word})^{}", input.int_in_range(1..=12)?))
}
