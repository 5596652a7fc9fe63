# Loaded before a contest entry: the contest's seed decides `rand`, even after srand(time).
package StonesSeed;

CORE::srand($ENV{STONES_SEED} // 1);
*CORE::GLOBAL::srand = sub { 1 };

# Each response is sent as it is printed.
$| = 1;

1;
