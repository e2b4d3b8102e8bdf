//! The workbench as a WebAssembly module. `web/library.js` is its other half.
//!
//! The caller writes a request's name and body where `trickpress_reserve` says, and calls
//! `trickpress_call`. The answer comes back through an import.

// Only to declare what is imported and exported. No memory is touched unsafely.
#![allow(unsafe_code)]

use crate::workbench::{Monitor, Workbench};
use std::sync::{LazyLock, Mutex};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn progress(done: f64, total: f64);
    safe fn answer(start: *const u8, length: usize, is_refusal: bool);
}

static BENCH: LazyLock<Workbench> = LazyLock::new(Workbench::default);
static REQUEST: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[unsafe(no_mangle)]
extern "C" fn trickpress_reserve(length: usize) -> *mut u8 {
    let mut request = REQUEST.lock().expect("a panic ends the module");
    *request = vec![0; length];
    request.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn trickpress_call(name_length: usize) {
    let request = std::mem::take(&mut *REQUEST.lock().expect("a panic ends the module"));
    let (name, body) = request.split_at(name_length);
    // Work is cancelled by ending the worker, since nothing can be told to one that is busy.
    let follow = |done, total| progress(done as f64, total as f64);
    let monitor = Monitor { progress: &follow, ..Monitor::NONE };
    let outcome = BENCH.call(&String::from_utf8_lossy(name), body, monitor);
    let is_refusal = outcome.is_err();
    let bytes = outcome.unwrap_or_else(|refusal| refusal.to_json());
    answer(bytes.as_ptr(), bytes.len(), is_refusal);
}
