//! Reading a small text input from a file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::print_diagnostic;

const MAX_INPUT_SIZE: ByteSize = ByteSize::mib(64);

/// Reads the file at `path`, or stdin if that is `-`, as UTF-8 or as UTF-16 with a byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    if path != "-" {
        let file = File::open(path).map_err(anyhow::Error::from);
        return file.and_then(decode_text).with_context(|| path.display().to_string());
    }
    if io::stdin().is_terminal() {
        print_diagnostic("Type the input, then Ctrl-D on an empty line.");
    }
    decode_text(io::stdin()).context("standard input")
}

fn decode_text(reader: impl Read) -> Result<String> {
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
    let mut bytes = Vec::new();
    decoder.take(MAX_INPUT_SIZE.as_u64() + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_INPUT_SIZE.as_u64(), "exceeds the limit of {MAX_INPUT_SIZE}");
    let text = String::from_utf8(bytes).context("the text must be UTF-8")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
