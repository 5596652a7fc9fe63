//! The settings of a contest, and the limits of its external entries.

use std::time::Duration;

use bytesize::ByteSize;

use crate::Seed;
use crate::process::SandboxConfig;

/// The settings of a contest. [`Contest::run`] plays it.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    /// Determines the deals and every random choice.
    pub seed: Seed,
    /// The count of deals. Every pair plays each deal from both seats.
    pub rounds: u64,
    /// How many pairs play in parallel. It is capped at the core count, so that no entry spends
    /// its game time waiting for a core.
    pub jobs: usize,
    /// Whether the games are kept for [`Results::write_log`](super::Results::write_log).
    pub keeps_log: bool,
    /// Whether stderr is kept for [`Results::entry_logs`](super::Results::entry_logs).
    pub keeps_entry_logs: bool,
    /// The limits of external entries.
    pub entry_config: EntryConfig,
}

impl Contest {
    /// Creates a contest of one round on all cores, with sandboxed entries and no logs.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            rounds: 1,
            jobs: usize::MAX,
            keeps_log: false,
            keeps_entry_logs: false,
            entry_config: EntryConfig::default(),
        }
    }
}

/// The limits of an external entry.
#[derive(Clone, Copy, Debug)]
pub struct EntryConfig {
    /// Its timeout for all the moves of one game, start-up included.
    pub game_time: Duration,
    /// Its max resident memory, in bytes.
    pub memory: u64,
    /// Whether an illegal number is replaced by the nearest legal take, instead of being a fault.
    pub clamp: bool,
    /// Whether it runs outside the sandbox, with all the organiser's permissions.
    pub is_trusted: bool,
}

impl Default for EntryConfig {
    fn default() -> Self {
        Self {
            game_time: Duration::from_secs(10),
            memory: ByteSize::gib(2).as_u64(),
            clamp: false,
            is_trusted: false,
        }
    }
}

impl EntryConfig {
    pub(crate) fn build_sandbox(self) -> SandboxConfig {
        SandboxConfig {
            max_memory: ByteSize(self.memory),
            is_enforced: !self.is_trusted,
            ..SandboxConfig::default()
        }
    }
}
