//! NEON, which the target promises.

use core::arch::aarch64::*;

use super::vector::{Narrow, Vector, binary, transmuted};

pub(super) const NAMES: &[&str] = &["neon"];

#[derive(Clone, Copy)]
pub(super) struct Simd;

impl Vector for Simd {
    type Bytes = [u8; 16];
    type Register = uint8x16_t;

    transmuted!();
    binary!(and = vandq_u8, or = vorrq_u8, add = vaddq_u8, sub = vsubq_u8);
    binary!(min = vminq_u8, equal = vceqq_u8);

    #[inline(always)]
    fn shift_right(self, a: uint8x16_t, bits: u32) -> uint8x16_t {
        // SAFETY: this module is built only for NEON.
        unsafe { vshlq_u8(a, vdupq_n_s8((bits as i8).wrapping_neg())) }
    }

    #[inline(always)]
    fn lookup(self, table: uint8x16_t, indices: uint8x16_t) -> uint8x16_t {
        // SAFETY: this module is built only for NEON.
        unsafe { vqtbl1q_u8(table, vandq_u8(indices, vdupq_n_u8(15))) }
    }
}

impl Narrow for Simd {
    #[inline(always)]
    fn pick(self, [low, high]: [uint8x16_t; 2], indices: uint8x16_t) -> uint8x16_t {
        // SAFETY: this module is built only for NEON.
        unsafe { vqtbl2q_u8(uint8x16x2_t(low, high), indices) }
    }
}
