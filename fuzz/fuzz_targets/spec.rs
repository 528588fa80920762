//! Any text is either refused at a place within it, or gives tables that satisfy the laws.
#![no_main]

libfuzzer_sys::fuzz_target!(|spec: &str| {
    let _ = facetwist_fuzz::specs::judge(spec);
});
