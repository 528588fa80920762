//! An orbit of blocks, with its two invariants: the sign and the sum of the twists.

use std::collections::HashMap;

use super::blocks::Blocks;
use super::local::Local;
use super::wreath::{Arrival, Element, Wreath};

/// A piece of a block.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    /// Its place.
    pub place: u32,
    /// The change from the frame of the same member of block 0 to its own.
    pub frame: u32,
}

/// An orbit of m blocks, on which the Rubik group acts within K ≀ Sym(m).
#[derive(Debug)]
pub struct Family {
    /// The members of each block in turn, in matching orders.
    pub members: Vec<Member>,
    /// The number of pieces in a block.
    pub size: usize,
    /// K, the orientations of a block.
    pub local: Local,
    /// A product of moves that has order 3, cycles three blocks, and changes nothing else. With one
    /// the family is *free*: moves can make every even arrangement whose twists sum to 0.
    pub three_cycle: Option<Element>,
    /// Where each place stands in `members`.
    seats: HashMap<u32, usize>,
}

impl Family {
    /// The orbit of the block `model`.
    ///
    /// Each block takes its frames from the move that first reaches it. By Schreier's lemma, the
    /// twists of all the generating moves then generate K exactly.
    pub(super) fn new(
        wreath: &Wreath,
        blocks: &Blocks,
        model: &[u32],
        three_cycle: Option<Element>,
    ) -> Self {
        let (members, seats, size) = (Vec::new(), HashMap::new(), model.len());
        let mut family = Self { members, size, local: Local::new(model), three_cycle, seats };
        model.iter().for_each(|&place| family.seat(Member { place, frame: 0 }));
        let mut block = 0;
        while block < family.blocks() {
            let leader = family.block(block)[0].place as usize;
            for (generator, first) in blocks.arrivals[leader].iter().enumerate() {
                let arrival = |place: u32| blocks.arrivals[place as usize][generator];
                if family.seats.contains_key(&first.from) {
                    let twist = family.twist(wreath, block, arrival);
                    family.local.adjoin(wreath, &twist);
                    continue;
                }
                for seat in block * size..(block + 1) * size {
                    let Member { place, frame } = family.members[seat];
                    let Arrival { from, twist } = arrival(place);
                    let frame = wreath.twist(from, wreath.untwist(from, twist), frame);
                    family.seat(Member { place: from, frame });
                }
            }
            block += 1;
        }
        if family.is_plain(wreath) {
            // The frames all lie in K, so the tables' own serve as well.
            family.members.clear();
            let places = wreath.places_of(wreath.rank(model[0]));
            places.for_each(|place| family.seat(Member { place, frame: 0 }));
            family.local.sort();
        }
        family.local.abelianise(wreath);
        family
    }

    /// Whether its blocks are single pieces, numbered and oriented just as their orbit has them.
    pub(super) fn is_plain(&self, wreath: &Wreath) -> bool {
        self.size == 1 && self.local.order() == wreath.orbit(self.members[0].place).orientations
    }

    fn seat(&mut self, member: Member) {
        self.seats.insert(member.place, self.members.len());
        self.members.push(member);
    }

    /// m, the number of blocks.
    pub fn blocks(&self) -> usize {
        self.members.len() / self.size
    }

    /// The members of one block.
    pub fn block(&self, block: usize) -> &[Member] {
        &self.members[block * self.size..][..self.size]
    }

    /// The block that holds `place`, if it is in this family.
    pub fn block_of(&self, place: u32) -> Option<usize> {
        self.seats.get(&place).map(|seat| seat / self.size)
    }

    /// The orientation with which a block arrives at `block`, given what arrives at each place.
    fn twist(&self, wreath: &Wreath, block: usize, at: impl Fn(u32) -> Arrival) -> Vec<Arrival> {
        let in_model = |&Member { place, frame }| {
            let Arrival { from, twist } = at(place);
            let seat = self.seats[&from];
            let twist = wreath.twist(place, twist, self.members[seat].frame);
            let twist = wreath.twist(place, wreath.untwist(place, frame), twist);
            Arrival { from: (seat % self.size) as u32, twist }
        };
        self.block(block).iter().map(in_model).collect()
    }

    /// For each block that `element` changes: that block, the one that arrives, and its orientation.
    pub fn changes(&self, wreath: &Wreath, element: &Element) -> Vec<(usize, usize, u32)> {
        let blocks = element.changes.iter().filter_map(|&(to, _)| self.block_of(to));
        let mut blocks: Vec<usize> = blocks.collect();
        blocks.sort_unstable();
        blocks.dedup();
        wreath.reading(element, |cells| {
            let at = |place: u32| cells[place as usize].get();
            let change = |&to: &usize| {
                let from = self.seats[&at(self.block(to)[0].place).from] / self.size;
                (to, from, self.local.number(&self.twist(wreath, to, at)))
            };
            blocks.iter().map(change).collect()
        })
    }

    /// The sum in K/K′ of the twists that `element` gives the blocks.
    pub fn sum(&self, wreath: &Wreath, element: &Element) -> u32 {
        self.changes(wreath, element).iter().fold(0, |sum, change| self.local.add(sum, change.2))
    }

    /// 1 if `element` permutes the blocks oddly, and 0 if evenly.
    pub fn sign(&self, wreath: &Wreath, element: &Element) -> u32 {
        let (mut changes, mut sign) = (self.changes(wreath, element), 0);
        for i in 0..changes.len() {
            while changes[i].1 != changes[i].0 {
                let home = changes.partition_point(|change| change.0 < changes[i].1);
                (changes[i].1, changes[home].1) = (changes[home].1, changes[i].1);
                sign ^= 1;
            }
        }
        sign
    }
}
