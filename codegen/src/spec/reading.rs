//! Refusals of a spec that is too large, is not TOML, or does not fit the keys.

use super::MAX_BYTES;
use crate::error::{Cause, Error};

/// The most characters that can open a table or an array. A table takes a kilobyte to hold.
const MAX_OPENERS: usize = 250_000;

pub(super) fn check_size(text: &str) -> Result<(), Error> {
    let message = if text.len() > MAX_BYTES {
        format!("the spec is larger than the limit of {MAX_BYTES} bytes")
    } else if text.matches(['[', '{', '.']).count() > MAX_OPENERS {
        format!("the spec passes the limit of {MAX_OPENERS} characters that are `[`, `{{` or `.`")
    } else {
        return Ok(());
    };
    Err(Error::new(Cause::Limit, message)
        .at(0..0)
        .hint("give the polytope by `schlafli` and `relations`, which take less room"))
}

/// Explains why the text is not TOML.
pub(super) fn malformed(error: &toml::de::Error, text: &str) -> Error {
    let span = error.span().unwrap_or(0..0);
    let error = match (error.message(), text.get(span.clone())) {
        ("duplicate key", Some(key)) => {
            Error::new(Cause::Name, format!("the name `{key}` is given twice"))
                .hint("rename or remove one of the two")
        }
        (message, _) => Error::new(Cause::Syntax, message).hint(
            "a spec is TOML, so write lines such as `schlafli = [4, 3]`, with any text in straight \
             quotes, or in triple quotes if it has several lines",
        ),
    };
    error.at(span)
}

/// Explains a key that is unknown or missing, or a value of the wrong kind.
pub(super) fn misfit(error: &toml::de::Error) -> Error {
    let message = error
        .message()
        .replacen(" field `", " key `", 1)
        .replace("expected usize", "expected a whole number");
    let help = if message.starts_with("unknown key") {
        "correct its spelling, or move it: a key belongs to the last `[table]` above it"
    } else if message.starts_with("invalid type: boolean") {
        "correct the value, and put `dual` above the first `[table]`"
    } else {
        "write the value as expected"
    };
    Error::new(Cause::Syntax, message).at(error.span().unwrap_or(0..0)).hint(help)
}
