# Runs a contest entry, whose path is the first argument: the contest's seed decides `rand`, `roll`
# and `pick`. Preloading a module instead would double the start-up time.
use nqp;

PROCESS::<$PROGRAM-NAME> := @*ARGS.shift;
PROCESS::<$PROGRAM> := $*PROGRAM-NAME.IO;
$*OUT.out-buffer = False;
srand +(%*ENV<STONES_SEED> // 1);
# Unlike EVALFILE, this runs MAIN.
nqp::getcomp('Raku').evalfiles(nqp::list($*PROGRAM-NAME), :encoding<utf8>);
