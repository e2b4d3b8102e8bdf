//! The families, as a closed set.

use super::calculator::{Calculator, CalculatorSettings};
use super::cheney::{Cheney, CheneySettings};
use super::stack::{Stack, StackSettings};
use super::totals::{Totals, TotalsSettings};
use std::sync::Arc;

/// All that decides a trick's mathematics. Equal settings give equal material.
#[derive(Clone, PartialEq)]
pub enum Settings {
    Calculator(CalculatorSettings),
    Totals(TotalsSettings),
    Cheney(CheneySettings),
    Stack(StackSettings),
}

/// What is printed, before it has words or a design.
#[derive(Clone)]
pub enum Material {
    Calculator(Arc<Calculator>),
    Totals(Arc<Totals>),
    Cheney(Arc<Cheney>),
    Stack(Arc<Stack>),
}

impl Material {
    pub fn new(settings: &Settings) -> Self {
        match settings {
            Settings::Calculator(settings) => Self::Calculator(Calculator::new(settings).into()),
            Settings::Totals(settings) => Self::Totals(Totals::new(settings).into()),
            Settings::Cheney(settings) => Self::Cheney(Cheney::new(settings).into()),
            Settings::Stack(settings) => Self::Stack(Stack::new(settings).into()),
        }
    }

    /// Whether the cards are chosen by the user, so that the trick may be impossible.
    pub fn may_be_impossible(&self) -> bool {
        match self {
            Self::Totals(_) | Self::Stack(_) => true,
            Self::Calculator(_) | Self::Cheney(_) => false,
        }
    }
}
