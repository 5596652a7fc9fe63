//! Amounts in pounds and pence, in the input and output of a user's program.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::coins::Unit;
use crate::puzzle::Notation;

pub const NOTATION: Notation = Notation {
    name: "pounds and pence",
    format_integer: |amount| Unit::Sterling.format_amount(amount),
    normalize_output: convert_pounds_to_pence,
};

static POUNDS_REGEX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"£ ?(-?[0-9]+)(?:\.([0-9]{1,2}))?").expect("the pattern is valid")
});

fn convert_pounds_to_pence(output: &str) -> String {
    let format_pence = |captures: &Captures| {
        let pence = captures.get(2).map_or("", |digits| digits.as_str());
        format!("{}{pence:0<2}", &captures[1])
    };
    POUNDS_REGEX.replace_all(output, format_pence).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn converts_pounds_to_pence() {
        assert_eq!(convert_pounds_to_pence("£3.06 to 82p"), "306 to 82p");
        assert_eq!(convert_pounds_to_pence("£2, £1.5 or -£1."), "200, 150 or -100.");
    }
}
