# The function host for Raku. src/runner/protocol.rs defines its arguments and both protocols.
# Rakudo compiles this script at every start, so it has only what the line protocol needs. The call
# protocol is in calls.raku, and src/runner/raku_host.rs writes source.raku.
use MONKEY-SEE-NO-EVAL;

my ($path, $function-name) = @*ARGS.splice;
my $host-directory = $*PROGRAM.parent;
my $requests = $*IN;
my $responses = $*OUT;
$responses.out-buffer = False;
PROCESS::<$PROGRAM-NAME> := $path;
PROCESS::<$PROGRAM> := $path.IO;
PROCESS::<$IN> = open '/dev/null';

# The first statement of source.raku assigns its lexical scope to this variable.
my $file-scope;

sub intercept-exit($status = 0) { die "called exit($status)" }

# Returns the file's exception, or Nil. EVAL does not run MAIN.
sub load-file() {
    my &*EXIT = &intercept-exit;
    try EVAL $host-directory.add('source.raku').slurp, :filename($path);
    $!
}

# A method gets a new instance.
sub get-function($name) {
    $file-scope{'&' ~ $name} // do {
        my $instance = $file-scope<Solution>.new;
        my $method = $instance.^find_method($name.split('.').tail);
        -> |arguments { $method($instance, |arguments) }
    }
}

if $function-name {
    PROCESS::<$OUT> = open '/dev/null', :w;
    srand +(%*ENV<STONES_SEED> // 1);
    load-file;
    my &function = get-function $function-name;
    while $requests.get -> $request {
        $responses.print(function(|$request.words.map(*.Int)).gist.lines.join(' ') ~ "\n");
    }
}
else {
    EVAL $host-directory.add('calls.raku').slurp;
}
