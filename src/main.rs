fn main() {
    if cfg!(target_family = "wasm") {
        parlour::start();
    } else {
        eprintln!("Parlour runs in a browser: use ./scripts/serve, or trunk serve.");
    }
}
