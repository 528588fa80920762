//! Coset enumeration, from a presentation to the group's action on itself.
//!
//! This is the method of Todd and Coxeter, in the order of Haselgrove, Leech and Trotter: trace
//! every relator from each coset in turn, defining cosets to close it. Two things make it quick.
//!
//! - It enumerates the cosets of ⟨t⟩, where t = ρⱼ₋₁ρⱼ has the largest declared order p. Each entry
//!   of the table also records a power of t, so that the table determines the whole group with
//!   a p-th of the rows.
//! - Once a relator wˢ closes at a coset c, it closes at each c·wᵏ. Those are marked and skipped,
//!   which keeps the work on a large torus linear.

use super::action::{Action, NONE};
use super::coxeter::Relator;
use super::too_many_flags;
use crate::error::{Cause, Error};

/// Table entries and tracing steps that are allowed for each flag of the limit.
const ENTRIES_PER_FLAG: usize = 16;
const STEPS_PER_FLAG: usize = 200;

/// The group's action on itself, numbered breadth first. Short relators should come first.
pub(super) fn enumerate(
    schlafli: &[u32],
    relators: &[Relator],
    limit: usize,
) -> Result<Action, Error> {
    let rank = schlafli.len() + 1;
    let j = (1..rank).max_by_key(|&j| schlafli[j - 1]).unwrap_or(1);
    // A low limit on flags must not starve a small group with an awkward presentation.
    let allowance = limit.max(1_000_000);
    let mut table = Table {
        rank,
        order: i64::from(schlafli[j - 1]),
        entries: Vec::new(),
        rows: Vec::new(),
        dead: Vec::new(),
        max_rows: allowance.saturating_mul(ENTRIES_PER_FLAG) / rank,
        steps_left: allowance.saturating_mul(STEPS_PER_FLAG),
    };
    table.complete(&[j as u8 - 1, j as u8], relators).ok_or_else(|| {
        let message = format!("coset enumeration did not finish within the limit of {limit} flags");
        Error::new(Cause::Limit, message)
            .hint("check that no relation is missing, or raise `flags` under `[limits]`")
    })?;
    table.action(limit).ok_or_else(|| too_many_flags(limit))
}

/// The element tᵏ·c, where c is the representative of a coset.
#[derive(Clone, Copy)]
struct Element {
    coset: u32,
    k: i32,
}

const UNKNOWN: Element = Element { coset: NONE, k: 0 };

#[derive(Clone, Copy)]
struct Row {
    /// What this coset's representative equals: itself, until it proves to lie in an earlier coset.
    equals: Element,
    /// A bit for each of the longest powers among the relators, set if it is known to close here.
    closed: u64,
}

struct Table {
    rank: usize,
    /// A known multiple of the order of t.
    order: i64,
    /// c·ρᵢ is at `c * rank + i`.
    entries: Vec<Element>,
    rows: Vec<Row>,
    /// Merged cosets whose entries have yet to be handed over.
    dead: Vec<u32>,
    max_rows: usize,
    steps_left: usize,
}

impl Table {
    /// Fills the table. Gives `None` when rows or steps run out.
    fn complete(&mut self, t: &[u8], relators: &[Relator]) -> Option<()> {
        let words: Vec<Vec<u8>> = relators.iter().map(|r| r.root.repeat(r.power)).collect();
        let mut marks = vec![0; relators.len()];
        let powers = (0..relators.len()).rev().filter(|&r| relators[r].power > 2);
        powers.zip(0..u64::BITS).for_each(|(r, bit)| marks[r] = 1_u64 << bit);

        self.define()?;
        self.close(0, t, 1)?;
        let mut coset = 0;
        while (coset as usize) < self.rows.len() {
            let mut r = 0;
            while r < words.len() && self.is_live(coset) {
                if self.rows[coset as usize].closed & marks[r] == 0 {
                    self.close(coset, &words[r], 0)?;
                    if marks[r] != 0 && self.is_live(coset) {
                        self.mark(coset, &relators[r], marks[r]);
                    }
                }
                r += 1;
            }
            coset += 1;
        }
        // Each generator starts or ends a Coxeter relator, so every live row is now full.
        Some(())
    }

    #[inline(always)]
    fn is_live(&self, coset: u32) -> bool {
        self.rows[coset as usize].equals.coset == coset
    }

    #[inline(always)]
    fn entry(&mut self, coset: u32, i: u8) -> &mut Element {
        &mut self.entries[coset as usize * self.rank + i as usize]
    }

    fn define(&mut self) -> Option<u32> {
        let coset = self.rows.len() as u32;
        if self.rows.len() == self.max_rows {
            return None;
        }
        self.entries.try_reserve(self.rank).and(self.rows.try_reserve(1)).ok()?;
        self.entries.resize(self.entries.len() + self.rank, UNKNOWN);
        self.rows.push(Row { equals: Element { coset, k: 0 }, closed: 0 });
        Some(coset)
    }

