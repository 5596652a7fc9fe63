//! Perl sources that several tests vary.

/// Whether the digits `$a`, `$b` and `$c` form a stepping number.
pub const STEPPING_RULE: &str = "abs($a - $b) == 1 && abs($b - $c) == 1";

/// Defines `$solve_row`, which returns the first player's total. It is an anonymous sub, so
/// `verify` does not call it directly.
pub const ROW_SOLVER: &str = "
    use List::Util qw(max sum);
    $solve_row = sub {
        my @margins = (0) x (@_ + 1);
        for my $length (1 .. @_) {
            @margins = map max($_[$_] - $margins[$_ + 1], $_[$_ + $length - 1] - $margins[$_]),
                0 .. @_ - $length;
        }
        (sum(@_) + $margins[0]) / 2;
    };";

/// Builds a program that sets `$low` and `$high` by `read`, `@numbers` by `rule`, and runs `print`.
pub fn build_stepping_program(read: &str, rule: &str, print: &str) -> String {
    format!("{read}; @numbers = grep {{ ($a, $b, $c) = split //; {rule} }} $low .. $high; {print}")
}

/// Builds a program that takes its bounds as arguments, and prints the numbers that `rule` accepts.
pub fn build_rule_program(rule: &str) -> String {
    build_stepping_program("($low, $high) = @ARGV", rule, "print qq(@numbers)")
}

pub fn build_stepping_function(rule: &str) -> String {
    format!("sub list_numbers {{ grep {{ ($a, $b, $c) = split //; {rule} }} $_[0] .. $_[1] }}")
}

/// Builds a program that sets `@row` by `read`, computes `$first` and `$second`, and prints
/// `expression`.
pub fn build_row_program(read: &str, expression: &str) -> String {
    format!(
        "{ROW_SOLVER} {read}; $first = $solve_row->(@row); $second = sum(@row) - $first;
        print do {{ {expression} }}"
    )
}

pub const READ_COUNTED_ROW: &str = "(undef, @row) = map split, <STDIN>";
