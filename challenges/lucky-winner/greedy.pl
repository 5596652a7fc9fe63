# The commonest wrong solution: both players take the larger end.
use strict;

my (undef, @row) = map { split } <STDIN>;
my @totals = (0, 0);
for my $turn (0 .. $#row) {
    $totals[$turn % 2] += $row[0] > $row[-1] ? shift @row : pop @row;
}
print "$totals[0]\n";
