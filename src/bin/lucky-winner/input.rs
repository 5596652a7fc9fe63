//! The source of a row: arguments, a file, standard input, or the task.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use weekly_challenge::Seed;
use weekly_challenge::cli::{self, Progress};
use weekly_challenge::coins::{self, Layout, ReadError, Reading, Row, RowError};
use weekly_challenge::coins::{SyntaxErrorKind, Unit};

type Reader = Box<dyn Read + Send>;

#[derive(clap::Args)]
pub struct CoinArgs {
    /// The row: £1, £1.50, 50p or integers
    #[arg(value_name = "COIN")]
    coins: Vec<String>,
    /// Read the row from a file, or from standard input if it is `-`
    #[arg(long, value_name = "F", conflicts_with = "coins")]
    file: Option<PathBuf>,
    /// The first value is the coin count
    #[arg(long)]
    counted: bool,
    /// The first value is a coin, even if it could be the count
    #[arg(long, conflicts_with = "counted")]
    uncounted: bool,
}

impl CoinArgs {
    fn has_input(&self) -> bool {
        !self.coins.is_empty() || self.file.is_some()
    }

    fn is_stdin(&self) -> bool {
        self.coins.is_empty() && self.file.as_ref().is_none_or(|path| path == "-")
    }

    /// Calls `read` on the arguments or the file, or without either on standard input.
    pub fn read_input<T>(
        &self,
        read: impl FnOnce(Reader, Layout) -> Result<Reading<T>, ReadError>,
    ) -> Result<Reading<T>> {
        let reader = self.open_reader()?;
        let result = Progress::run_task("Reading", |_| read(reader, self.get_layout()));
        let reading = result.map_err(|error| self.add_hint(error)).context(self.format_source())?;
        // Such a title could be a mistyped coin.
        for line in reading.title_lines.iter().filter(|line| line.contains(char::is_numeric)) {
            cli::print_title_note(line);
        }
        Ok(reading)
    }

    fn open_reader(&self) -> Result<Reader> {
        Ok(match &self.file {
            Some(path) if path != "-" => Box::new(File::open(path).context(self.format_source())?),
            _ if !self.is_stdin() => Box::new(Cursor::new(self.coins.join(" "))),
            // The progress spinner must not appear while a person is typing.
            _ if io::stdin().is_terminal() => Box::new(Cursor::new(cli::read_text("-".as_ref())?)),
            _ => Box::new(io::stdin()),
        })
    }

    /// Names the source of the row, for an error message.
    fn format_source(&self) -> String {
        match &self.file {
            _ if self.is_stdin() => "standard input".to_owned(),
            Some(path) => path.display().to_string(),
            None => "arguments".to_owned(),
        }
    }

    fn get_layout(&self) -> Layout {
        if self.counted {
            Layout::Counted
        } else if self.uncounted {
            Layout::Uncounted
        } else {
            Layout::Detect
        }
    }

    fn add_hint(&self, error: ReadError) -> anyhow::Error {
        let hint = match &error {
            _ if self.coins.first().is_some_and(|coin| Path::new(coin).is_file()) => {
                "to read a file, use --file"
            }
            ReadError::Syntax { kind: SyntaxErrorKind::AmbiguousCount, .. } => {
                "add --counted or --uncounted"
            }
            ReadError::Syntax { kind: SyntaxErrorKind::CountMismatch { .. }, .. }
                if !self.counted =>
            {
                "if it is a coin, add --uncounted"
            }
            ReadError::Row(RowError::TooManyCoins { max_coin_count: ..Row::MAX_COINS, .. }) => {
                "`solve` in its default style accepts longer rows"
            }
            _ => return error.into(),
        };
        anyhow!("{error}; {hint}")
    }

    pub fn read_row(&self, max_coin_count: usize) -> Result<Reading<Row>> {
        self.read_input(|reader, layout| coins::read_with_limit(reader, layout, max_coin_count))
    }

    pub fn read_row_or_default(&self, max_coin_count: usize) -> Result<Reading<Row>> {
        if self.has_input() {
            return self.read_row(max_coin_count);
        }
        let row = Row::of_the_task();
        let count = row.coins().len();
        Ok(Reading { value: row, count, unit: Unit::Sterling, title_lines: Vec::new() })
    }
}

#[derive(clap::Args)]
pub struct RowArgs {
    #[command(flatten)]
    coin_args: CoinArgs,
    /// Shuffle the coins; the default row, the task's eight coins, is always shuffled
    #[arg(long)]
    shuffle: bool,
}

impl RowArgs {
    pub fn is_random(&self) -> bool {
        self.shuffle || !self.coin_args.has_input()
    }

    pub fn is_stdin(&self) -> bool {
        self.coin_args.has_input() && self.coin_args.is_stdin()
    }

    pub fn build_row(&self, max_coin_count: usize, seed: Seed) -> Result<Reading<Row>> {
        let mut reading = self.coin_args.read_row_or_default(max_coin_count)?;
        if self.is_random() {
            reading.value = reading.value.shuffled(seed);
        }
        Ok(reading)
    }
}
