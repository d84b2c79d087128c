/// It is smaller and quicker than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    if cfg!(target_family = "wasm") {
        parlour::start();
    } else {
        eprintln!("Parlour runs in a browser: use ./scripts/serve, or trunk serve.");
    }
}
