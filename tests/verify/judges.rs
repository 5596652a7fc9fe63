//! `--judge`: an online judge's constraints, input form and answer.

use crate::common::require_program;
use crate::sources::{READ_COUNTED_ROW, build_row_program};
use crate::{verify_file, verify_perl};

#[test]
fn accepts_constant_true_only_where_constraints_imply_it() {
    let source = "sub stone_game { 1 }";
    assert_eq!(
        verify_perl("lucky-winner verify a.pl --judge leetcode-877", source)["verdict"],
        "right"
    );
    let report = verify_perl("lucky-winner verify a.pl:stone_game --judge leetcode-486", source);
    assert_eq!(report["diagnoses"][0]["name"], "the first player always wins");
}

#[test]
fn requires_long_rows_only_under_judge() {
    let source = build_row_program(&format!("{READ_COUNTED_ROW}; die if @row > 128"), "$first");
    assert_eq!(verify_perl("lucky-winner verify a.pl", &source)["verdict"], "right");
    let report = verify_perl("lucky-winner verify a.pl --judge cses-1097", &source);
    assert_eq!([&report["verdict"], &report["failure"]["problem"]], ["wrong", "crash"]);
}

#[test]
fn diagnoses_32_bit_overflow() {
    let read = format!("{READ_COUNTED_ROW}; die if @row > 99");
    let source = build_row_program(&read, "unpack 'l', pack 'l', $first");
    let report = verify_perl("lucky-winner verify a.pl --judge cses-1097", &source);
    assert_eq!(report["diagnoses"][0]["name"], "32-bit overflow");
}

#[test]
fn requires_answer_of_judge() {
    let source = build_row_program(&format!("{READ_COUNTED_ROW}; die if @row > 99"), "$first");
    let report = verify_perl("lucky-winner verify a.pl --judge atcoder-dp-l", &source);
    assert_eq!(report["failure"]["problem"], "wrong-answer");
}

#[test]
fn accepts_table_on_stack() {
    if !require_program("cc") {
        return;
    }
    let source = r#"#include <stdio.h>
        int main(void) {
            int count;
            scanf("%d", &count);
            long long margins[count + 1][count + 1], coins[count];
            for (int i = 0; i < count; i++) scanf("%lld", &coins[i]);
            for (int start = count; start >= 0; start--) {
                margins[start][start] = 0;
                for (int end = start + 1; end <= count; end++) {
                    long long left = coins[start] - margins[start + 1][end];
                    long long right = coins[end - 1] - margins[start][end - 1];
                    margins[start][end] = left > right ? left : right;
                }
            }
            printf("%lld", margins[0][count]);
        }"#;
    let report = verify_file("lucky-winner verify a.c --judge atcoder-dp-l", "a.c", source);
    assert_eq!(report["verdict"], "right", "{report}");
}

#[test]
fn accepts_class_pasted_from_leetcode() {
    if !require_program("python3") {
        return;
    }
    for (command_line, method) in [
        (
            "stepping verify a.py --judge leetcode-1215",
            "def countSteppingNumbers(self, low: int, high: int) -> List[int]:
                queue = list(range(1, 10))
                for n in queue:
                    if n <= high:
                        queue += [10 * n + d for d in (n % 10 - 1, n % 10 + 1) if 0 <= d <= 9]
                return [n for n in [0] + queue if low <= n <= high]",
        ),
        (
            "stepping verify a.py --judge leetcode-2801",
            "def countSteppingNumbers(self, low: str, high: str) -> int:
                def count_up_to(bound):
                    @cache
                    def count(index, last, is_tight):
                        if index == len(bound):
                            return 1
                        limit = int(bound[index]) if is_tight else 9
                        return sum(count(index + 1, None if last is None and d == 0 else d, is_tight and d == limit)
                                   for d in range(limit + 1) if last is None or abs(d - last) == 1)
                    return count(0, None, True)
                return (count_up_to(high) - count_up_to(str(int(low) - 1))) % (10**9 + 7)",
        ),
        (
            "rational-numbers verify a.py --judge leetcode-972",
            "def isRationalEqual(self, s: str, t: str) -> bool:
                def expand(text):
                    head, _, repetend = text.rstrip(')').partition('(')
                    return float(head + repetend * 30)
                return expand(s) == expand(t)",
        ),
    ] {
        let report = verify_file(command_line, "a.py", &format!("class Solution:\n    {method}"));
        assert_eq!(report["verdict"], "right", "{command_line}: {report}");
    }
}
