# Takes any legal number at random. The smallest possible entry: use it as a template.
sub take_dice {
    my ($mine, $theirs, $remaining, $max) = @_;
    $max = $remaining if $remaining < $max;
    return 1 + int rand $max;
}
