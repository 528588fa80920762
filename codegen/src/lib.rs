//! Verifies a polytope's spec and generates its move tables.
//!
//! Data flows one way: text, spec, string C-group, faces, tables, Rust. Each stage checks its
//! axioms in full, so a [`Puzzle`] exists only for a regular polytope.
//!
//! ```
//! use facetwist_codegen::Puzzle;
//!
//! let spec = "schlafli = [4, 4]\nrelations = ['(r0 r1 r2 r1)^3']";
//! let torus = Puzzle::from_spec("torus", spec)?;
//! assert_eq!(torus.counts().faces, [9, 18, 9]);
//! # Ok::<(), facetwist_codegen::Error>(())
//! ```
//!
//! A build script needs only [`build`].

mod build;
mod colours;
mod counts;
mod directory;
mod emit;
mod error;
mod fingerprint;
mod group;
mod laws;
mod layouts;
mod names;
mod notation;
mod pieces;
mod polytope;
mod puzzle;
#[cfg(feature = "group")]
pub mod rubik;
mod spec;
pub mod tables;
mod witness;

pub use build::{build, build_with};
pub use counts::Counts;
pub use emit::Extra;
pub use error::{Axiom, Cause, Error};
pub use layouts::{Layouts, Listing};
pub use names::{Axis, Names, joined};
pub use notation::Vocabulary;
pub use puzzle::{Puzzle, read_spec};
pub use witness::Witness;
