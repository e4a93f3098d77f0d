use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::read;
use crate::ilp::matrix::INDICATOR_M;

/// Each row and column on a line, in one spelling.
fn summary(text: &str) -> String {
    let matrix = read(text).unwrap_or_else(|error| panic!("{error}"));
    let rows = matrix.rows.iter().map(|row| {
        let term = |&(j, a): &(usize, f64)| format!("{a} {}", matrix.columns[j].name);
        let terms = row.terms.iter().map(term).join(" + ");
        format!("{} <= {terms} <= {}", row.lower, row.upper)
    });
    let columns = matrix.columns.iter().map(|column| {
        let kind = if column.integer { "integer" } else { "real" };
        format!("{} {kind} {}..{}", column.name, column.lower, column.upper)
    });
    rows.chain(columns).join("\n")
}

const EXPECTED: &str = "\
1 <= 1 G[1,2] + 2.5 y <= 1
-inf <= -1 G[1,2] + 1 z <= -3
2 <= 1 y + 1 z <= 6
G[1,2] integer 1..1
y integer 0..9
z real -inf..inf";

const LP: &str = "\\* title *\\
Maximize
 obj: 0 G[1,2]
   + y + 4
Subject To
 a: G[1,2] + 2.5
  y = 1
 - G[1,2] + z <= -3
 bin: 2 <= y + z <= 6 \\ a comment
Bounds
 G[1,2] = 1
 -0 <= y <= 9e0
 z Free
Binaries
 G[1,2]
Generals
 y
Semi-continuous
End";

const MPS: &str = "*SENSE:Maximize
NAME
ROWS
 N obj
 E a
 L b
 G c
COLUMNS
 M 'MARKER' 'INTORG'
 G[1,2] a 1 b -1
 y a 2.5 c 1
 y obj 1
 M 'MARKER' 'INTEND'
 z b 1 c 1
RHS
 RHS a 1 b -3
 c 2
RANGES
 R c 4
BOUNDS
 FX B G[1,2] 1
 UP B y 9
 FR B z
ENDATA";

#[test]
fn every_format_and_spelling_gives_the_same_program() {
    let typed = "MAX G[1,2] + y\nsubject  to:\nG[1,2]+2.5*y == 1;\nz + 3 ≤ G[1,2]\n\
                 c: 6 >= y + z >= 2\nbin G[1,2]\nint y,\nbounds\nG[1,2]>=1\ny<9\n\
                 z >= -infinity\nend\nThank you!";
    let lp_solve = "/* a\ntitle */ max: 0 G[1,2] + y; // more\nG[1,2] + 2.5y = 1;\n\
                    b: z - G[1,2] <= -3; 2 <= y + z <= 6; G[1,2] >= 1; G[1,2] <= 1; y <= 9; z >= -1e30;\n\
                    int y, G[1,2];";
    for text in [LP, MPS, typed, lp_solve] {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(summary(&text.replace('\n', line_end)), EXPECTED, "{text}");
        }
        assert!(read(text).unwrap().maximise);
    }
}

#[test]
fn lazy_rows_are_rows_and_a_dollar_starts_a_comment() {
    for text in [
        LP.replace(" bin:", "Lazy Constraints 2\n bin:"),
        MPS.replace(" G c", "LAZYCONS 2\n G c"),
        MPS.replace(" y obj 1", " y obj 1 $ empty column\n$ and more"),
        MPS.replace(" y obj 1", " y obj 1 $empty column"),
        MPS.replace(" c", " $c"),
    ] {
        assert_eq!(summary(&text), EXPECTED, "{text}");
    }
}

