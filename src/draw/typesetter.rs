//! Shapes each piece of text once, and notes any that cannot be set correctly.

use super::face::PLAIN_EMOJI;
use super::text::{Glyph, Run};
use super::{Font, Lettering, Shaped, Typeface};
use crate::error::{Error, Result};
use crate::prose::{is_invisible, series};
use harfrust::{
    Buffer, BufferFlags, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag,
};
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, HashMap};
use std::{cell::RefCell, sync::Arc};
use unicode_bidi::BidiClass;
use unicode_script::UnicodeScript;

const SMALL_CAPS_TRACKING: f64 = 0.055;

type FaceKey = (*const Typeface, Lettering);

#[derive(Default)]
pub struct Typesetter {
    shaped: RefCell<FxHashMap<FaceKey, HashMap<String, Arc<Shaped>>>>,
    plans: RefCell<FxHashMap<(FaceKey, Option<Script>), ShapePlan>>,
    fault: RefCell<Option<Error>>,
    /// Letters that the user's font lacks, and that a bundled one has supplied.
    borrowed: RefCell<BTreeSet<char>>,
}

impl Typesetter {
    /// `origin` is the setting to blame if the text would print wrongly.
    pub fn shape(
        &self,
        text: &str,
        font: &Font,
        lettering: Lettering,
        origin: Option<&str>,
    ) -> Arc<Shaped> {
        let mut cache = self.shaped.borrow_mut();
        let known = cache.entry((Arc::as_ptr(&font.face), lettering)).or_default();
        if let Some(shaped) = known.get(text) {
            return shaped.clone();
        }
        let was_sound = self.fault.borrow().is_none();
        let shaped = Arc::new(self.shape_anew(text, font, lettering));
        if was_sound {
            self.fault.replace_with(|fault| fault.take().map(|error| error.in_text_from(origin)));
        }
        known.insert(text.into(), shaped.clone());
        shaped
    }

    /// Fails if any text so far would print wrongly.
    pub fn verdict(&self) -> Result<()> {
        self.fault.borrow().clone().map_or(Ok(()), Err)
    }

    pub fn warning(&self) -> Option<String> {
        const LISTED: usize = 12;
        let borrowed = self.borrowed.borrow();
        let listed = borrowed.iter().take(LISTED).map(char::to_string);
        let more = (borrowed.len() > LISTED).then(|| format!("{} more", borrowed.len() - LISTED));
        let letters = series(listed.chain(more), "and");
        (!borrowed.is_empty()).then(|| {
            format!("your font lacks {letters}, for which Source Sans is used; choose a font that has them")
        })
    }

    fn refuse(&self, message: String, hint: &str) {
        let error = || Error::new(message).with_hint(hint);
        self.fault.borrow_mut().get_or_insert_with(error);
    }

    fn shape_anew(&self, text: &str, font: &Font, lettering: Lettering) -> Shaped {
        if text.chars().any(runs_leftwards) {
            let message =
                format!("`{text}` is written right to left, which Trickpress cannot lay out");
            self.refuse(message, "use left-to-right text, or a picture of the words");
        }
        let digit_height = font.face.digit_height;
        let mut shaped = Shaped {
            runs: Vec::new(),
            width: 0.0,
            advance: 0.0,
            digit_height,
            each_name: Vec::new(),
        };
        for (face, piece) in pieces(text, font) {
            if !font.face.is_bundled() && face.is_bundled() {
                // Nobody expects English letters of a font for emoji or for another script.
                let is_missed =
                    |c: &char| c.is_alphanumeric() && (!c.is_ascii() || font.face.has('n'));
                self.borrowed.borrow_mut().extend(piece.chars().filter(is_missed));
            }
            self.append(&mut shaped, piece, face, lettering);
        }
        shaped
    }

