//! The wasm's entry point. It does without a `main`, which would bring in standard output.

#![cfg_attr(target_family = "wasm", no_main)]

/// Smaller to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    // Growing memory is slow, and the allocator would do it many times in small steps.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
    parlour::start();
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    eprintln!("Parlour runs in a browser: use ./scripts/serve, or trunk serve.");
}
