//! Tests of the finished product: they run the binary, and read its files with independent readers.

mod advice;
mod architecture;
mod bad_input;
mod calculator;
mod calibration;
mod cheney;
mod codes;
mod cutting;
mod docs;
mod everything;
mod files;
mod formats;
mod fuzz;
mod items;
mod look;
mod pictures;
mod practice;
mod printing;
mod search;
mod shops;
mod stacks;
mod stored;
mod studio;
mod support;
mod survival;
mod totals;
