//! A session: the games that one process of an entry plays.

use super::Assessment;
use super::opponent::CoveringOpponent;
use crate::Seed;
use crate::contest::EntryConfig;
use crate::contest::contestant::{AbortReason, Contestant};
use crate::contest::deal::create_deal;
use crate::contest::entry::Entry;
use crate::game::{self, Seat};
use crate::process::ProcessError;
use crate::stones::{CONTEST_MAX_TAKES, CONTEST_PILES, Position, Stones};

const MIN_PILE: Stones = *CONTEST_PILES.start();
const MAX_PILE: Stones = *CONTEST_PILES.end();

pub struct Session<'a> {
    entry: &'a Entry,
    contestant: Contestant<'a>,
    opponent: CoveringOpponent,
    assessment: Assessment,
    /// The entry's seats in the two games of a deal.
    seat_order: [Seat; 2],
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Session<'a> {
    pub fn new(
        entry: &'a Entry,
        config: EntryConfig,
        seed: Seed,
        is_cancelled: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            entry,
            contestant: Contestant::new(entry, config, seed),
            opponent: CoveringOpponent::new(seed.derive_seed("opponent")),
            assessment: Assessment::default(),
            seat_order: Seat::ALL,
            is_cancelled,
        }
    }

    /// Covers each of `max_takes` and calls `on_covered` after each, until the entry has a fault or
    /// the session is cancelled.
    pub fn play_games(
        mut self,
        max_takes: &[Stones],
        on_covered: &dyn Fn(),
    ) -> Result<Assessment, ProcessError> {
        match self.cover_max_takes(max_takes, on_covered) {
            Ok(()) | Err(AbortReason::Cancelled) => {}
            Err(AbortReason::Fault(fault)) => {
                self.assessment.fault = Some(self.entry.redact_fault(*fault));
            }
            Err(AbortReason::SpawnFailed(error)) => return Err(*error),
        }
        self.assessment.stderr = self.entry.redact_text(&self.contestant.take_stderr().get_tail());
        Ok(self.assessment)
    }

    fn cover_max_takes(
        &mut self,
        max_takes: &[Stones],
        on_covered: &dyn Fn(),
    ) -> Result<(), AbortReason> {
        // Starting with the smallest deal exposes a table that is sized for the first deal.
        self.play_deal(create_deal(MIN_PILE, *CONTEST_MAX_TAKES.start()))?;
        for &max_take in max_takes {
            // In a contest, an entry may meet a new max take from either seat.
            self.seat_order.reverse();
            self.opponent.reset_coverage();
            self.cover_piles(max_take)?;
            self.cover_openings_and_endgames(max_take)?;
            on_covered();
        }
        Ok(())
    }

    /// Plays the largest pile, until that reaches no new position or the entry has made as many
    /// moves as there are positions: two for each pile.
    fn cover_piles(&mut self, max_take: Stones) -> Result<(), AbortReason> {
        let max_move_count = self.assessment.positions + 2 * MAX_PILE as usize;
        while self.assessment.positions < max_move_count {
            let previous_count = self.opponent.count_visited_positions();
            self.play_deal(create_deal(MAX_PILE, max_take))?;
            if self.opponent.count_visited_positions() == previous_count {
                break;
            }
        }
        Ok(())
    }

    /// A perfect entry meets some positions only on its first moves, or just after a blunder by an
    /// opponent that was winning. So these short games start at each odd pile of one period, and
    /// the opponent plays perfectly until a different pile in each.
    fn cover_openings_and_endgames(&mut self, max_take: Stones) -> Result<(), AbortReason> {
        let period = create_deal(MIN_PILE, max_take).rules().period();
        for offset in (0..period).step_by(2) {
            self.opponent.play_perfectly_above(period - offset);
            self.play_deal(create_deal(MIN_PILE + offset, max_take))?;
        }
        Ok(())
    }

    fn play_deal(&mut self, deal: Position) -> Result<(), AbortReason> {
        for entry_seat in self.seat_order {
            self.play_game(deal, entry_seat)?;
        }
        Ok(())
    }

    fn play_game(&mut self, deal: Position, entry_seat: Seat) -> Result<(), AbortReason> {
        if (self.is_cancelled)() {
            return Err(AbortReason::Cancelled);
        }
        self.contestant.start_game(deal, entry_seat, self.assessment.games);
        let (_, result) = game::referee(deal, |seat, position| {
            if seat == entry_seat {
                self.request_entry_move(position)
            } else {
                Ok(self.opponent.choose_take(position))
            }
        });
        result?;
        self.assessment.games += 1;
        let elapsed_time = self.contestant.take_elapsed_time();
        self.assessment.record_game_time(elapsed_time.map(|time| time.as_secs_f64()));
        Ok(())
    }

    fn request_entry_move(&mut self, position: Position) -> Result<Stones, AbortReason> {
        let take = self.contestant.request_move(position, None, self.is_cancelled)?;
        self.opponent.record_visit(position);
        self.assessment.positions += 1;
        if position.is_blunder(take) {
            self.assessment.record_blunder(position, take);
        }
        Ok(take)
    }
}
