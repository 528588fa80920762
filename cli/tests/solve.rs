//! `facetwist solve` and `facetwist scramble`

use assert_cmd::cargo::cargo_bin_cmd;

fn run(arguments: &[&str], input: &str) -> String {
    let mut command = cargo_bin_cmd!("facetwist");
    let run = command.args(arguments).write_stdin(input).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    let run = cargo_bin_cmd!("facetwist").args(arguments).assert().code(1).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn a_scramble_and_its_solution_change_nothing() {
    for puzzle in ["cube", "hemicube", "klein-quartic", "tesseract"] {
        let scramble = run(&["scramble", puzzle], "");
        let both = format!("{scramble}{}", run(&["solve", puzzle, "-"], &scramble));
        assert_eq!(run(&["order", puzzle, "-"], &both), "1\n", "{both}");
    }
}

#[test]
fn a_state_is_solved_from_each_form_and_then_its_moves() {
    let solution = run(&["solve", "cube", "R U2 F' D B L"], "");
    for form in ["tuple", "facelets", "packed"] {
        let state = run(&["apply", "cube", "R U2 F'", "--as", form], "");
        assert_eq!(run(&["solve", "cube", "D B L", "--from", state.trim()], ""), solution);
    }
}

#[test]
fn the_moves_and_the_state_cannot_share_standard_input() {
    assert!(refusal(&["solve", "cube", "-", "--from", "-"]).contains("cannot both"));
}

#[test]
fn states_near_solved_get_the_fewest_moves() {
    assert_eq!(run(&["solve", "cube"], ""), "\n");
    assert_eq!(run(&["solve", "cube", "(R U R' U')6"], ""), "\n");
    assert_eq!(run(&["solve", "cube", "R U2"], ""), "U2 R'\n");
}

#[test]
fn a_seed_fixes_the_scramble() {
    let scramble = |more: &[&str]| run(&[&["scramble", "klein-quartic"], more].concat(), "");
    assert_ne!(scramble(&["--seed", "1"]), scramble(&["--seed", "2"]));
    assert_ne!(scramble(&[]), scramble(&[]));
    // The same on every machine.
    assert_eq!(
        run(&["scramble", "cube", "--seed", "7"], ""),
        "F U' R B' L' B' R' F' D F U2 R D R' U2 B R D' R2 B R B D' B2 D B2 D' B2 R' B2 R D U R B \
         R' B' U' D' R' D L' D' R D L\n"
    );
}

#[test]
fn an_unreachable_state_is_refused_with_the_reason() {
    let twisted = "((1 4 2), (2,2,0,1,0,0,0,0), (1), 0)";
    let message = refusal(&["solve", "cube", "--from", twisted]);
    assert!(message.contains("no moves solve this state: one corner is twisted"), "{message}");
}

#[test]
fn work_past_the_limit_is_refused() {
    let message = refusal(&["scramble", "cube", "--limit", "1000000"]);
    assert!(message.contains("the solver needs over 1000000 steps of work"), "{message}");
}
