//! The names on named copies. Names of about one width share one layout, so that thousands cost
//! little more than one, and a long name shrinks no other.

use crate::draw::{Font, Lettering, Shaped, Typeface, Typesetter};
use crate::words::Rich;
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

/// A name shares a layout with those that are up to so many times as wide, and so many ems more.
const WIDER: f64 = 1.2;
const AND_WIDER: f64 = 0.6;

/// Names that share a layout.
pub struct Guests<'a> {
    /// Each with its copy. Never none.
    names: Vec<(usize, &'a Rich)>,
    shaped: RefCell<HashMap<(*const Typeface, Lettering), Arc<Shaped>>>,
}

impl<'a> Guests<'a> {
    pub fn new(names: impl IntoIterator<Item = (usize, &'a Rich)>) -> Self {
        Self { names: names.into_iter().collect(), shaped: RefCell::default() }
    }

    /// From the narrowest. `width` is in ems.
    pub fn by_width(names: &'a [Rich], width: impl Fn(&Rich) -> f64) -> Vec<Self> {
        let measured = names.iter().enumerate().map(|name| (width(name.1), name));
        let mut classes: Vec<(f64, Self)> = Vec::new();
        for (width, name) in measured.sorted_by(|a, b| a.0.total_cmp(&b.0)) {
            match classes.last_mut() {
                Some((widest, class)) if width <= *widest => class.names.push(name),
                _ => classes.push((WIDER * width + AND_WIDER, Self::new([name]))),
            }
        }
        classes.into_iter().map(|(_, class)| class).collect()
    }

    /// In the order in which a drawing knows their names.
    pub fn copies(&self) -> impl Iterator<Item = usize> {
        self.names.iter().map(|&(copy, _)| copy)
    }

    /// Whether any text has had a place for them.
    pub fn are_printed(&self) -> bool {
        !self.shaped.borrow().is_empty()
    }

    /// The widest, of a class from [`Self::by_width`].
    pub fn last(&self) -> &Rich {
        self.names[self.names.len() - 1].1
    }

    /// The one name, or else room for any of them.
    pub fn shape(&self, typesetter: &Typesetter, font: &Font, lettering: Lettering) -> Arc<Shaped> {
        let shape = |&(_, name): &(usize, &Rich)| {
            typesetter.shape(&name.to_string(), font, lettering, name.origin())
        };
        let stand_in = || {
            if let [only] = &self.names[..] {
                return shape(only);
            }
            let each_name = self.names.iter().map(shape).collect_vec();
            let width = each_name.iter().map(|name| name.advance).fold(0.0, f64::max);
            let digit_height = font.face.digit_height;
            Arc::new(Shaped { runs: Vec::new(), width, advance: width, digit_height, each_name })
        };
        self.shaped
            .borrow_mut()
            .entry((Arc::as_ptr(&font.face), lettering))
            .or_insert_with(stand_in)
            .clone()
    }
}
