# The commonest wrong solution: it lets the digits rise, and never fall.
use strict;

my ($low, $high) = @ARGV;
print "$_\n" for grep { '0123456789' =~ /$_/ } $low .. $high;
