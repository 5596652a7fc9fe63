# The function host for Perl. src/runner/protocol.rs defines its arguments and both protocols.
# A contest starts it once for each opponent, so it loads no module, not even `strict`, and the
# call protocol is in calls.pl.

# This block comes first, so that the file is loaded without this script's lexical variables.
{
    # Returns the file's exception, or '' if its top level ran to the end.
    sub Host::require_file {
        eval { require $_[0] };
        return '' if $@ =~ /did not return a true value/;
        return $@ =~ s/\nCompilation failed in require at .*\n\z//r;
    }
}

package Host;

my ($path, $function_name) = splice @ARGV;
my $host_pid = $$;
my $intercepts_exit = 1;

*CORE::GLOBAL::exit = sub : prototype(;$) {
    my $status = $_[0] // 0;
    CORE::exit $status unless $intercepts_exit && $$ == $host_pid;
    die "called exit($status)\n";
};

open my $requests,  '<&', \*STDIN  or die "cannot duplicate stdin: $!";
open my $responses, '>&', \*STDOUT or die "cannot duplicate stdout: $!";
open STDIN, '<', '/dev/null' or die "cannot redirect stdin: $!";

if (defined $function_name) {
    serve_lines();
}
else {
    require(__FILE__ =~ s/host\.pl\z/calls.pl/r);
    serve_calls($path, $requests, $responses);
}

# Loads the file as if it were the script, and returns its exception or ''.
sub load_file {
    $0 = $path;
    open_data_handle();
    return require_file($path);
}

# Perl opens DATA after __END__ only for the script itself, not for a required file.
sub open_data_handle {
    open main::DATA, '<', $path or die "cannot read $path: $!";
    while (my $line = readline main::DATA) {
        last if $line =~ /^\s*__END__\b/;
    }
    $. = 0;
}

sub serve_lines {
    open STDOUT, '>', '/dev/null' or die "cannot redirect stdout: $!";
    my $load_error = load_file();
    $intercepts_exit = 0;
    utf8::decode($function_name);
    my $code = \&{"main::$function_name"};
    die $load_error || "$function_name is not defined\n" unless defined &$code;

    # One read and one write for each request.
    my ($request, $mine, $theirs, $remaining, $max);
    while (1) {
        my $byte_count = sysread $requests, $request, 4096;
        next if !defined $byte_count && is_interrupted();
        last unless $byte_count;
        ($mine, $theirs, $remaining, $max) = split ' ', $request;
        my $result = $code->($mine + 0, $theirs + 0, $remaining + 0, $max + 0) // 'undef';
        syswrite $responses, "$result" =~ tr/\n/ /r . "\n";
    }
}

# Returns whether a signal interrupted the last system call.
sub is_interrupted {
    my $error_number = $! + 0;
    require Errno;
    return $error_number == Errno::EINTR();
}
