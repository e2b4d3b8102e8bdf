//! Tests of the finished product: they run the binary, and read its files with independent readers.

mod bad_input;
mod calculator;
mod cheney;
mod files;
mod formats;
mod practice;
mod search;
mod stacks;
mod support;
mod totals;
