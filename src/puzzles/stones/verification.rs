//! Passing a position to a user's function. The contest verifies entries by playing games.

use super::Position;
use crate::puzzle::Arguments;
use crate::value::Convert;

impl Position {
    /// Converts the position to the four arguments of a contest entry, which omit the goal.
    pub fn to_arguments(self) -> Arguments {
        let [mine, theirs] = self.get_counts();
        let counts = [mine, theirs, self.remaining(), self.rules().max_take];
        Arguments(counts.iter().map(Convert::to_value).collect())
    }
}
