# One pipe round trip to a child process for each move. Prints the move count.
use strict;
use IPC::Open2;

my $move_count = 200_000;
open2 my $responses, my $requests, $^X, '-e', 'syswrite STDOUT, "1\n" while sysread STDIN, $_, 99';
for (1 .. $move_count) {
    syswrite $requests, "2500 2500 5001 9\n";
    sysread $responses, my $response, 99;
}
print qq({"moves": $move_count}\n);