#[test]
fn an_indicator_constraint_holds_only_where_its_condition_does() {
    for (value, (sense, kind), heading) in iproduct!(
        [0.0, 1.0],
        [("<=", 'L'), (">=", 'G'), ("=", 'E')],
        ["", "General Constraints"]
    ) {
        let lp = format!(
            "min\nst\n a: x >= 0\n{heading}\n c: y = {value} -> x\n + 2 y {sense} 3\nbin y\nend"
        );
        let mps = format!(
            "ROWS\n N o\n G a\n {kind} c\nCOLUMNS\n x a 1 c 1\n y c 2\nRHS\n R c 3\nBOUNDS\n \
             BV B y\nINDICATORS\n IF c y {value}\nENDATA"
        );
        let matrix = read(&lp).unwrap();
        assert_eq!(matrix, read(&mps).unwrap());
        assert_eq!(matrix.rows.len(), if kind == 'E' { 3 } else { 2 });
        for row in &matrix.rows[1..] {
            assert_eq!((&*row.name, row.terms[1].1.abs()), ("c", INDICATOR_M));
        }
        for (x, y) in iproduct!((0..6).map(f64::from), [0.0, 1.0]) {
            let sum = x + 2.0 * y;
            let holds = (kind == 'L' || sum >= 3.0) && (kind == 'G' || sum <= 3.0);
            assert_eq!(matrix.allows(&[x, y]), holds || y != value, "{lp}");
        }
    }
}

#[test]
fn in_the_format_of_lp_solve_a_binary_loses_its_bounds() {
    assert_eq!(summary("min: x; x >= 1; bin x;"), "x integer 0..1");
    assert_eq!(summary("/* no objective */ ; x <= 2;"), "x real 0..2");
}

#[test]
fn what_cannot_be_read_is_named() {
    let row = |row| format!("Minimize\nSubject To\n{row}\nEnd");
    for (text, message) in [
        (row("c: [ x * y ] = 1"), "line 3: the model is not linear"),
        (row("c: x * y = 1"), "a product of variables"),
        (row("c: b = 1 -> x = 1"), "line 3: an indicator constraint"),
        (row("c: b = 1 -> x = 1\nint b"), "and `b` is none"),
        (row("c: b = 2 -> x = 1\nbin b"), "one binary is 0 or 1"),
        (row("c: b >= 1 -> x = 1\nbin b"), "one binary is 0 or 1"),
        (row("c: a + b = 1 -> x = 1"), "one binary is 0 or 1"),
        (row("c: b = 1 <-> x = 1\nbin b"), "an equivalence"),
        (row("c: b = 1 -> a = 1 -> x = 1\nbin a b"), "found `->`"),
        ("min: ; b = 1 -> x = 1; bin b;".into(), "found `->`"),
        (
            row("General Constraints\n g: r = ABS ( x )"),
            "line 4: the general constraint `ABS`",
        ),
        (row("General Constraints\n r = OR(x, y)"), "`OR`"),
        (row("General Constraints\n g: ( POLY ) y = x"), "`POLY`"),
        (
            MPS.replace("ENDATA", "GENCONS\n MAX g\n y\n z\nENDATA"),
            "line 25: the general constraint `MAX`",
        ),
        (
            MPS.replace("ENDATA", "INDICATORS\n IF a y 1\nENDATA"),
            "line 25: an indicator constraint",
        ),
        (row("c: x != y"), "not equal"),
        (row("c: x y = 1"), "line 3: expected `+`, `-`"),
        (row("c: x =\nd: y = 1"), "expected a right side"),
        (row("c: 1e30 x = 1"), "too large"),
        (row("SOS\ns: S1:: x:1"), "special ordered sets"),
        (MPS.replace("RANGES", "QCMATRIX c"), "a quadratic term"),
        (
            MPS.replace("z b 1", "z d 1"),
            "line 14: ROWS has no row `d`",
        ),
        ("import pulp".into(), "none is ever run"),
        ("var x binary;".into(), "MathProg"),
        (" \n".into(), "empty"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn no_file_that_is_cut_off_is_read() {
    for text in [LP, MPS] {
        assert!((0..text.len()).all(|end| read(&text[..end]).is_err()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_causes_no_panic(
        is_lp: bool, place in 0..250usize, inserted in "(inf|e|->|[$-+*:;,<=>\\[(\n .0-9xé≤]){1,4}"
    ) {
        let mut text = String::from(if is_lp { LP } else { MPS });
        text.insert_str(place % text.len(), &inserted);
        if let Ok(matrix) = read(&text) {
            let mut terms = matrix.rows.iter().flat_map(|row| &row.terms);
            prop_assert!(terms.all(|&(j, a)| j < matrix.columns.len() && a.is_finite()));
        }
    }
}
