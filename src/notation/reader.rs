//! Expands a checked text into moves, one at a time and in fixed memory.
//!
//! Nothing is stored of a bracket but how far its expansion has come: it is read again for each of
//! its parts. Comments and run-together names cannot be read from right to left. So an inverted
//! sequence is halved until its last item is at hand, which takes time n log n.

use super::characters::END;
use super::grammar::{Item, Kind, Scanner};
use super::index::word;
use super::{MAX_DEPTH, Vocabulary};

/// A sequence in the text. It is inverted if `to` lies before `from`.
#[derive(Clone, Copy, Debug)]
struct Task {
    from: usize,
    to: usize,
    /// How many parts of the bracket at `from` are done, at four for each repeat.
    done: usize,
}

impl Task {
    const fn new(from: usize, to: usize) -> Self {
        Self { from, to, done: 0 }
    }
}

/// A task waits for a bracket in it, or for a half of itself.
const MOST_WAITING: usize = MAX_DEPTH + usize::BITS as usize;

#[derive(Clone, Debug)]
pub(super) struct Reader<'t> {
    text: &'t [u8],
    task: Task,
    /// How the whole shape is held.
    pub grip: usize,
    /// What is left of the last name: its next step, how many there are, and their base.
    step: usize,
    steps: usize,
    base: usize,
    depth: usize,
    waiting: [Task; MOST_WAITING],
}

impl<'t> Reader<'t> {
    #[inline(always)]
    pub const fn new(text: &'t [u8], start: usize) -> Self {
        let (task, waiting) = (Task::new(start, text.len()), [Task::new(0, 0); MOST_WAITING]);
        Self { text, task, grip: 0, step: 0, steps: 0, base: 0, depth: 0, waiting }
    }

    /// The number of the next move.
    #[inline]
    pub const fn next(&mut self, vocabulary: &Vocabulary) -> Option<u32> {
        loop {
            let step = if self.steps != 0 {
                let step = vocabulary.steps.at(self.step).wrapping_add(self.base);
                (self.step, self.steps) = (self.step.wrapping_add(1), self.steps - 1);
                step
            } else if let Some((number, end)) =
                word(vocabulary.index, self.before(self.task.to), self.task.from)
            {
                self.task.from = end;
                number as usize
            } else if self.advance(vocabulary) {
                continue;
            } else {
                return None;
            };
            if step < vocabulary.moves {
                return Some(vocabulary.held(self.grip, step) as u32);
            } else if step < vocabulary.columns {
                self.grip = vocabulary.held(self.grip, step);
            }
        }
    }

    #[inline]
    const fn before(&self, end: usize) -> &'t [u8] {
        if let Some((text, _)) = self.text.split_at_checked(end) { text } else { self.text }
    }

    /// Takes up the next name or part of a bracket, unless the text has ended.
    const fn advance(&mut self, vocabulary: &Vocabulary) -> bool {
        let Task { from, to, done } = self.task;
        let inverted = to < from;
        let (start, end) = if inverted { (to, from) } else { (from, to) };
        let middle = start + (end - start) / 2;
        let mut scanner = Scanner::new(self.before(end), start);
        if inverted {
            scanner.skip_words(vocabulary, middle);
        }
        // The last item that was read lies between `before` and `after`.
        let (mut item, mut before, mut after) = (Item::EMPTY, start, scanner.at);
        while !matches!(scanner.skip_blanks(true), Ok(END) | Err(_)) {
            if !inverted {
                self.task.from = scanner.at;
            } else if scanner.at > middle {
                self.task.from = after;
                return self.begin(Task::new(end, scanner.at));
            }
            if scanner.item(vocabulary, 0, &mut item).is_err() {
                return false;
            }
            (before, after) = (after, scanner.at);
            if !inverted {
                break;
            }
        }
        if after == start {
            return self.resume();
        }
        if inverted && after != end {
            // Blanks at the end would be read again with every repeat.
            self.task.from = after;
            return true;
        }
        item.primed ^= inverted;
        if let Kind::Name = item.kind {
            self.load(vocabulary, &item);
        } else if done / 4 < item.amount {
            self.task.done += if let Kind::Group = item.kind { 4 } else { 1 };
            return self.begin(part(&item, done % 4));
        }
        self.task = Task::new(if inverted { before } else { after }, to);
        true
    }

    const fn load(&mut self, vocabulary: &Vocabulary, name: &Item) {
        let order = vocabulary.orders.at(name.node);
        if name.amount != 0 && name.amount < order {
            let power = if name.primed { order - name.amount } else { name.amount };
            let row = vocabulary.rows.at(name.node).wrapping_add(power - 1);
            (self.step, self.steps) = (row.wrapping_mul(vocabulary.width), vocabulary.width);
            self.base = vocabulary.bases.at(name.node);
        }
    }

    const fn begin(&mut self, task: Task) -> bool {
        if self.depth >= MOST_WAITING {
            return false;
        }
        self.waiting[self.depth] = self.task;
        (self.task, self.depth) = (task, self.depth + 1);
        true
    }

    const fn resume(&mut self) -> bool {
        let depth = self.depth.wrapping_sub(1);
        if depth >= MOST_WAITING {
            self.task.from = self.task.to;
            return false;
        }
        (self.task, self.depth) = (self.waiting[depth], depth);
        true
    }
}

/// One of A B A′ B′, which is all of a commutator. A conjugate lacks B′, and a group has only A.
const fn part(bracket: &Item, index: usize) -> Task {
    let mirrored = bracket.primed && !matches!(bracket.kind, Kind::Group);
    let index = if mirrored { 3 - index } else { index };
    let (start, end) = match (index, bracket.kind) {
        (0 | 2, _) => bracket.first,
        (3, Kind::Conjugate) => (0, 0),
        _ => bracket.second,
    };
    if (index >= 2) != bracket.primed { Task::new(end, start) } else { Task::new(start, end) }
}
