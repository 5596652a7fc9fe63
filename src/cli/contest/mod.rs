//! The subcommands that run contest entries: `stones tournament` and `stones verify`.

mod cross_table;
mod entry_args;
mod output_files;
mod standings;
mod tournament;
mod verify;

pub use tournament::TournamentArgs;
pub use verify::VerifyEntriesArgs;
