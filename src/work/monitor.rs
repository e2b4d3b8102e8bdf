//! Following long work, and stopping it.

/// Told how much is done, and of how much. It may be called from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Follows long work, and may stop it.
#[derive(Clone, Copy)]
pub struct Monitor<'a> {
    /// Told of each step of proving, of decoding pictures and of writing pages.
    pub progress: Progress<'a>,
    /// Asked between those steps, from any thread. Once it says yes, the work ends with an error.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cancelled;

impl From<Cancelled> for std::io::Error {
    fn from(_: Cancelled) -> Self {
        Self::other("the work was cancelled")
    }
}

impl<'a> Monitor<'a> {
    /// For work that nobody follows.
    pub const NONE: Monitor<'static> = Monitor { progress: &|_, _| {}, is_cancelled: &|| false };

    pub(crate) fn following(progress: Progress<'a>) -> Self {
        Self { progress, is_cancelled: &|| false }
    }

    pub(crate) fn check(self) -> Result<(), Cancelled> {
        if (self.is_cancelled)() { Err(Cancelled) } else { Ok(()) }
    }

    pub(crate) fn report(self, done: u64, total: u64) -> Result<(), Cancelled> {
        (self.progress)(done, total);
        self.check()
    }
}
