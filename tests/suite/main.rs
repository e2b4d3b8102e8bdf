//! Tests of the finished product: they run the binary, and read its files with independent readers.

mod bad_input;
mod calculator;
mod calibration;
mod cheney;
mod codes;
mod cutting;
mod everything;
mod files;
mod formats;
mod look;
mod practice;
mod printing;
mod search;
mod shops;
mod stacks;
mod support;
mod totals;
