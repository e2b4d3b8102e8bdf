//! Themes: the built-in ones and the user's files, which are the same kind of file.

use super::{Files, assets};
use crate::core::Template;
use crate::draw::{Color, Font, Weight};
use crate::error::{Error, Result};
use crate::input::{Field, Key, Kind, SOURCE_LIMIT, Source, Table, choices, find};
use std::sync::Arc;

choices!(FrameStyle as "frame style" { Ornate = "ornate", Line = "line", Holly = "holly", Bunting = "bunting", None = "none" });
choices!(BackStyle as "back style" { Rosette = "rosette", Lattice = "lattice", Snowflake = "snowflake", Confetti = "confetti" });

macro_rules! themes {
    ($($name:literal),+) => {
        &[$(Template { name: $name, text: include_str!(concat!("../../templates/themes/", $name, ".toml")) }),+]
    };
}

pub static BUILT_IN: &[Template] =
    themes!("classic", "plain", "cracker", "playroom", "large-print");

/// Whether a file has one of a theme's tables.
pub fn looks_like_one(root: &Table) -> bool {
    TABLES.iter().any(|(name, _)| root.has(name))
}

pub fn names() -> Vec<&'static str> {
    BUILT_IN.iter().map(|theme| theme.name).collect()
}

const fn text(name: &'static str) -> Key {
    Key::new(name, Kind::Text, "")
}

const TOP_KEYS: &[Key] = &[Key::new("base", Kind::Text, "classic")];
const TABLES: [(&str, &[Key]); 3] = [
    (
        "colors",
        &[
            text("accents"),
            text("ink"),
            text("red"),
            text("ornament"),
            text("muted"),
            text("paper"),
            Key::new("tint", Kind::Whole(0, 30), ""),
        ],
    ),
    (
        "fonts",
        &[
            text("title"),
            text("numbers"),
            text("index"),
            text("text"),
            text("bold"),
            text("caption"),
        ],
    ),
    ("style", &[text("frame"), text("back"), text("small_caps"), text("large_print")]),
];

/// WCAG's least contrast for large text.
const LEGIBLE: f64 = 3.0;

#[derive(Clone)]
pub struct Fonts {
    pub title: Font,
    pub numbers: Font,
    pub index: Font,
    pub text: Font,
    pub bold: Font,
    pub caption: Font,
}

impl Fonts {
    pub fn map(&self, change: impl Fn(&Font) -> Font) -> Self {
        let [title, numbers, index, text, bold, caption] =
            [&self.title, &self.numbers, &self.index, &self.text, &self.bold, &self.caption]
                .map(change);
        Self { title, numbers, index, text, bold, caption }
    }

    /// Each variable font at the weight of its role. Roles that share a font and a weight share the result.
    pub fn at_their_weights(&self) -> Self {
        let mut made: Vec<(&Font, Weight, Font)> = Vec::new();
        let mut weighted = |font, weight| {
            let font: &Font = font;
            let is_same = |made: &&(&Font, Weight, Font)| {
                Arc::ptr_eq(&made.0.face, &font.face) && made.1 == weight
            };
            let result = made
                .iter()
                .find(is_same)
                .map_or_else(|| font.at_weight(weight), |made| made.2.clone());
            made.push((font, weight, result.clone()));
            result
        };
        Self {
            title: weighted(&self.title, Weight::Bold),
            numbers: weighted(&self.numbers, Weight::Bold),
            index: weighted(&self.index, Weight::Bold),
            text: weighted(&self.text, Weight::Regular),
            bold: weighted(&self.bold, Weight::Bold),
            caption: weighted(&self.caption, Weight::Regular),
        }
    }

    /// Each font with the other's of the same role as its last resort.
    pub fn backed_by(&self, other: &Self) -> Self {
        Self {
            title: self.title.backed_by(&other.title),
            numbers: self.numbers.backed_by(&other.numbers),
            index: self.index.backed_by(&other.index),
            text: self.text.backed_by(&other.text),
            bold: self.bold.backed_by(&other.bold),
            caption: self.caption.backed_by(&other.caption),
        }
    }
}

#[derive(Clone)]
pub struct Theme {
    /// Never empty.
    pub accents: Vec<Color>,
    pub ink: Color,
    pub red: Color,
    pub ornament: Color,
    pub muted: Color,
    pub paper: Color,
    /// The strength of the bands behind rows, from 0 to 1.
    pub tint: f64,
    pub fonts: Fonts,
    pub frame: FrameStyle,
    pub back: BackStyle,
    pub small_caps: bool,
    pub large_print: bool,
}

