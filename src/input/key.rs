//! A key, with the type that it is read as.

use super::field::Field;
use super::key_info::{Group, Holds, KeyInfo};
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
        let info = KeyInfo {
            name,
            holds,
            default,
            group: Group::MoreTrick,
            label: "",
            help: "",
            choice_labels: &[],
            own_label: "",
        };
        Self { info, read }
    }

    /// The label and the help are for people who may never see a deck file.
    pub const fn about(self, group: Group, label: &'static str, help: &'static str) -> Self {
        Self { info: KeyInfo { group, label, help, ..self.info }, ..self }
    }

    pub const fn naming(self, choice_labels: &'static [(&'static str, &'static str)]) -> Self {
        Self { info: KeyInfo { choice_labels, ..self.info }, ..self }
    }

    pub const fn or_own(self, own_label: &'static str) -> Self {
        Self { info: KeyInfo { own_label, ..self.info }, ..self }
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
