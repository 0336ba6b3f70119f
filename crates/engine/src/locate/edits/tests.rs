use super::{Hints, propose};
use crate::locate::Switchboard;
use crate::locate::syntax::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::locate::syntax::Outline;

/// `«wrong¦right»` marks each place where the two versions of the source differ.
#[track_caller]
fn mends(language: Language, marked: &str) {
    let version = |side: usize| -> String {
        let parts = marked.split(['«', '»']).enumerate();
        parts
            .map(|(index, part)| part.split('¦').nth(side * (index % 2)).unwrap())
            .collect()
    };
    let (wrong, right) = (version(0), version(1));
    let outline = Outline::of(&wrong, language).unwrap();
    let edits = propose(&outline, &Hints::default());
    assert!(
        edits.iter().any(|edit| edit.mended.apply(&wrong) == right),
        "no edit gives:\n{right}"
    );
}

#[test]
fn slips_of_one_token_are_mended() {
    mends(Python, "n = 3\nif 0 «<¦<=» n < 5:\n    print(n)");
    mends(Python, "for i in range(«1¦0», 4):\n    print(i)");
    mends(C, "int n, m;\nint f(int c) { return c < «n¦m»; }");
    mends(C, "int d;\nvoid f() { d «=¦+=» d % 2 ? 1 : -1; }");
    mends(JavaScript, "const q = [1];\nq.«pop¦shift»();");
    mends(
        Java,
        "class A { void f(int a) { while (a > 0) { if (a == 2) «break¦continue»; a--; } } }",
    );
}

#[test]
fn a_pair_of_names_changes_together() {
    mends(
        Python,
        "x, y = 0, 0\nnx, ny = x + 1, y\nb = [[0]]\nb[«x][y¦nx][ny»] = 1",
    );
}

#[test]
fn shared_rows_and_shallow_copies_are_mended() {
    mends(Python, "b = [[0] * 3«] * 2¦ for _ in range(2)]»");
    mends(Python, "a = [[0]]\nb = «a[:]¦[row[:] for row in a]»");
    mends(JavaScript, "const b = Array(2).fill(«[]¦).map(() => []»);");
}

#[test]
fn a_board_of_records_is_copied_to_its_depth() {
    let deep = "__import__('copy').deepcopy(b)";
    for shared in ["b", "[row[:] for row in b]"] {
        mends(
            Python,
            &format!("def f(b):\n    b[0][0][1] = 2\n    f(«{shared}¦{deep}»)"),
        );
    }
    mends(
        JavaScript,
        "function f(b) { b[0][0].d = 2; f(«b.map((row) => [...row])¦JSON.parse(JSON.stringify(b))»); }",
    );
}

#[test]
fn the_cells_of_a_const_board_may_be_marked() {
    mends(
        JavaScript,
        "function f(r, c) {\n  const seen = g(), q = [[r, c]];\n«¦  seen[r][c] = true;\n»  for (const [y, x] of q) seen[y][x] = true;\n}",
    );
}

#[test]
fn a_lazy_reversal_is_kept_as_a_list() {
    mends(Python, "a = [1]\n«reversed(a)¦a = list(reversed(a))»");
}

#[test]
fn a_share_is_multiplied_before_it_is_divided() {
    mends(C, "int f(int a, int p) { return a «/ 100 * p¦* p / 100»; }");
}

#[test]
fn a_loop_skips_its_empty_items() {
    mends(
        Python,
        "for a in f():\n«¦    if a == 0: continue\n»    g(a)",
    );
    mends(
        Cpp,
        "void f() {\n  for (int a : v) {\n«¦    if (a == 0) continue;\n»    g(a);\n  }\n}",
    );
}

#[test]
fn a_slice_too_many_is_dropped() {
    mends(Python, "paths = f(1)«[:-1]¦», f(2)");
}

#[test]
fn a_move_spans_only_the_lines_that_change() {
    let outline = Outline::of("f(1)\ng(2)\nh(3)", Python).unwrap();
    let edits = propose(&outline, &Hints::default());
    let is_swap = |text: &str| text.ends_with("h(3)\ng(2)") && text.matches('h').count() == 1;
    let swaps = (edits.iter().map(|edit| &edit.mended))
        .filter(|mended| mended.first_line < 3 && is_swap(&mended.replacement));
    assert_eq!(Vec::from_iter(swaps.map(|mended| mended.first_line)), [2]);
}

#[test]
fn a_missing_statement_is_added() {
    mends(
        Python,
        "b = [[0]]\nr = c = 0\n«¦b[r][c] = 2\n»while b[r][c] != 2:\n    b[r][c] = 1",
    );
    mends(
        Cpp,
        "int main() {\n  int k = 0;\n  for (;;) {\n«¦    k = 0;\n»    k++;\n  }\n}",
    );
}

#[test]
fn statements_change_their_order_and_their_block() {
    mends(Python, "a = b = 1\n«a += b\nb = 0¦b = 0\na += b»");
    mends(Python, "a = 1\nfor i in a:\n    a += i\n«    ¦»print(a)");
}

