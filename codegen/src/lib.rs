//! Verifies a polytope's spec and generates its move tables.

#[allow(dead_code)]
mod error;
#[allow(dead_code)]
mod group;
#[allow(dead_code)]
mod spec;
pub mod tables;

pub use error::{Axiom, Cause, Error};
