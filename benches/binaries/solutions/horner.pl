use strict;

my $DIGITS = join '', 0 .. 9, 'A' .. 'Z', 'a' .. 'z', '+', '/';

sub convert_numeral {
    my ($num, $base) = @_;
    my $value = 0;
    $value = $value * $base + index $DIGITS, $_ for split //, $num;
    return $value;
}
