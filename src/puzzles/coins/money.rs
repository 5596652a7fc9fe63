//! Formatting amounts of money.

use std::fmt::NumBuffer;

use itertools::Itertools;

/// An exact amount, in pence or in plain units.
pub type Coin = i64;

/// The notation of a row's amounts. One amount in pounds or pence makes a row `Sterling`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    /// Numbers without a unit.
    #[default]
    Plain,
    /// Pounds and pence.
    Sterling,
}

impl Unit {
    /// Formats an amount: `150`, or `£1.50`.
    pub fn format_amount(self, amount: Coin) -> String {
        let mut text = String::new();
        self.append_amount(amount, &mut text);
        text
    }

    /// Formats `amounts` with a space between them.
    pub fn format_amounts(self, amounts: &[Coin]) -> String {
        amounts.iter().map(|&amount| self.format_amount(amount)).join(" ")
    }

    /// Appends [`Unit::format_amount`] to `text`, without an allocation for each amount.
    pub fn append_amount(self, amount: Coin, text: &mut String) {
        if amount < 0 {
            text.push('-');
        }
        let mut buffer = NumBuffer::new();
        let digits = amount.unsigned_abs().format_into(&mut buffer);
        let (pounds, pence) = digits.split_at(digits.len().saturating_sub(2));
        match self {
            Self::Plain => text.push_str(digits),
            Self::Sterling if pounds.is_empty() => text.extend([pence, "p"]),
            Self::Sterling if pence == "00" => text.extend(["£", pounds]),
            Self::Sterling => text.extend(["£", pounds, ".", pence]),
        }
    }

    /// Formats `total / count` to the nearest penny, or to the nearest tenth of a plain unit. It
    /// uses integers, since a float cannot represent every amount.
    ///
    /// # Panics
    /// If `count` is 0, or the mean is not in the range of [`Coin`].
    pub fn format_mean(self, total: i128, count: usize) -> String {
        let count = count as i128;
        let compute_magnitude = |scale: i128| (2 * scale * total.abs() + count) / (2 * count);
        match self {
            Self::Plain => {
                let tenths = compute_magnitude(10);
                let sign = if total < 0 && tenths > 0 { "-" } else { "" };
                format!("{sign}{}.{}", tenths / 10, tenths % 10)
            }
            Self::Sterling => {
                let pence = total.signum() * compute_magnitude(1);
                self.format_amount(pence.try_into().expect("the mean of coins is a coin"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_sterling_in_its_shortest_form() {
        let text = Unit::Sterling.format_amounts(&[0, 5, 99, 100, 105, 150, -5, -12_300]);
        assert_eq!(text, "0p 5p 99p £1 £1.05 £1.50 -5p -£123");
    }

    #[test]
    fn rounds_mean_half_away_from_zero() {
        for (unit, total, count, expected) in [
            (Unit::Plain, 5, 4, "1.3"),
            (Unit::Plain, -5, 4, "-1.3"),
            (Unit::Plain, -1, 100, "0.0"),
            (Unit::Plain, 9_007_199_254_740_993, 1, "9007199254740993.0"),
            (Unit::Sterling, 301, 2, "£1.51"),
        ] {
            assert_eq!(unit.format_mean(total, count), expected, "{total} / {count}");
        }
    }
}
