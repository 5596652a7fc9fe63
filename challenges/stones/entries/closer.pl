# Takes the max until 40 stones remain, and then searches the game tree.
sub take_closer {
    my ($mine, $theirs, $remaining, $max) = @_;
    return $max if $remaining > 40;
    return winning_take($mine % 2, $theirs % 2, $remaining, $max) || 1;
}

# Returns a winning take, or 0 in a lost position. It needs only the parity of each count.
my %cache;
sub winning_take {
    my ($my_parity, $their_parity, $remaining, $max) = @_;
    return $cache{"@_"} //= do {
        my ($take) = grep {
            my $new_parity = ($my_parity + $_) % 2;
            $_ == $remaining
                ? $new_parity
                : !winning_take($their_parity, $new_parity, $remaining - $_, $max);
        } 1 .. ($max < $remaining ? $max : $remaining);
        $take || 0;
    };
}