impl Theme {
    pub fn load(field: &Field, files: &dyn Files) -> Result<Self> {
        let (name, bytes) = field.with_file_name(|typed| match find("theme", typed, &names()) {
            Ok(index) => Ok((BUILT_IN[index].name.to_owned(), BUILT_IN[index].text.into())),
            Err(_) if typed.contains(['.', '/']) => {
                Ok((typed.into(), assets::read(files, typed, SOURCE_LIMIT)?))
            }
            Err(unknown) => {
                let path = format!("{typed}.toml");
                let bytes = files.read(&path, SOURCE_LIMIT).map_err(|_| unknown)?;
                Ok((path, bytes))
            }
        })?;
        let read = |source: Source| {
            Self::read(&source, &name, files).map_err(|error| source.locate(error))
        };
        Source::parse(&name, &bytes).and_then(read).map_err(|error| error.blaming(field.path()))
    }

    /// The built-in theme in black only.
    pub fn plain() -> Self {
        let read = |source| Self::read(&source, "plain", &super::NoFiles);
        Source::parse("plain", BUILT_IN[1].text.as_bytes())
            .and_then(read)
            .expect("built-in themes are valid")
    }

    fn read(source: &Source, path: &str, files: &dyn Files) -> Result<Self> {
        let root = source.root(TOP_KEYS);
        let home = |key: &str| {
            TABLES
                .iter()
                .find(|(_, keys)| keys.iter().any(|known| known.name == key))
                .map(|(table, _)| format!("under [{table}]"))
        };
        root.check(&TABLES.map(|(name, _)| name), home)?;
        let base =
            &BUILT_IN[root.get("base").parse_with(|typed| find("theme", typed, &names()))?];
        // A built-in theme has every key.
        let base = if names().contains(&path) {
            None
        } else {
            Some(Source::parse(base.name, base.text.as_bytes())?)
        };
        let base = base.as_ref().unwrap_or(source);
        let layers = |(name, keys)| -> Result<[Table; 2]> {
            let own = root.table(name, keys)?;
            own.check(&[], home)?;
            Ok([own, base.root(TOP_KEYS).table(name, keys)?])
        };
        let (colors, fonts, style) = (layers(TABLES[0])?, layers(TABLES[1])?, layers(TABLES[2])?);
        let paper: Color = pick(&colors, "paper").parse()?;
        let legible = |field: &Field| {
            let color: Color = field.parse()?;
            // Sheets are printed on white, whatever the ground of the cards.
            let on_cards = color.contrast(paper) >= LEGIBLE;
            let (ground, hint) = match color.contrast(Color::WHITE) >= LEGIBLE {
                true if on_cards => return Ok(color),
                true => (paper.to_string(), "use a darker colour, or a paler `paper`"),
                false => (
                    "the white of sheets".into(),
                    "a theme needs dark text on a pale ground; use a darker colour",
                ),
            };
            Err(field
                .error(format!("text in {color} would be too faint to read on {ground}"), hint))
        };
        let accents = pick(&colors, "accents");
        let accent_colors: Vec<Color> =
            accents.phrases()?.0.iter().map(legible).collect::<Result<_>>()?;
        if accent_colors.is_empty() {
            return Err(
                accents.error("a theme needs at least one accent", "write accents = [\"navy\"]")
            );
        }
        let font = |name| assets::font(files, &pick(&fonts, name), path);
        Ok(Self {
            accents: accent_colors,
            ink: legible(&pick(&colors, "ink"))?,
            red: legible(&pick(&colors, "red"))?,
            ornament: pick(&colors, "ornament").parse()?,
            muted: legible(&pick(&colors, "muted"))?,
            paper,
            tint: pick(&colors, "tint").whole()? as f64 / 100.0,
            fonts: Fonts {
                title: font("title")?,
                numbers: font("numbers")?,
                index: font("index")?,
                text: font("text")?,
                bold: font("bold")?,
                caption: font("caption")?,
            }
            .at_their_weights(),
            frame: pick(&style, "frame").parse()?,
            back: pick(&style, "back").parse_with(|typed| match typed.contains('.') {
                true => Err(Error::new("a theme's `back` is a pattern, not a picture")
                    .with_hint("name the picture with `back` under [card], in the deck file")),
                false => typed.parse(),
            })?,
            small_caps: pick(&style, "small_caps").flag()?,
            large_print: pick(&style, "large_print").flag()?,
        })
    }

    pub fn accent(&self, index: usize) -> Color {
        self.accents[index % self.accents.len()]
    }

    /// Whether anyone would call its red suits red, and its black suits not.
    pub fn has_red(&self) -> bool {
        let is_red = |Color([r, g, b]): Color| r.saturating_sub(g.max(b)) >= 48;
        is_red(self.red) && !is_red(self.ink)
    }

    /// Whether the theme asks for no colour at all.
    pub fn is_black_only(&self) -> bool {
        self.accents.iter().chain([&self.red, &self.ornament]).all(|&color| color == Color::BLACK)
    }
}

fn pick<'a>([own, base]: &[Table<'a>; 2], name: &str) -> Field<'a> {
    own.given(name).unwrap_or_else(|| base.get(name))
}
