//! A colour for each facet.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

pub type Rgb = [u8; 3];

/// The plastic between the stickers.
pub const PLATE: Rgb = [0x1b, 0x1d, 0x22];

/// The first choices, which look well together.
const FAVOURITES: [u32; 16] = [
    0xe03131, 0x1f6fe0, 0xffd92e, 0x1fa84f, 0xf7f7f2, 0xff8a1f, 0x8e3fd1, 0x5fd8f0, 0xff8fc7,
    0xa8e635, 0x8a5527, 0x9aa0a8, 0x0d7c80, 0xd6249f, 0xf0d9a0, 0x23308f,
];
/// Beyond so many, no choice of colours can be told apart, and they need only differ.
const SEPARATED: usize = 1024;

/// The declared colours, and for the other facets colours as far as may be from all before them.
pub fn complete(declared: &[Option<Rgb>]) -> Vec<Rgb> {
    let mut taken: HashSet<Rgb> = declared.iter().flatten().copied().chain([PLATE]).collect();
    let given: Vec<Rgb> = declared.iter().flatten().copied().take(SEPARATED).collect();
    let is_clear = |colour: &Rgb| given.iter().all(|&other| distance(*colour, other) > 40_000);
    let favourites: Vec<Rgb> = FAVOURITES.map(rgb).into_iter().filter(is_clear).collect();
    let separated = farthest_first([&given[..], &favourites, &[PLATE]].concat());
    // An odd multiplier visits every colour once, in long strides.
    let scattered = (0..1 << 24).map(|index: u32| rgb(index.wrapping_mul(0x9e3779)));
    let spare = favourites.into_iter().chain(separated.take(SEPARATED)).chain(scattered);
    let mut spare = spare.filter(|&colour| taken.insert(colour));
    declared.iter().map(|colour| colour.or_else(|| spare.next()).unwrap_or(PLATE)).collect()
}

fn farthest_first(taken: Vec<Rgb>) -> impl Iterator<Item = Rgb> {
    let levels = (0..=u8::MAX).step_by(17);
    let room = |colour| taken.iter().map(|&other| distance(colour, other)).min();
    let mut candidates = iproduct!(levels.clone(), levels.clone(), levels)
        .map(Rgb::from)
        .filter(|&colour| brightness(colour) > 55)
        .map(|colour| (room(colour), colour))
        .collect_vec();
    std::iter::from_fn(move || {
        let &(_, chosen) = candidates.iter().max()?;
        for (room, colour) in &mut candidates {
            *room = Some(distance(*colour, chosen)).min(*room);
        }
        Some(chosen)
    })
}

fn rgb(hex: u32) -> Rgb {
    let [_, colour @ ..] = hex.to_be_bytes();
    colour
}

/// A squared distance, with each primary weighted roughly as the eye weighs it.
fn distance(a: Rgb, b: Rgb) -> u32 {
    [3, 4, 2]
        .iter()
        .zip(0..)
        .map(|(weight, i)| weight * u32::from(a[i].abs_diff(b[i])).pow(2))
        .sum()
}

fn brightness([red, green, blue]: Rgb) -> u32 {
    (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
}

/// Black or white, whichever reads better on a colour.
pub fn ink(background: Rgb) -> Rgb {
    [if brightness(background) > 125 { 0 } else { u8::MAX }; 3]
}
