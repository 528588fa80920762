//! Why a command fails, and how that is shown.

use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

pub enum Failure {
    /// Input that is refused.
    Refused(Box<Refusal>),
    /// Output that could not be written.
    Output(io::Error),
    /// Refusals that have been shown already.
    Reported,
}

pub struct Refusal {
    message: String,
    help: Option<String>,
    /// What the input is called, its text, and the bytes of it that are at fault.
    place: Option<(String, String, Range<usize>)>,
}

impl Refusal {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, place: None }
    }

    pub fn help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// Underlines `span` in `text`, which came from `origin`.
    pub fn at(self, origin: &str, text: String, span: Range<usize>) -> Self {
        Self { place: Some((origin.into(), text, span)), ..self }
    }

    /// The refusal on one line.
    pub fn summary(&self) -> String {
        let line = self.place.iter().map(|(_, text, span)| {
            let breaks = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            format!("line {}: ", breaks + 1)
        });
        let help = self.help.iter().map(|help| format!("; {help}"));
        line.chain([self.message.clone()]).chain(help).collect()
    }

    pub fn show(&self) {
        let mut group = Group::with_title(Level::ERROR.primary_title(&self.message));
        if let Some((origin, text, span)) = &self.place {
            let underline = AnnotationKind::Primary.span(span.clone());
            group = group.element(Snippet::source(text).path(origin).annotation(underline));
        }
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        // If even standard error cannot be written, only the exit code is left to say it.
        let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            // The reader has all that it wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => Refusal::new(format!("cannot write the output: {error}")).show(),
            Self::Refused(refusal) => refusal.show(),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
