//! The textbook algorithm on positions, which knows nothing of pieces, blocks or 3-cycles.

use std::collections::BTreeMap;

use facetwist::{Configuration, Puzzle, State};

struct Level<P: Puzzle> {
    point: usize,
    generators: Vec<Configuration<P>>,
    /// For each image of the point, an element that gives it.
    cosets: BTreeMap<usize, Configuration<P>>,
}

pub struct Chain<P: Puzzle>(Vec<Level<P>>);

impl<P: Puzzle> Chain<P> {
    pub fn new(puzzle: P) -> Self {
        let mut chain = Self(Vec::new());
        puzzle.moves().for_each(|mv| chain.add(0, State::from(mv).configuration()));
        chain
    }

    /// The primes of the order, each as often as it divides it.
    pub fn order(&self) -> Vec<usize> {
        let mut primes = Vec::new();
        for mut size in self.0.iter().map(|level| level.cosets.len()) {
            while let Some(prime) = (2..=size).find(|prime| size % prime == 0) {
                primes.push(prime);
                size /= prime;
            }
        }
        primes.sort_unstable();
        primes
    }

    pub fn contains(&self, state: &State<P>) -> bool {
        self.sifts(0, state.configuration())
    }

    fn sifts(&self, depth: usize, element: Configuration<P>) -> bool {
        let residue = self.0[depth..].iter().try_fold(element, |element, level| {
            Some(level.cosets.get(&element.image(level.point)?)?.inverse() * element)
        });
        residue.is_some_and(|residue| residue.is_identity())
    }

    fn add(&mut self, depth: usize, generator: Configuration<P>) {
        if self.sifts(depth, generator.clone()) {
            return;
        }
        if depth == self.0.len() {
            let point = generator.images().enumerate().position(|(a, b)| a != b).unwrap();
            let cosets = BTreeMap::from([(point, generator.pow(0))]);
            self.0.push(Level { point, generators: Vec::new(), cosets });
        }
        let mut fresh: Vec<_> = self.0[depth].cosets.values().map(|t| &generator * t).collect();
        self.0[depth].generators.push(generator);
        while let Some(element) = fresh.pop() {
            let level = &mut self.0[depth];
            let image = element.image(level.point).unwrap();
            if let Some(coset) = level.cosets.get(&image) {
                let stabiliser = coset.inverse() * element;
                self.add(depth + 1, stabiliser);
            } else {
                fresh.extend(level.generators.iter().map(|generator| generator * &element));
                level.cosets.insert(image, element);
            }
        }
    }
}
