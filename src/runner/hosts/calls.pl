# The call protocol of host.pl.
package Host;

use strict;
use B ();
use Time::HiRes ();

my ($path, $requests, $responses);

sub serve_calls {
    ($path, $requests, $responses) = @_;
    $| = 1;

    my $has_compiled = 0;
    *DB::postponed = sub { $has_compiled = 1 if index("$_[0]", "_<$path") >= 0 };
    my $load_error = do {
        # These debugger flags make perl call DB::postponed once a required file has compiled
        # (0x08), and record in %DB::sub where each sub is defined (0x10).
        local $^P = 0x08 | 0x10;
        load_file();
    };
    if (!$has_compiled || $load_error =~ /\ACan't locate \S+ in \@INC/) {
        return send_response('{"failure":' . encode_string($load_error) . '}');
    }
    my @functions = find_functions();
    my $descriptions = join ',', map { describe_function($_) } @functions;
    my $error_json = length $load_error ? encode_string($load_error) : 'null';
    send_response(qq({"functions":[$descriptions],"load_error":$error_json}));

    while (defined(my $request = read_request())) {
        my ($function_index, $repetition_count, $expects_list, @tokens) = split ' ', $request;
        my $code = $functions[$function_index]{code};
        my $response = eval { call_function($code, $repetition_count, $expects_list, \@tokens) };
        send_response($response // '{"exception":' . encode_string("$@") . '}');
    }
}

# Returns the subs that the file defines, in source order.
sub find_functions {
    my @functions;
    for my $full_name (keys %DB::sub) {
        my ($file, $line) = $DB::sub{$full_name} =~ /\A(.*):(\d+)-\d+\z/s;
        next if $file ne $path || $full_name =~ /::(?:__ANON__|(?:BEGIN|END|INIT|CHECK)\z)/;
        utf8::decode($full_name) unless defined &$full_name;
        next unless defined &$full_name;
        my $name = $full_name =~ s/\Amain:://r;
        push @functions, { name => $name, line => $line, code => \&$full_name };
    }
    return sort { $a->{line} <=> $b->{line} or $a->{name} cmp $b->{name} } @functions;
}

sub read_request {
    local $/ = "\n";
    local $.;
    return scalar readline $requests;
}

sub send_response {
    my ($json) = @_;
    local ($\, $,);
    # Setting $| flushes what the function printed, which must precede the marker.
    my $selected_handle = select STDOUT;
    $| = 1;
    select $responses;
    $| = 1;
    select $selected_handle;
    utf8::encode($json);
    print {$responses} "\n\0response\0$json\n";
}

sub describe_function {
    my ($function) = @_;
    my ($min, $max) = count_parameters($function->{code});
    my $name = encode_string($function->{name});
    return qq({"name":$name,"min_parameter_count":$min,"max_parameter_count":$max});
}

# A sub with a signature starts with an op that checks the argument count.
sub count_parameters {
    my $sub = B::svref_2object($_[0]);
    my $op = $sub->START;
    $op = $op->next while $$op && $op->name =~ /\A(?:nextstate|null)\z/;
    return (0, 'null') unless $$op && $op->name eq 'argcheck';
    my ($total_count, $optional_count, $slurpy_sigil) = $op->aux_list($sub);
    return ($total_count - $optional_count, $slurpy_sigil ? 'null' : $total_count);
}

sub call_function {
    my ($code, $repetition_count, $expects_list, $tokens) = @_;
    my $clock = Time::HiRes::CLOCK_MONOTONIC();
    my $seconds = 0;
    my @results;
    for my $repetition (1 .. $repetition_count) {
        my @unread_tokens = @$tokens;
        my @arguments;
        push @arguments, decode_value(\@unread_tokens) while @unread_tokens;
        my $start = Time::HiRes::clock_gettime($clock);
        @results = $expects_list ? $code->(@arguments) : scalar $code->(@arguments);
        $seconds += Time::HiRes::clock_gettime($clock) - $start;
    }
    my $is_single_value = !$expects_list || @results == 1 && is_array($results[0]);
    my $json = encode_value($is_single_value ? $results[0] : \@results);
    return sprintf '{"returned":%s,"nanoseconds":%.0f}', $json, $seconds * 1e9;
}

sub is_array {
    return ref $_[0] && UNIVERSAL::isa($_[0], 'ARRAY');
}

sub decode_value {
    my ($tokens) = @_;
    my ($tag, $text) = unpack 'a a*', shift @$tokens;
    return [map { decode_value($tokens) } 1 .. $text] if $tag eq 'l';
    return !!$text if $tag eq 'b';
    if ($tag eq 's') {
        my $string = pack 'H*', $text;
        utf8::decode($string);
        return $string;
    }
    # Beyond 64 bits, a conversion to a native number changes the digits.
    my $integer = $text + 0;
    return $text + 0 if "$integer" eq $text;
    require Math::BigInt;
    return Math::BigInt->new($text);
}

sub encode_value {
    my ($value) = @_;
    return 'null' unless defined $value;
    return '[' . join(',', map { encode_value($_) } @$value) . ']' if is_array($value);
    return $value ? 'true' : 'false' if is_boolean($value);
    my $is_number = ref $value
        ? ref($value) =~ /\AMath::/
        : B::svref_2object(\$value)->FLAGS & (B::SVf_IOK() | B::SVf_NOK())
            && !(B::svref_2object(\$value)->FLAGS & B::SVf_POK());
    return $is_number ? encode_number($value) : encode_string("$value");
}

sub is_boolean {
    no warnings;    # builtin::is_bool is experimental before Perl 5.40.
    return ref($_[0]) =~ /boolean\z/i || defined &builtin::is_bool && builtin::is_bool($_[0]);
}

sub encode_number {
    my ($number) = @_;
    my $text = "$number";
    return abs $text < 2**53 ? $text : qq("$text") if $text =~ /\A-?\d+\z/;
    return encode_string($text) if ref $number || $text =~ /inf|nan/i;
    # Perl prints only 15 digits of a float.
    return sprintf '%.16e', $number;
}

sub encode_string {
    my ($text) = @_;
    utf8::decode($text);
    return '"' . $text =~ s/([\x00-\x1f"\\])/sprintf '\\u%04x', ord $1/ger . '"';
}

1;
