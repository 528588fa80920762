//! The SPEC argument.

use std::path::{Path, PathBuf};

use facetwist_codegen::{Error, Puzzle, read_spec};
use facetwist_load::Loaded;

use crate::failure::{Failure, Refusal};

/// The name of a built-in puzzle, or else the path of a spec.
#[derive(Clone)]
pub struct Spec(pub PathBuf);

impl From<std::ffi::OsString> for Spec {
    fn from(argument: std::ffi::OsString) -> Self {
        Self(argument.into())
    }
}

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    facetwist::SPECS.iter().map(|&(name, _)| name)
}

/// The text of a built-in puzzle's spec.
pub fn built_in(name: &Path) -> Option<&'static str> {
    facetwist::SPECS.iter().find(|&&(known, _)| name == known).map(|&(_, text)| text)
}

impl Spec {
    pub fn label(&self) -> String {
        self.0.display().to_string()
    }

    /// Reads the spec and verifies it.
    pub fn verify(&self) -> Result<Puzzle, Refusal> {
        let text = match built_in(&self.0) {
            Some(text) => text.to_owned(),
            None => read_spec(&self.0).map_err(|error| self.unreadable(&error))?,
        };
        let name = self.0.file_stem().unwrap_or_default().to_string_lossy();
        Puzzle::from_spec(&name, &text).map_err(|error| {
            let refusal = Refusal::new(error.message());
            let refusal = error.help().into_iter().fold(refusal, Refusal::help);
            refusal.at(&self.label(), text, error.span().unwrap_or_default())
        })
    }

    fn unreadable(&self, error: &Error) -> Refusal {
        let names: Vec<&str> = built_in_names().collect();
        Refusal::new(format!("{}: {error}", self.label()))
            .help(format!("give the path of a UTF-8 TOML file, or one of {}", names.join(", ")))
    }

    /// Verifies the spec, and lends its puzzle to the runtime.
    pub fn load(&self, body: impl FnOnce(Loaded) -> Result<(), Failure>) -> Result<(), Failure> {
        facetwist_load::load(&self.verify()?, body).map_err(Refusal::new)?
    }
}
