# A correct solution, to try `lucky-winner verify` on. It is both a function, and a program that
# reads the count and then the row.
use strict;
use List::Util qw(max sum0);

sub compute_first_total {
    my @row = @_;
    my @margins = (0) x (@row + 1);
    for my $length (1 .. @row) {
        @margins = map {
            max $row[$_] - $margins[$_ + 1], $row[$_ + $length - 1] - $margins[$_]
        } 0 .. @row - $length;
    }
    return (sum0(@row) + $margins[0]) / 2;
}

my (undef, @row) = map { split } <STDIN>;
print compute_first_total(@row), "\n";