#[test]
fn a_slip_that_was_made_twice_is_mended_at_once() {
    mends(Python, "r = c = n = 1\nok = r «<¦<=» n and c «<¦<=» n");
    mends(
        Python,
        "n = m = 1\nfor r in range(n« - 1¦»):\n    for c in range(m« - 1¦»):\n        print(r, c)",
    );
}

#[test]
fn what_is_missing_is_told_from_its_neighbours() {
    mends(
        C,
        "int x, y, dx, dy;\nvoid f() {\n  x += dx;«¦\n  y += dy;»\n}",
    );
    mends(
        Python,
        "x, y = 0, 0\nwhile x < 5:\n    nx, ny = x + 1, y«¦\n    x, y = nx, ny»",
    );
    mends(
        Java,
        "class A { void f(int n) {\n  int[] seen = new int[n];\n  while (n > 0) {\n«¦    seen = new int[n];\n»    seen[--n]++;\n  }\n} }",
    );
    mends(
        Java,
        "class A { void f(int n) {\n  int[] seen = new int[n];\n  while (n > 0)\n    if (seen[--n] > 0) {\n      n--;«¦\n      seen = new int[n];»\n    }\n} }",
    );
    mends(
        C,
        "void f(int s[]) { int old = s[0]; s[0] = s[1]; s[1] = -«s[0]¦old»; }",
    );
}

#[test]
fn what_is_done_with_one_number_is_done_with_another() {
    mends(
        Python,
        "go = f(0)\nride = f(1)\nif go == -1«¦ or ride == -1» or go > 9:\n    f(2)",
    );
    mends(
        Cpp,
        "int f() {\n  int go = g(0), ride = g(1);\n  if (go >= 0«¦ && ride >= 0») return 1;\n}",
    );
    mends(
        JavaScript,
        "let a = 1, b = 2;\nif (a) [a, b] = [b, 7 - a];\nelse [a, b] = [«¦7 - »b, a];",
    );
    mends(Python, "a = b = 4\na = a // 2\nf(b«¦ // 2»)");
}

#[test]
fn another_cell_differs_in_its_row_or_its_column() {
    mends(
        Python,
        "x = y = a = b = 0\nif x < 4 and «x != a and y != b¦(x != a or y != b)»:\n    f()",
    );
}

#[test]
fn an_empty_cell_is_not_taken_for_a_small_one() {
    mends(
        C,
        "int g[9][9], size;\nint f(int r, int c) { if («¦g[r][c] > 0 && »size > g[r][c]) return 1; }",
    );
}

#[test]
fn the_other_axis_takes_the_other_item() {
    mends(
        Python,
        "x = y = 0\nfor step in f():\n    x -= step[0]«¦\n    y -= step[1]»",
    );
}

#[test]
fn a_changed_copy_is_stored_again() {
    mends(
        Python,
        "h = [[0, 1]]\nfor i in f():\n    x, d = h[i]\n    if x:\n        d ^= 1«¦\n        h[i][1] = d»\n    g(d)",
    );
    mends(
        Cpp,
        "S a[9];\nvoid f(int i) {\n  int d = a[i].d;\n  while (g(d)) d = 1 - d;\n«¦  a[i].d = d;\n»  h();\n}",
    );
}

#[test]
fn a_cell_is_left_out_of_its_own_neighbours() {
    mends(
        Python,
        "for a in (-1, 0, 1):\n  for b in (-1, 0, 1):\n    if f(a, b)«¦ and (a != 0 or b != 0)»:\n      g()",
    );
    mends(
        C,
        "void f(int r, int c) {\n  for (int a = r - 1; a <= r + 1; a++)\n    for (int b = c - 1; b <= c + 1; b++)\n      if (g(a, b)«¦ && (a != r || b != c)») h();\n}",
    );
}

#[test]
fn a_statement_is_copied_from_a_block_alike() {
    mends(
        JavaScript,
        "let a = [], n = 0, i = 1\nif (i) {\n  a[i + 1]--\n  if (!a[i + 1]) n++\n}\nif (n) {\n  a[0]--«¦\n  if (!a[0]) n++;»\n}",
    );
}

#[test]
fn two_phases_get_a_loop_each() {
    mends(
        Python,
        "a = [[0]]\nfor r in a:\n  for c in r:\n    rain(c)\n«¦for r in a:\n  for c in r:\n»    grow(c)",
    );
    mends(
        C,
        "void f() {\n  for (int i = 0; i < 9; i++) {\n    rain(i);\n«¦  }\n  for (int i = 0; i < 9; i++) {\n»    grow(i);\n  }\n}",
    );
}

#[test]
fn several_statements_change_their_block_together() {
    mends(
        Python,
        "a = []\nfor i in a:\n\tf(i)\n«\t¦»g()\n«\t¦»h()\nprint(a)",
    );
}

