# The call protocol of host.raku, which evaluates this file in its own scope.

my constant MAX-SAFE-INTEGER = 2 ** 53 - 1;

# Returns the pairs of name and routine that the file defines, in source order.
sub find-functions() {
    my @functions;
    for $file-scope.keys.grep(*.starts-with('&')) -> $symbol {
        @functions.push($symbol.substr(1) => $file-scope{$symbol});
    }
    if $file-scope<Solution>:exists {
        @functions.push("Solution.{.name}" => $_) for $file-scope<Solution>.^methods(:local).grep(Method);
    }
    @functions.grep({ .value ~~ Block:D && .value.file eq $path }).sort({ .value.line, .key })
}

sub encode-string(Str() $text) {
    '"' ~ $text.ords.map({ $_ < 32 || $_ == 34 || $_ == 92 ?? .fmt('\u%04x') !! .chr }).join ~ '"'
}

sub encode-value(Mu $value) {
    return $value.Bool ?? 'true' !! 'false' if $value.WHAT =:= Junction;
    $value.throw if $value.WHAT =:= Failure;
    return 'null' unless $value.defined;
    return $value ?? 'true' !! 'false' if $value ~~ Bool;
    return '[' ~ $value.map(&encode-value).join(',') ~ ']' if $value ~~ Positional | Seq;
    return encode-value($value.keys) if $value ~~ Setty;
    return encode-value($value.Int) if $value ~~ Rational && $value.denominator == 1;
    return $value.Str if $value ~~ Int && $value !~~ Str && $value.abs <= MAX-SAFE-INTEGER;
    return $value.fmt('%.16e') if $value ~~ Num && $value.abs < Inf;
    encode-string($value)
}

sub decode-value($token, $tokens) {
    my $text = $token.substr(1);
    given $token.substr(0, 1) {
        when 'i' { $text.Int }
        when 'l' { [(^$text).map({ decode-value($tokens.pull-one, $tokens).item })] }
        when 's' { Blob.new($text.comb(2).map(*.parse-base(16))).decode }
        default { $text eq '1' }
    }
}

sub describe-function($function) {
    my $invocant-count = $function.value ~~ Method ?? 1 !! 0;
    my @candidates = $function.value ~~ Routine ?? $function.value.candidates !! $function.value;
    my $min = @candidates.map(*.arity).min - $invocant-count;
    my $max = @candidates.map(*.count).max - $invocant-count;
    '{"name":%s,"min_parameter_count":%d,"max_parameter_count":%s}'
        .sprintf(encode-string($function.key), $min, $max == Inf ?? 'null' !! $max)
}

sub call-function($name, $repetition-count, @argument-tokens) {
    use nqp;  # `now` takes longer than a small function does.
    my &*EXIT = &intercept-exit;
    my $nanoseconds = 0;
    my Mu $result;
    for ^$repetition-count {
        my $tokens = @argument-tokens.iterator;
        my $arguments := IterationBuffer.new;
        until (my $token := $tokens.pull-one) =:= IterationEnd {
            $arguments.push(decode-value($token, $tokens)<>);
        }
        my &function = get-function $name;
        my $start = nqp::time();
        $result := function(|$arguments.List);
        $result := $result.eager.List if $result.WHAT =:= Seq;
        $nanoseconds += nqp::time() - $start;
    }
    '{"returned":' ~ encode-value($result) ~ ',"nanoseconds":' ~ max($nanoseconds, 0) ~ '}'
}

sub send-response($json) {
    $responses.print("\n\0response\0$json\n");
}

my $load-error = load-file;
my $error-json = $load-error ?? encode-string($load-error.message) !! 'null';
if $file-scope.defined {
    my @functions = find-functions;
    my $descriptions = @functions.map(&describe-function).join(',');
    send-response '{"functions":[' ~ $descriptions ~ '],"load_error":' ~ $error-json ~ '}';
    while $requests.get -> $request {
        my ($function-index, $repetition-count, $, @tokens) = $request.words;
        my $name = @functions[$function-index].key;
        my $response = try call-function $name, +$repetition-count, @tokens;
        send-response $response // '{"exception":' ~ encode-string($!.message) ~ '}';
    }
}
else {
    send-response '{"failure":' ~ encode-string($load-error.?message // 'cannot reach its scope') ~ '}';
}
