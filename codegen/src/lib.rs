//! Verifies a polytope's spec and generates its move tables.

mod error;
pub mod tables;

pub use error::{Axiom, Cause, Error};