    /// Makes c·`word` = tᵏ·c hold, by tracing from both ends and filling the gap between.
    fn close(&mut self, c: u32, word: &[u8], k: i64) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(word.len())?;
        // Throughout, head·word[i..j] = tᵏ·tail.
        let (mut head, mut tail, mut k) = (c, c, k);
        let (mut i, mut j) = (0, word.len());
        loop {
            let (entries, rank) = (&self.entries[..], self.rank);
            while i < j {
                let next = entries[head as usize * rank + word[i] as usize];
                if next.coset == NONE {
                    break;
                }
                (head, k, i) = (next.coset, k - next.k as i64, i + 1);
            }
            while i < j {
                let next = entries[tail as usize * rank + word[j - 1] as usize];
                if next.coset == NONE {
                    break;
                }
                (tail, k, j) = (next.coset, k + next.k as i64, j - 1);
            }
            match j - i {
                0 => self.coincide(head, k, tail),
                1 => self.link(head, word[i], k, tail),
                _ => {
                    let new = self.define()?;
                    self.link(head, word[i], 0, new);
                    continue;
                }
            }
            return Some(());
        }
    }

    fn mark(&mut self, mut coset: u32, relator: &Relator, mark: u64) {
        for _ in 0..relator.power {
            self.rows[coset as usize].closed |= mark;
            for &i in &relator.root {
                coset = self.entry(coset, i).coset;
            }
        }
    }

    #[inline(always)]
    fn element(&self, k: i64, coset: u32) -> Element {
        Element { coset, k: if k == 0 { 0 } else { (k % self.order) as i32 } }
    }

    /// Records that tᵏ = 1.
    fn relate(&mut self, mut k: i64) {
        while k != 0 {
            (self.order, k) = (k.abs(), self.order % k);
        }
    }

    /// Records that c·ρᵢ = tᵏ·d, and so that d·ρᵢ = t⁻ᵏ·c.
    fn link(&mut self, c: u32, i: u8, k: i64, d: u32) {
        let forward = self.element(k, d);
        *self.entry(c, i) = forward;
        *self.entry(d, i) = Element { coset: c, k: -forward.k };
        if c == d {
            self.relate(2 * k);
        }
    }

    /// The k and the live coset d for which c = tᵏ·d. Halves the path on the way.
    fn find(&mut self, mut c: u32) -> (i64, u32) {
        let mut k = 0;
        while !self.is_live(c) {
            let parent = self.rows[c as usize].equals;
            let above = self.rows[parent.coset as usize].equals;
            let shortcut = self.element(parent.k as i64 + above.k as i64, above.coset);
            self.rows[c as usize].equals = shortcut;
            (k, c) = (k + shortcut.k as i64, shortcut.coset);
        }
        (k, c)
    }

    /// Records that c = tᵏ·d, and leaves the later of two distinct cosets dead.
    fn merge(&mut self, c: u32, k: i64, d: u32) {
        let ((from, c), (to, d)) = (self.find(c), self.find(d));
        let k = k + to - from;
        if c == d {
            return self.relate(k);
        }
        let (late, k, early) = if c > d { (c, k, d) } else { (d, -k, c) };
        self.rows[late as usize].equals = self.element(k, early);
        self.rows[early as usize].closed |= self.rows[late as usize].closed;
        self.dead.push(late);
    }

    /// Records that c = tᵏ·d, and all that follows from it.
    fn coincide(&mut self, c: u32, k: i64, d: u32) {
        self.merge(c, k, d);
        let mut done = 0;
        while done < self.dead.len() {
            let dead = self.dead[done];
            for i in 0..self.rank as u8 {
                let old = *self.entry(dead, i);
                if old.coset == NONE {
                    continue;
                }
                *self.entry(old.coset, i) = UNKNOWN;
                let ((from, c), (to, d)) = (self.find(dead), self.find(old.coset));
                let k = old.k as i64 + to - from;
                let (ahead, behind) = (*self.entry(c, i), *self.entry(d, i));
                if ahead.coset != NONE {
                    self.merge(ahead.coset, k - ahead.k as i64, d);
                } else if behind.coset != NONE {
                    self.merge(behind.coset, -k - behind.k as i64, c);
                } else {
                    self.link(c, i, k, d);
                }
            }
            done += 1;
        }
        self.dead.clear();
    }

    /// The action on all the elements tᵏ·c, unless they number more than `limit`.
    fn action(mut self, limit: usize) -> Option<Action> {
        let live: Vec<u32> = (0..self.rows.len() as u32).filter(|&c| self.is_live(c)).collect();
        let order = self.order as usize;
        let flags = live.len().checked_mul(order).filter(|&flags| flags <= limit)?;
        let mut first_flag = vec![0; self.rows.len()];
        for (index, &coset) in live.iter().enumerate() {
            first_flag[coset as usize] = index * order;
        }
        let mut images = vec![0; flags * self.rank];
        for &coset in &live {
            for i in 0..self.rank {
                let next = *self.entry(coset, i as u8);
                let (from, to) = (first_flag[coset as usize], first_flag[next.coset as usize]);
                let mut k = i64::from(next.k).rem_euclid(self.order) as usize;
                for flag in from..from + order {
                    images[flag * self.rank + i] = (to + k) as u32;
                    k = if k + 1 == order { 0 } else { k + 1 };
                }
            }
        }
        let rank = self.rank;
        drop(self);
        Some(Action { rank, images }.canonical().0)
    }
}
