//! The tables that text is read with.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::literals::{count, numbers};
use crate::{Puzzle, Vocabulary};

pub(super) fn vocabulary(puzzle: &Puzzle) -> TokenStream {
    let Vocabulary { letters, children, orders, rows, bases, width, steps, columns, grips, .. } =
        puzzle.vocabulary();
    let letters = Literal::byte_string(letters);
    let [width, moves, columns] = [*width, puzzle.tables().moves(), *columns].map(count);
    let [children, orders, rows, bases, steps, grips] =
        [children, orders, rows, bases, steps, grips].map(|table| numbers(table));
    quote! {
        notation::Vocabulary {
            letters: #letters,
            children: #children,
            orders: #orders,
            rows: #rows,
            bases: #bases,
            width: #width,
            steps: #steps,
            moves: #moves,
            columns: #columns,
            grips: #grips,
            index: &[],
        }
    }
}
