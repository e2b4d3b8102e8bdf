//! Holds Ctrl-C back for as long as there is something to clear up.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

struct Signals {
    acts_at_once: Arc<AtomicBool>,
    /// The signal that has been held back, or 0.
    pending: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { acts_at_once: Arc::new(true.into()), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // Where a handler cannot be set, the signal acts at once, and a later build clears up.
        let _ = flag::register_conditional_default(signal, signals.acts_at_once.clone());
        let _ = flag::register_usize(signal, signals.pending.clone(), signal as usize);
    }
    signals
});

/// Runs `work`, which should look at [`is_requested`] often. If a signal came meanwhile, it then
/// takes its usual course.
pub fn held_back<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.acts_at_once.store(false, SeqCst);
    let result = work();
    SIGNALS.acts_at_once.store(true, SeqCst);
    if is_requested() {
        let _ = low_level::emulate_default_handler(SIGNALS.pending.load(SeqCst) as i32);
    }
    result
}

pub fn is_requested() -> bool {
    SIGNALS.pending.load(SeqCst) != 0
}
