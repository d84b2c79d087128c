fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The stack lies below the data. At half its usual megabyte, every address in the code is a
    // byte shorter.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bins=-zstack-size=524288");
    }
}
