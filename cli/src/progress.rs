//! Shows long work on a terminal.

use facetwist_codegen::Error;
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::Refusal;

/// Work shorter than this is over before anyone could read about it.
const QUIET_STEPS: u64 = 20_000_000;

/// Runs `work`, which reports how many of at most `limit` steps it has taken.
pub fn show<T>(
    task: &str,
    limit: u64,
    work: impl FnOnce(&mut dyn FnMut(u64)) -> Result<T, Error>,
) -> Result<T, Refusal> {
    let template = format!("{{spinner}} {task}: {{human_pos}} steps of at most {{human_len}}");
    let style = ProgressStyle::with_template(&template).map_err(Refusal::new)?;
    let bar = ProgressBar::new(limit).with_style(style);
    let result = work(&mut |steps| {
        if steps > QUIET_STEPS {
            bar.set_position(steps);
        }
    });
    bar.finish_and_clear();
    result.map_err(Refusal::new)
}
