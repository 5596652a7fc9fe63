# The plainest way to run the contest: a loop over subs. Prints how many moves it made.
use strict;
use List::Util 'min';

my @entries = (
    sub { 1 + int rand min($_[2], $_[3]) },
    sub { min($_[2], $_[3]) },
    sub { min($_[2], 1 + $_[0] % 2) },
);
my $moves = 0;
for my $first (@entries) {
    for my $second (@entries) {
        for (1 .. 100) {
            my ($left, $max) = (1001 + 2 * int rand 4501, 3 + int rand 7);
            my ($mine, $theirs, $mover, $other) = (0, 0, $first, $second);
            while ($left) {
                my $take = $mover->($mine, $theirs, $left, $max);
                die 'illegal' if $take < 1 || $take > $max || $take > $left;
                ($mine, $theirs, $mover, $other) = ($theirs, $mine + $take, $other, $mover);
                $left -= $take;
                $moves++;
            }
        }
    }
}
print qq({"moves": $moves}\n);
