//! Numbers too large for a machine word, as products of prime powers.

use std::collections::BTreeMap;

/// A positive integer, as the exponent of each prime in it. The default is 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Factored(BTreeMap<usize, usize>);

impl Factored {
    /// Each prime that divides the number, in rising order, with its exponent.
    pub fn powers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().map(|(&prime, &exponent)| (prime, exponent))
    }

    /// Multiplies by `base` to the power `exponent`.
    pub(super) fn multiply(&mut self, base: usize, exponent: usize) {
        for (prime, times) in factors(base).filter(|_| exponent > 0) {
            *self.0.entry(prime).or_default() += times * exponent;
        }
    }

    /// Becomes the least common multiple of itself and `number`.
    pub(super) fn include(&mut self, number: usize) {
        for (prime, times) in factors(number) {
            let exponent = self.0.entry(prime).or_default();
            *exponent = times.max(*exponent);
        }
    }
}

fn factors(mut number: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut prime = 2;
    std::iter::from_fn(move || {
        if number < 2 {
            return None;
        }
        while !number.is_multiple_of(prime) {
            prime = if prime * prime > number { number } else { prime + 1 };
        }
        let mut exponent = 0;
        while number.is_multiple_of(prime) {
            number /= prime;
            exponent += 1;
        }
        Some((prime, exponent))
    })
}
