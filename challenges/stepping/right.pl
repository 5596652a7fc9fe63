# A correct solution, to try `stepping verify` on. It is both a function and a program.
use strict;

sub is_stepping {
    my @digits = split //, abs shift;
    return @digits > 1 && !grep { abs($digits[$_] - $digits[$_ - 1]) != 1 } 1 .. $#digits;
}

sub list_stepping_numbers {
    my ($low, $high) = sort { $a <=> $b } @_;
    return grep { is_stepping($_) } $low .. $high;
}

print "$_\n" for list_stepping_numbers(@ARGV);
