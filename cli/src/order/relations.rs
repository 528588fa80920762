//! The linear relations that hold among the signs and twist sums of all reachable states.

use num_integer::Integer;

/// Σ `coefficients[i]`·xᵢ ≡ 0 (mod `modulus`).
#[derive(Debug, PartialEq, Eq)]
pub struct Relation {
    pub coefficients: Vec<usize>,
    pub modulus: usize,
}

/// Relations that define the subgroup which `points` generate, where xᵢ counts modulo `moduli[i]`.
pub fn among(moduli: &[usize], points: impl IntoIterator<Item = Vec<usize>>) -> Vec<Relation> {
    let modulus = moduli.iter().fold(1, |all, one| all.lcm(one));
    let unit =
        |i| (0..moduli.len()).map(|j| if i == j { modulus / moduli[i] } else { 0 }).collect();
    let mut rows = Rows { rows: (0..moduli.len()).map(unit).collect(), modulus };
    for point in points {
        rows.eliminate(|row| row.iter().zip(&point).map(|(a, x)| a * x % modulus).sum());
    }
    // Echelon form: each relation fixes its last variable, as far as the earlier ones do.
    let pivots = (0..moduli.len()).rev().filter_map(|i| rows.eliminate(|row| row[i]));
    let reduce = |row: Vec<usize>| {
        let common = row.iter().fold(modulus, |all, one| all.gcd(one));
        let coefficients = row.iter().map(|a| a / common).collect();
        Relation { coefficients, modulus: modulus / common }
    };
    let mut relations: Vec<Relation> = pivots.map(reduce).collect();
    relations.reverse();
    relations
}

/// Generators of a group of linear forms.
struct Rows {
    rows: Vec<Vec<usize>>,
    modulus: usize,
}

impl Rows {
    /// Cuts the group down to the kernel of the linear map `value`, by Euclid's algorithm. Returns a
    /// form whose value generates the image, unless that is 0.
    fn eliminate(&mut self, value: impl Fn(&[usize]) -> usize) -> Option<Vec<usize>> {
        let modulus = self.modulus;
        let value = |row: &[usize]| value(row) % modulus;
        let (pivot, rest) = self.rows.split_first_mut()?;
        for row in rest {
            while value(row) != 0 {
                let times = modulus - value(pivot) / value(row);
                pivot.iter_mut().zip(&*row).for_each(|(a, b)| *a = (*a + times * b) % modulus);
                std::mem::swap(pivot, row);
            }
        }
        let (found, order) = (pivot.clone(), modulus / value(pivot).gcd(&modulus));
        pivot.iter_mut().for_each(|a| *a = *a * order % modulus);
        (order > 1).then_some(found)
    }
}
