//! The laws that signs and sums of twists obey, as congruences.

use std::collections::BTreeSet;

use facetwist_codegen::rubik::{Family, RubikGroup};

use super::relations::{self, Relation};
use super::small_group::SmallGroup;

const LEGEND: &str =
    "(twist sums the orientations, in their group's abelian quotient; sign is 1 if odd)";

/// One line for each congruence. `labels` says what each family is called.
pub fn lines(group: &RubikGroup, labels: &[String]) -> Vec<String> {
    let (wreath, families) = (group.wreath(), group.families());
    let factors: Vec<_> = families.iter().map(cyclic_factors).collect();
    let (mut names, mut moduli) = (Vec::new(), Vec::new());
    for (label, (orders, _)) in labels.iter().zip(&factors) {
        let index = |i| if orders.len() > 1 { format!("{i}") } else { String::new() };
        names.extend((1..=orders.len()).map(|i| format!("twist{}({label})", index(i))));
        moduli.extend(orders);
    }
    names.extend(labels.iter().map(|label| format!("sign({label})")));
    moduli.resize(names.len(), 2);

    let point = |turn| {
        let turn = wreath.turn(turn);
        let sums = families.iter().zip(&factors);
        let sums = sums.flat_map(|(family, (_, split))| &split[family.sum(wreath, &turn) as usize]);
        let signs = families.iter().map(|family| family.sign(wreath, &turn) as usize);
        sums.copied().chain(signs).collect()
    };
    let points: BTreeSet<Vec<usize>> = wreath.generators().map(point).collect();
    let congruence = |Relation { coefficients, modulus }| {
        let terms = coefficients.iter().zip(&names).filter_map(|(&times, name)| match times {
            0 => None,
            1 => Some(name.clone()),
            _ => Some(format!("{times}·{name}")),
        });
        format!("{} ≡ 0 (mod {modulus})", terms.collect::<Vec<_>>().join(" + "))
    };
    let relations = relations::among(&moduli, &Vec::from_iter(points));
    let legend = (!relations.is_empty()).then(|| LEGEND.into());
    legend.into_iter().chain(relations.into_iter().map(congruence)).collect()
}

/// K/K′, in which the twists are summed, as [`SmallGroup::split`] gives it.
fn cyclic_factors(Family { local, .. }: &Family) -> (Vec<usize>, Vec<Vec<usize>>) {
    let mut representatives = vec![0; local.classes()];
    (0..local.order() as u32).for_each(|k| representatives[local.add(0, k) as usize] = k);
    let product = |a, b: usize| local.add(a as u32, representatives[b]) as usize;
    SmallGroup { order: local.classes(), product: &product }.split()
}
