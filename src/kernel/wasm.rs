//! WebAssembly's simd128, which the build promises.

use core::arch::wasm32::*;

use super::vector::{Narrow, Vector, binary, transmuted};

pub(super) const NAMES: &[&str] = &["simd128"];

#[derive(Clone, Copy)]
pub(super) struct Simd;

impl Vector for Simd {
    type Bytes = [u8; 16];
    type Register = v128;

    transmuted!();
    binary!(and = v128_and, or = v128_or, add = u8x16_add, sub = u8x16_sub);
    binary!(min = u8x16_min, equal = u8x16_eq);

    #[inline(always)]
    fn shift_right(self, a: v128, bits: u32) -> v128 {
        u8x16_shr(a, bits)
    }

    #[inline(always)]
    fn lookup(self, table: v128, indices: v128) -> v128 {
        u8x16_swizzle(table, v128_and(indices, u8x16_splat(15)))
    }
}

impl Narrow for Simd {
    /// A swizzle gives 0 for an index past 15, so each half answers only for its own.
    #[inline(always)]
    fn pick(self, [low, high]: [v128; 2], indices: v128) -> v128 {
        let high = u8x16_swizzle(high, u8x16_sub(indices, u8x16_splat(16)));
        v128_or(u8x16_swizzle(low, indices), high)
    }
}
