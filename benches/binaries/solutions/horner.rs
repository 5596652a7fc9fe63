const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

fn convert_numeral(num: &str, base: u128) -> u128 {
    num.chars().fold(0, |value, digit| value * base + DIGITS.find(digit).unwrap() as u128)
}
