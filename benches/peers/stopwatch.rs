//! Best-of-many timing. The best run is the one that the rest of the machine disturbed least.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Nanoseconds for each operation, by name.
pub type Times = BTreeMap<String, f64>;

pub struct Stopwatch {
    pub random: fastrand::Rng,
    times: Times,
}

impl Stopwatch {
    pub fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), times: Times::new() }
    }

    /// Times `work`, which does `count` operations, and returns its result.
    pub fn time<R>(&mut self, name: &str, count: usize, mut work: impl FnMut() -> R) -> R {
        let (begun, mut best) = (Instant::now(), Duration::MAX);
        for run in 1.. {
            let start = Instant::now();
            let result = black_box(black_box(&mut work as &mut dyn FnMut() -> R)());
            best = best.min(start.elapsed());
            if run >= 3 && begun.elapsed() > Duration::from_millis(200) {
                let nanoseconds = best.as_secs_f64() * 1e9 / count as f64;
                eprintln!("  {name:30} {nanoseconds:9.2}");
                self.times.insert(name.into(), nanoseconds);
                return result;
            }
        }
        unreachable!()
    }

    pub fn finish(self) -> Times {
        self.times
    }
}
