//! Where a command's results go: to standard output, into a file, or against one.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Refusal};

/// What commands write to.
pub type Sink<'a> = BufWriter<&'a mut dyn Write>;

/// The options that every command shares.
#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Write to this file, which is replaced whole or not at all
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, but fail unless the file of `-o` holds the output already
    #[arg(long, global = true)]
    check: bool,
}

impl Output {
    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// Whether a person is reading.
    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    /// Refuses to write over a file that the command reads.
    pub fn spare(&self, input: &Path) -> Result<(), Refusal> {
        match self.file().map(|path| (fs::canonicalize(path), fs::canonicalize(input))) {
            Some((Ok(output), Ok(spec))) if output == spec && spec.is_file() => {
                let message = format!("the output would replace the spec {}", input.display());
                Err(Refusal::new(message).help("give `-o` another file"))
            }
            _ => Ok(()),
        }
    }

    pub fn deliver(&self, command: impl Producer) -> Result<(), Failure> {
        let result = match (self.file(), self.check) {
            (None, false) => return stream(&mut io::stdout().lock(), command),
            (None, true) => {
                let message = "`--check` needs the file to check, as in `--check -o FILE`\n";
                clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, message).exit()
            }
            (Some(path), false) => replace(path, command).map_err(|error| (error, "write", path)),
            (Some(path), true) => compare(path, command).map_err(|error| (error, "read", path)),
        };
        result.map_err(|(failure, verb, path)| match failure {
            Failure::Output(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Refusal::new(format!("cannot {verb} {}: {error}", path.display())).into()
            }
            failure => failure,
        })
    }
}

/// A command that is ready to run.
pub trait Producer: FnOnce(&mut Sink) -> Result<(), Failure> {}

impl<F: FnOnce(&mut Sink) -> Result<(), Failure>> Producer for F {}

fn stream(target: &mut dyn Write, command: impl Producer) -> Result<(), Failure> {
    let mut sink = BufWriter::with_capacity(1 << 16, target);
    let result = command(&mut sink);
    result.and(sink.flush().map_err(Failure::from))
}

/// Writes beside the file, and renames the finished result over it.
fn replace(path: &Path, command: impl Producer) -> Result<(), Failure> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    // Opening the file shows that it may be written. A device or a pipe cannot be renamed over.
    if let Some(metadata) = &existing {
        let mut file = File::options().write(true).open(path)?;
        if !metadata.is_file() {
            return stream(&mut file, command);
        }
    }
    // A link stays, and the file behind it changes.
    let path = std::path::absolute(path)?;
    let directory = path.parent().unwrap_or(&path);
    if let Ok(target) = fs::read_link(&path) {
        return replace(&directory.join(target), command);
    }
    let mut draft = tempfile::Builder::new()
        .prefix(".facetwist-")
        .make_in(directory, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    stream(draft.as_file_mut(), command)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

fn compare(path: &Path, command: impl Producer) -> Result<(), Failure> {
    // Git may have checked the file out with CRLF.
    let saved = BufReader::new(File::open(path)?).bytes().filter(|byte| !matches!(byte, Ok(b'\r')));
    let mut comparison = Comparison { saved, line: 1, same: true };
    stream(&mut comparison, command)?;
    if comparison.same && comparison.saved.next().transpose()?.is_none() {
        return Ok(());
    }
    let message = format!("{} is stale from line {}", path.display(), comparison.line);
    Err(Refusal::new(message).help("run this command again without `--check`").into())
}

/// Holds what is written against the bytes of a file, up to the first difference.
struct Comparison<I> {
    saved: I,
    line: usize,
    same: bool,
}

impl<I: Iterator<Item = io::Result<u8>>> Write for Comparison<I> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes.iter().filter(|&&byte| byte != b'\r') {
            self.same = self.same && self.saved.next().transpose()? == Some(byte);
            self.line += usize::from(self.same && byte == b'\n');
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
