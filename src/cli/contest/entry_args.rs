//! The options that limit external entries, and the remedies that name them.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use bytesize::ByteSize;

use crate::cli;
use crate::contest::{ContestError, EntryConfig, FieldError};
use crate::process::ProcessError;

const MIN_MEMORY: ByteSize = ByteSize::mib(1);

#[derive(clap::Args)]
pub struct EntryArgs {
    /// An entry's timeout for all its moves in one game, start-up included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = cli::parse_timeout)]
    game_time: Duration,
    /// An entry's max resident memory, such as 512MiB
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = parse_memory_size)]
    memory: u64,
    /// Run entries outside the sandbox, with access to all your files and the network
    #[arg(long)]
    trust_entries: bool,
}

impl EntryArgs {
    pub fn build_entry_config(&self) -> EntryConfig {
        let Self { game_time, memory, trust_entries } = *self;
        EntryConfig { game_time, memory, clamp: false, is_trusted: trust_entries }
    }
}

fn parse_memory_size(text: &str) -> Result<u64> {
    match text.trim().parse::<ByteSize>() {
        Ok(size) if size >= MIN_MEMORY => Ok(size.as_u64()),
        _ => bail!("must be at least 1MiB and include its unit, such as 512MiB"),
    }
}

/// Appends the option that avoids `error`, if there is one.
pub fn add_remedy(error: impl Into<ContestError>) -> anyhow::Error {
    match error.into() {
        ContestError::Field(FieldError::Process(error @ ProcessError::SandboxUnavailable(_))) => {
            anyhow!(
                "{error}\n--trust-entries runs the entries without a sandbox, with access to all \
                 your files and the network"
            )
        }
        error => error.into(),
    }
}