#[test]
fn an_order_is_completed() {
    mends(
        Java,
        "class A { void f(List<Integer> a) {\n  int k = 0;«¦\n  a.sort(null);»\n  for (int x : a) k++;\n} }",
    );
    mends(
        Python,
        "a = []\na.sort(key=lambda p: «f(p[2])¦(f(p[2]), -p[2])»)",
    );
    mends(
        Python,
        "나무 = []\n«¦나무.sort()\n»for 나이 in 나무:\n    f(나이)",
    );
}

#[test]
fn a_number_is_kept_in_its_range() {
    mends(Python, "n = k = 0\nprint(n // «k¦max(k, 1)»)");
    mends(
        C,
        "int r, c, s, n;\nvoid f() {\n  r = «(r - s)¦((r - s) % n + n)» % n;\n  c = «(c - s)¦((c - s) % n + n)» % n;\n}",
    );
    mends(Python, "n = 3\nfor i in range(«n¦1, n + 1»):\n    f(i)");
}

#[test]
fn a_row_and_a_column_change_places() {
    mends(
        C,
        "int b[9][9], p[2];\nvoid f() { b[«p[1]][p[0] + 1¦p[0] + 1][p[1]»] = 0; }",
    );
    mends(Python, "p = q = [0, 0]\nf(p[«1¦0»] - q[«1¦0»], p[«0¦1»])");
    mends(JavaScript, "let p = {};\nf(p.«y¦x» + 1, p.«x¦y»);");
}

#[test]
fn a_value_is_read_before_it_is_overwritten() {
    mends(Python, "x = y = 1\n«x = y\ny = -x¦x, y = y, -x»");
    mends(
        Java,
        "class A { void f(int x, int y) {\n  «x = y;\n  y = -x;¦{ var before = x; x = y; y = -before; }»\n} }",
    );
    mends(
        Python,
        "d = 0\nfor «d¦d2» in range(4):\n    f(«d¦d2»)\nprint(d)",
    );
    mends(Python, "b = [[0]]\n«¦b = »turn(b)");
}

#[test]
fn a_flag_is_not_overwritten() {
    mends(
        Python,
        "moved = False\nfor i in a:\n    moved = «f(i)¦(f(i)) or moved»",
    );
}

/// Each edit that does not compile costs a build.
#[test]
fn no_edit_changes_a_key_or_reads_a_variable_too_early() {
    let proposes = |language, source, text: &str| {
        let edits = propose(&Outline::of(source, language).unwrap(), &Hints::default());
        (edits.iter()).any(|edit| edit.mended.replacement.contains(text))
    };
    let object = "let a = 1, b = 2;\nf({ a: b, 1: a }, { a, b }, { a });";
    assert!(proposes(JavaScript, object, "a: b + 1"));
    for text in ["a + 1:", "-1:", "{ a + 1", "a, b + 1 }"] {
        assert!(!proposes(JavaScript, object, text), "{text}");
    }
    let locals = "class A { void f(int n) { int a = n, b = n; } }";
    assert!(proposes(Java, locals, "b = a;"));
    assert!(!proposes(Java, locals, "a = b") && !proposes(Java, locals, "a = a"));
}

/// An outline is a guess, so it must bear sources that are cut anywhere or in another language.
#[test]
fn a_misread_source_causes_no_panic() {
    let sources = [
        "def f(a, *b):\n  if a: return [c for c in b if c][::-1]\n  else: x = 뱀 = {1: 2}\nf(-1,)",
        "#define N 9\nint a[N] = {1, 2,}, *p;\nint f(int &x) { for (;;) do x++; while (!x); return x ? 1 : -x; }",
        "class A { int[] d = {0, 1}; A() { switch (d[0]) { case 1: f(() -> { return; }); default: } } }",
    ];
    for source in sources {
        let words: Vec<&str> = source.split_inclusive(' ').collect();
        for (gone, language) in (0..words.len()).zip([Python, Cpp, Java, JavaScript].iter().cycle())
        {
            let source = [&words[..gone], &words[gone + 1..]].concat().concat();
            if let Some(outline) = Outline::of(&source, *language) {
                let edits = propose(&outline, &Hints::default());
                assert!(
                    edits
                        .iter()
                        .all(|edit| edit.mended.apply(&source) != source)
                );
                Switchboard::new(&outline, &Vec::from_iter(&edits)).source();
            }
        }
    }
}

#[test]
fn an_expression_may_span_lines() {
    mends(
        Python,
        "R, C, u = 6, 6, 2
def ring(r, e, s):
    return ([(r, j) for j in range(1, C)] + [(i, C - 1) for i in range(r + s, e + s, s)]
            + [(e, j) for j in range(C - 2, -1, -1)] + [(i, 0) for i in range(e - s, r, -s)])
paths = ring(u, «1¦0», -1), ring(u + 1, R - 1, 1)",
    );
}

#[test]
fn a_number_of_the_rules_is_tried_before_one_that_is_off_by_one() {
    let outline = Outline::of("go(left - 1, 10)", Python).unwrap();
    let hints = Hints {
        stated: [5, 32768].into(),
        ..Hints::default()
    };
    let edits = propose(&outline, &hints);
    assert_eq!(edits[0].mended.replacement, "go(left - 1, 5)");
}
