//! Names for the small groups in which pieces twist.

/// A group on the numbers below `order`, with 0 as its identity.
pub struct SmallGroup<'a> {
    pub order: usize,
    pub product: &'a dyn Fn(usize, usize) -> usize,
}

/// The groups that are known by their order and the greatest order of an element.
const KNOWN: [(usize, usize, &str); 6] =
    [(6, 3, "S3"), (12, 3, "A4"), (24, 4, "S4"), (60, 5, "A5"), (120, 6, "S5"), (360, 5, "A6")];

impl SmallGroup<'_> {
    /// The powers of `a`, from the identity on.
    fn powers(&self, a: usize) -> Vec<usize> {
        let next = |&power: &usize| Some((self.product)(power, a)).filter(|&next| next != 0);
        std::iter::successors(Some(0), next).collect()
    }

    /// The group's usual name, or else a description.
    pub fn name(&self) -> String {
        let commute = |a, b| (self.product)(a, b) == (self.product)(b, a);
        if (0..self.order).all(|a| (0..a).all(|b| commute(a, b))) {
            let factors: Vec<_> = self.split().0.iter().map(|order| format!("C{order}")).collect();
            return if factors.is_empty() { "trivial".into() } else { factors.join(" × ") };
        }
        let orders: Vec<usize> = (0..self.order).map(|a| self.powers(a).len()).collect();
        let longest = orders.iter().copied().max().unwrap_or(1);
        let involutions = orders.iter().filter(|&&order| order == 2).count();
        if let Some((.., name)) =
            KNOWN.iter().find(|known| (known.0, known.1) == (self.order, longest))
        {
            (*name).into()
        } else if 2 * longest == self.order && involutions >= longest {
            format!("dihedral of order {}", self.order)
        } else {
            format!("non-abelian of order {}", self.order)
        }
    }

    /// Splits an abelian group into cyclic factors. Returns their orders, and the coordinates of
    /// each element in them.
    ///
    /// The longest cycle that meets the factors so far only in the identity is another factor.
    pub fn split(&self) -> (Vec<usize>, Vec<Vec<usize>>) {
        let (mut orders, mut coordinates) = (Vec::new(), vec![None; self.order]);
        coordinates[0] = Some(Vec::new());
        loop {
            let cycles = (1..self.order).rev().map(|a| self.powers(a));
            let apart = cycles.filter(|cycle| cycle[1..].iter().all(|&a| coordinates[a].is_none()));
            let Some(cycle) = apart.max_by_key(Vec::len) else {
                return (orders, coordinates.into_iter().flatten().collect());
            };
            for (a, known) in coordinates.clone().into_iter().enumerate() {
                let Some(known) = known else { continue };
                for (exponent, &power) in cycle.iter().enumerate() {
                    coordinates[(self.product)(a, power)] =
                        Some([&known[..], &[exponent]].concat());
                }
            }
            orders.push(cycle.len());
        }
    }
}
