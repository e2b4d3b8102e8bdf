//! The bundled fonts, and the user's with the bundled ones behind it.

use super::face::Typeface;
use crate::error::Result;
use std::sync::{Arc, LazyLock};

struct Bundled {
    name: &'static str,
    face: LazyLock<Arc<Typeface>>,
}

macro_rules! face {
    ($file:literal) => {
        LazyLock::new(|| {
            Arc::new(Typeface::bundled(include_bytes!(concat!("../../fonts/", $file))))
        })
    };
}

static BUNDLED: [Bundled; 5] = [
    Bundled { name: "sans", face: face!("SourceSans3-Regular.ttf") },
    Bundled { name: "sans-bold", face: face!("SourceSans3-Semibold.ttf") },
    Bundled { name: "sans-black", face: face!("SourceSans3-Black.ttf") },
    Bundled { name: "serif-bold", face: face!("SourceSerif4-Semibold.ttf") },
    Bundled { name: "serif-italic", face: face!("SourceSerif4-It.ttf") },
];
static SYMBOLS: LazyLock<Arc<Typeface>> = face!("NotoSansSymbols2-Subset.ttf");

/// How heavy a role's text is, where the font can vary.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Weight {
    Regular = 400,
    Bold = 600,
}

impl Weight {
    /// What supplies the letters and signs that a font of this weight lacks.
    fn fallbacks(self) -> Vec<Arc<Typeface>> {
        let sans = match self {
            Self::Regular => &BUNDLED[0],
            Self::Bold => &BUNDLED[1],
        };
        vec![sans.face.clone(), SYMBOLS.clone()]
    }
}

/// A face, and those that supply whatever it lacks.
#[derive(Clone)]
pub struct Font {
    pub face: Arc<Typeface>,
    pub fallbacks: Vec<Arc<Typeface>>,
}

impl Font {
    pub fn bundled_names() -> Vec<&'static str> {
        BUNDLED.iter().map(|font| font.name).collect()
    }

    pub fn bundled_file(name: &str) -> Option<&'static [u8]> {
        BUNDLED.iter().find(|font| font.name == name).map(|font| font.face.data())
    }

    /// The font at this place in [`Font::bundled_names`].
    pub fn bundled(index: usize) -> Self {
        let Bundled { name, face } = &BUNDLED[index];
        let weight = if name.ends_with("bold") { Weight::Bold } else { Weight::Regular };
        Self { face: Arc::clone(face), fallbacks: weight.fallbacks() }
    }

    /// The face for rulers and other print that is not part of a theme. Most decks embed it anyway.
    pub fn plain() -> Self {
        Self::bundled(1)
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self {
            face: Arc::new(Typeface::from_file(bytes)?),
            fallbacks: Weight::Bold.fallbacks(),
        })
    }

    /// A variable font at this weight; any other as it is.
    pub fn at_weight(&self, weight: Weight) -> Self {
        match self.face.at_weight(f32::from(weight as u16)) {
            Some(face) => Self { face: Arc::new(face), fallbacks: weight.fallbacks() },
            None => self.clone(),
        }
    }

    /// This font, with another's face as its last resort.
    pub fn backed_by(&self, other: &Self) -> Self {
        let fallbacks = self.fallbacks.iter().chain([&other.face]).cloned().collect();
        Self { face: self.face.clone(), fallbacks }
    }

    pub(super) fn faces(&self) -> impl Iterator<Item = &Arc<Typeface>> {
        [&self.face].into_iter().chain(&self.fallbacks)
    }
}
