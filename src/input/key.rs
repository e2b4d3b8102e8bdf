//! A key, with the type that it is read as.

use super::field::Field;
use super::key_info::{Holds, KeyInfo};
use crate::error::Result;

pub struct Key<T> {
    pub info: KeyInfo,
    pub(super) read: fn(&Field) -> Result<T>,
}

impl<T> Key<T> {
    /// `default` is as `--set` would take it; empty when there is none, or it depends on other keys.
    pub const fn new(
        name: &'static str,
        holds: Holds,
        default: &'static str,
        read: fn(&Field) -> Result<T>,
    ) -> Self {
        Self { info: KeyInfo { name, holds, default, label: "", help: "", basic: false }, read }
    }

    pub const fn about(self, label: &'static str, help: &'static str) -> Self {
        Self { info: KeyInfo { label, help, ..self.info }, ..self }
    }

    pub const fn basic(self) -> Self {
        Self { info: KeyInfo { basic: true, ..self.info }, ..self }
    }
}

impl Key<bool> {
    /// One that is off unless it is set.
    pub const fn flag(name: &'static str) -> Self {
        Self::new(name, Holds::Flag, "false", |field| field.flag())
    }
}

impl Key<usize> {
    /// `least` is not negative.
    pub const fn count(name: &'static str, least: i64, most: i64, default: &'static str) -> Self {
        Self::new(name, Holds::Whole(least, most), default, |field| {
            Ok(field.whole()?.try_into().unwrap_or(usize::MAX))
        })
    }
}
