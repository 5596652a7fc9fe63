//! Results on stdout, as text or JSON, and diagnostics on stderr.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::ColorChoice;
use anstyle::AnsiColor;
use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use super::json::write_json;
use super::{escape_control_characters, quote_text, truncate_text};

/// The column at which text wraps.
pub const LINE_WIDTH: usize = 80;
/// A larger write bypasses the buffer, so the blocks of a listing are not copied.
const BUFFER_BYTES: usize = 8 * 1024;
const MAX_EXCERPT_LINES: usize = 6;
const MAX_EXCERPT_LINE_LENGTH: usize = 200;

/// The role of some text, which determines its colour on a terminal.
#[derive(Clone, Copy)]
pub enum TextStyle {
    Heading,
    Success,
    Failure,
}

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    use_color: bool,
    is_json: bool,
}

impl Output {
    pub(super) fn from_stdout(is_json: bool) -> io::Result<Self> {
        let writer = if io::stdout().is_terminal() {
            // A terminal shows each line at once, through the line buffer of `Stdout`.
            BufWriter::with_capacity(0, Box::new(io::stdout().lock()) as Box<dyn Write>)
        } else {
            BufWriter::with_capacity(BUFFER_BYTES, open_redirected_stdout()?)
        };
        let use_color = anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi;
        Ok(Self { writer, use_color, is_json })
    }

    /// For text that must stay out of the JSON on stdout.
    pub(super) fn from_stderr() -> Self {
        let writer = BufWriter::with_capacity(0, Box::new(io::stderr()) as Box<dyn Write>);
        Self { writer, use_color: false, is_json: false }
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    /// Prints `report` as JSON under `--json`, and otherwise calls `print_text`.
    pub fn print_report(
        &mut self,
        report: &impl Serialize,
        print_text: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> Result<()> {
        if self.is_json {
            write_json(report, &mut self.writer)?;
        } else {
            print_text(self)?;
        }
        Ok(())
    }

    pub fn apply_style(&self, text_style: TextStyle, text: impl Display) -> String {
        let style = match text_style {
            _ if !self.use_color => anstyle::Style::new(),
            TextStyle::Heading => anstyle::Style::new().bold(),
            TextStyle::Success => AnsiColor::Green.on_default(),
            TextStyle::Failure => AnsiColor::Red.on_default(),
        };
        format!("{style}{text}{style:#}")
    }

    /// Prints `paragraph`, wrapped to the line width.
    pub fn print_paragraph(&mut self, paragraph: impl Display) -> io::Result<()> {
        writeln!(self, "{}", wrap_text(&paragraph.to_string()))
    }

    /// Prints a blank line and `heading`.
    pub fn print_heading(&mut self, heading: impl Display) -> io::Result<()> {
        writeln!(self)?;
        self.print_paragraph(self.apply_style(TextStyle::Heading, heading))
    }

    /// Prints the last lines of another program's output, indented and escaped.
    pub fn print_excerpt(&mut self, text: &str) -> io::Result<()> {
        for line in text.lines().tail(MAX_EXCERPT_LINES) {
            let line = truncate_text(&line.replace('\t', "    "), MAX_EXCERPT_LINE_LENGTH);
            writeln!(self, "  | {}", escape_control_characters(&line))?;
        }
        Ok(())
    }
}

/// Forwards every method that `BufWriter` specializes.
impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn write_fmt(&mut self, arguments: fmt::Arguments) -> io::Result<()> {
        self.writer.write_fmt(arguments)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Bypasses the line buffer of `Stdout`, which searches every write for a newline.
fn open_redirected_stdout() -> io::Result<Box<dyn Write>> {
    // A larger pipe wakes its reader less often. The call fails harmlessly on any other file.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    cfg_select! {
        unix => {
            use std::os::fd::AsFd;
            Ok(Box::new(std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?)))
        }
        _ => Ok(Box::new(io::stdout().lock())),
    }
}

/// Prints `message` to stderr. A failure there cannot be reported, so it is ignored.
pub fn print_diagnostic(message: &str) {
    for line in message.lines().map(escape_control_characters) {
        // In a log file, an unwrapped message is easier to search for.
        let line = if io::stderr().is_terminal() { wrap_text(&line) } else { line };
        let _ = writeln!(io::stderr(), "{line}");
    }
}

/// Tells the user that `line` of their input was not read as data.
pub fn print_title_note(line: &str) {
    print_diagnostic(&format!("note: skipped the title {}", quote_text(line)));
}

/// Continuation lines keep the indent of the first line.
fn wrap_text(paragraph: &str) -> String {
    let indent_length = paragraph.len() - paragraph.trim_start_matches(' ').len();
    let options = textwrap::Options::new(LINE_WIDTH)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .subsequent_indent(&paragraph[..indent_length]);
    textwrap::fill(paragraph, options)
}
