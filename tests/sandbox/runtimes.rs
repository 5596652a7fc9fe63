//! Real runtimes and compilers work in the sandbox, with a small memory limit.
//!
//! Each entry first uses threads, signals or socket pairs, and then always takes one stone.

use crate::common::{TestDirectory, require_program, require_sandbox};
use crate::probe::{Isolation, run_tournament};

/// Version 1 has the most seccomp rules, and version 6 the fewest.
const EXTREME_ABI_VERSIONS: [u32; 2] = [1, 6];

#[track_caller]
fn assert_plays_in_sandbox(toolchain: &str, file_name: &str, source: &str) {
    if !require_sandbox() || !require_program(toolchain) {
        return;
    }
    let directory = TestDirectory::new().with_file(file_name, source);
    let arguments = format!("{file_name} greedy --memory 512MiB --game-time 100");
    for abi in EXTREME_ABI_VERSIONS {
        let results = run_tournament(&directory, &arguments, Isolation::Sandboxed { abi });
        assert_eq!(results["games"], 2, "at ABI {abi}: {results}");
    }
}

#[test]
fn python_runs_asyncio_and_signals_own_thread() {
    let source = "
import asyncio, signal, sys, threading
asyncio.run(asyncio.sleep(0))
signal.signal(signal.SIGUSR1, lambda *_: None)
signal.pthread_kill(threading.get_ident(), signal.SIGUSR1)
for request in sys.stdin:
    print(1)
";
    assert_plays_in_sandbox("python3", "entry.py", source);
}

#[test]
fn node_signals_own_process() {
    let source = "
process.on('SIGUSR2', () => {
  require('readline').createInterface({ input: process.stdin }).on('line', () => console.log(1));
});
setTimeout(() => {}, 100000);
process.kill(process.pid, 'SIGUSR2');
";
    assert_plays_in_sandbox("node", "entry.js", source);
}

#[test]
fn raku_starts_threads() {
    let source = "await start { 1 }; $*OUT.out-buffer = False; for $*IN.lines { say 1 }";
    assert_plays_in_sandbox("raku", "entry.raku", source);
}

#[test]
fn java_collects_garbage() {
    let source = "
public class Main {
    public static void main(String[] arguments) {
        System.gc();
        java.util.Scanner input = new java.util.Scanner(System.in);
        while (input.hasNextLine()) {
            input.nextLine();
            System.out.println(1);
        }
    }
}";
    assert_plays_in_sandbox("javac", "Main.java", source);
}

#[test]
fn go_preempts_goroutine_by_signal() {
    let source = r#"
package main

import ("bufio"; "fmt"; "os"; "runtime"; "sync/atomic"; "time")

func main() {
    // Only a signal can preempt this loop, so without signals the collection never ends.
    var isDone int32
    go func() { for atomic.LoadInt32(&isDone) == 0 {} }()
    time.Sleep(time.Millisecond)
    runtime.GC()
    atomic.StoreInt32(&isDone, 1)
    for input := bufio.NewScanner(os.Stdin); input.Scan(); { fmt.Println(1) }
}"#;
    assert_plays_in_sandbox("go", "entry.go", source);
}

#[test]
fn c_raises_signal() {
    let source = r#"
#include <signal.h>
#include <stdio.h>

int main(void) {
    char request[100];
    signal(SIGUSR1, SIG_IGN);
    if (raise(SIGUSR1) != 0) return 1;
    while (fgets(request, sizeof request, stdin)) {
        puts("1");
        fflush(stdout);
    }
}"#;
    assert_plays_in_sandbox("cc", "entry.c", source);
}

#[test]
fn rust_compiles_without_renaming_across_directories() {
    let source = r#"fn main() { for _ in std::io::stdin().lines() { println!("1") } }"#;
    assert_plays_in_sandbox("rustc", "entry.rs", source);
}
