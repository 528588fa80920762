//! μ(H,α)⁻¹ = μ(H,α⁻¹), from any state of any built-in puzzle.
#![no_main]

use facetwist_fuzz::{any_built_in, inverse_law};

libfuzzer_sys::fuzz_target!(|data: &[u8]| any_built_in!(inverse_law, data));
