//! Any text as the relations of a Coxeter group, which the first byte picks.
//!
//! Beside the laws: accepted relations must give the same puzzle when their letters are respelt.
#![no_main]

use facetwist_fuzz::specs::judge;

const TYPES: [&[u32]; 8] =
    [&[4, 4], &[4, 3], &[6, 3], &[7, 3], &[3, 5], &[2, 12], &[4, 3, 3], &[4, 2, 6]];

fn spec(schlafli: &[u32], relations: &str) -> String {
    let escaped: String = relations.chars().map(|c| format!("\\U{:08X}", u32::from(c))).collect();
    // Errors point more closely into a string that is written without escapes.
    match relations.contains(|c: char| c == '\'' || c.is_control()) {
        true => format!("schlafli = {schlafli:?}\nrelations = \"{escaped}\""),
        false => format!("schlafli = {schlafli:?}\nrelations = '{relations}'"),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&pick, relations)) = data.split_first() else { return };
    let Ok(relations) = str::from_utf8(relations) else { return };
    let schlafli = TYPES[usize::from(pick) % TYPES.len()];
    let Ok(puzzle) = judge(&spec(schlafli, relations)) else { return };

    // A label such as `r0 :=` is no letter.
    if !relations.contains(":=") {
        let respelt = (0..4).fold(relations.to_owned(), |text, i| {
            text.replace(&format!("r{i} "), &format!("(ρ{i}^-3) "))
        });
        let again = judge(&spec(schlafli, &respelt));
        assert!(again == Ok(puzzle) || again == Err(facetwist_codegen::Cause::Limit), "{respelt}");
    }
});