    fn append(&self, shaped: &mut Shaped, text: &str, face: &Arc<Typeface>, lettering: Lettering) {
        let buffer = self.run_shaper(text, face, lettering);
        let tracking = if lettering == Lettering::SmallCaps { SMALL_CAPS_TRACKING } else { 0.0 };
        let ems = |units: i32| f64::from(units) / face.units_per_em;
        let infos = buffer.glyph_infos();
        let mut positions = buffer.glyph_positions().iter();
        let mut glyphs = Vec::with_capacity(infos.len());
        for cluster in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let next = infos.get(glyphs.len() + cluster.len());
            let end = next.map_or(text.len(), |next| next.cluster as usize);
            let source = text.get(cluster[0].cluster as usize..end).unwrap_or_default();
            self.check_cluster(face, cluster.iter().map(|info| info.glyph_id as u16), source);
            let mut unspent = source;
            for (index, (info, position)) in cluster.iter().zip(&mut positions).enumerate() {
                let id = info.glyph_id as u16;
                // Each glyph takes one character, and the last takes the rest.
                let one = unspent.chars().next().map_or(0, char::len_utf8);
                let own = if index + 1 == cluster.len() { unspent.len() } else { one };
                let x = shaped.advance + ems(position.x_offset);
                glyphs.push(Glyph {
                    id,
                    x,
                    y: -ems(position.y_offset),
                    text: unspent[..own].replace(is_invisible, "").into(),
                });
                unspent = &unspent[own..];
                shaped.advance += ems(position.x_advance);
            }
            if !source.starts_with(char::is_whitespace) {
                shaped.width = shaped.advance;
            }
            shaped.advance += tracking;
        }
        shaped.runs.push(Run { face: face.clone(), glyphs });
    }

    /// Whatever should leave a mark must leave the right one.
    fn check_cluster(
        &self,
        face: &Typeface,
        glyphs: impl Iterator<Item = u16> + Clone,
        source: &str,
    ) {
        let Some(letter) = source.chars().find(|&letter| !is_invisible(letter)) else { return };
        let named = || format!("`{source}` (U+{:04X})", u32::from(letter));
        let has_ink = |glyph| face.outline(glyph).is_some_and(|outline| !outline.is_empty());
        if glyphs.clone().any(|glyph| glyph == 0) {
            let is_emoji = ('\u{1f000}'..='\u{1faff}').contains(&letter)
                || ('\u{2300}'..='\u{2bff}').contains(&letter);
            let font = if is_emoji { PLAIN_EMOJI } else { "a font file that has it" };
            let error = Error::new(format!("no font has the character {}", named()))
                .with_hint(format!("remove it, or set `font` in [card] to {font}"))
                .in_a_form(format!("remove it, or choose {font} under “Lettering and corners”"));
            self.fault.borrow_mut().get_or_insert(error);
        } else if face.is_bundled() || letter.is_whitespace() {
            // These need no closer look.
        } else if glyphs.clone().any(|glyph| face.is_in_color(glyph)) {
            let message = format!("{} is from a colour font, which cannot be printed", named());
            self.refuse(message, &format!("use {PLAIN_EMOJI}, or give the items pictures"));
        } else if !glyphs.clone().any(has_ink) {
            let message = format!("the font's drawing of {} is damaged or empty", named());
            self.refuse(message, "use another font");
        }
    }

    fn run_shaper(&self, text: &str, face: &Arc<Typeface>, lettering: Lettering) -> Buffer {
        let small_caps = u32::from(lettering == Lettering::SmallCaps);
        // Without ligatures, one glyph keeps one meaning when the text is copied.
        let features = [(b"tnum", 1), (b"lnum", 1), (b"liga", 0), (b"smcp", small_caps)]
            .map(|(tag, value)| Feature::new(Tag::new(tag), value, ..));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.set_direction(Direction::LeftToRight);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let mut plans = self.plans.borrow_mut();
        let plan = plans.entry(((Arc::as_ptr(face), lettering), script)).or_insert_with(|| {
            ShapePlan::new(&face.shaper, Direction::LeftToRight, script, None, &features)
        });
        let options = ShapeOptions::new().plan(Some(plan)).features(&features);
        if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, options).is_err() {
            self.refuse(format!("the font cannot shape `{text}`"), "use another font");
            buffer.clear();
        }
        buffer
    }
}

fn runs_leftwards(letter: char) -> bool {
    // The marks of direction that come along with pasted names change nothing in the other letters.
    !letter.is_ascii()
        && !is_invisible(letter)
        && matches!(unicode_bidi::bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// Splits text where the face or the script changes. Marks stay with their letter.
fn pieces<'a>(text: &'a str, font: &'a Font) -> Vec<(&'a Arc<Typeface>, &'a str)> {
    use unicode_script::Script::{Common, Inherited};
    let mut starts: Vec<(usize, &Arc<Typeface>)> = Vec::new();
    let mut current_script = Common;
    for (start, letter) in text.char_indices() {
        let script = letter.script();
        // The space of a font with no letters is as wide as its emoji.
        let suits = |face: &&Arc<Typeface>| face.has(letter) && (letter != ' ' || face.has('n'));
        let face = font.faces().find(suits).unwrap_or(&font.face);
        let same_script = script == Common || current_script == Common || script == current_script;
        let continues = |last: &(_, &Arc<Typeface>)| {
            script == Inherited || is_invisible(letter) || same_script && Arc::ptr_eq(last.1, face)
        };
        if !starts.last().is_some_and(continues) {
            starts.push((start, face));
        }
        if !matches!(script, Common | Inherited) {
            current_script = script;
        }
    }
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(start, face), end)| (face, &text[start..end])).collect()
}
