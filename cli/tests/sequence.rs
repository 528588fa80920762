//! The MOVES argument.

use assert_cmd::Command;

fn facetwist(arguments: &[&str], input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_facetwist"));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn refusal(spec: &str, moves: impl Into<Vec<u8>>) -> String {
    let (code, out, error) = facetwist(&["apply", spec, "-"], moves);
    assert_eq!((code, out.as_str()), (Some(1), ""), "{error}");
    error
}

#[test]
fn standard_input_reads_as_an_argument_does() {
    let argument = facetwist(&["apply", "cube", "R' L F"], "");
    assert_eq!(argument.0, Some(0));
    assert_eq!(facetwist(&["apply", "cube", "-"], "\u{FEFF}M’ // slice\r\nU\r\n"), argument);
    assert_eq!(facetwist(&["order", "cube", "-"], "[R, U]").1, "6\n");
}

#[test]
fn a_fault_is_underlined() {
    let error = refusal("cube", "R U\nF’ (R U\nD");
    assert!(error.contains("standard input:2:4"), "{error}");
    assert!(error.contains("2 | F’ (R U\n  |    ^\n"), "{error}");
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    for (spec, moves, nearest) in [
        ("cube", "R Q", "R"),
        ("cube", "R X U", "x"),
        ("cube", "RW2", "Rw"),
        ("cube", "RURm", "M"),
        ("dodecahedron", "U Fr", "FR"),
        ("dodecahedron", "U bl'", "BL"),
        ("tesseract", "Bc", "B_c"),
    ] {
        let error = refusal(spec, moves);
        assert!(error.contains(&format!("the nearest name is `{nearest}`")), "{error}");
    }
}

#[test]
fn a_fault_in_a_long_log_is_shown_briefly() {
    for (log, place) in [
        ("R U’ ".repeat(200_000) + "Q", "column 1000001 of standard input"),
        ("R U\n".repeat(200_000) + "Q", "standard input:200001:1"),
        ("Q".repeat(1_000_000), "standard input:1:1"),
    ] {
        let error = refusal("cube", log);
        assert!(error.contains(place) && error.len() < 1000, "{error}");
    }
}

#[test]
fn other_encodings_are_refused() {
    assert!(refusal("cube", b"\xFF\xFER\0").contains("UTF-8"));
}
