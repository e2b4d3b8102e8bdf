//! Tests of the finished product: they run the binary, and read its files with independent readers.

mod bad_input;
mod calculator;
mod files;
mod formats;
mod search;
mod support;
mod totals;
