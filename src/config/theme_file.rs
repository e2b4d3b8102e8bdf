//! Reads themes: the built-in ones and the user's files, which are the same kind of file.

use super::assets::{self, Files, NoFiles};
use super::fonts::Fonts;
use super::template::{Template, bundled};
use super::theme::{BackStyle, FrameStyle, Theme};
use crate::draw::{Color, Font};
use crate::error::{Error, Result};
use crate::input::{Field, Holds, Key, KeyInfo, SOURCE_LIMIT, Section, Source, find};

pub static BUILT_IN: &[Template] =
    bundled!("themes/": "classic", "plain", "cracker", "playroom", "midnight", "large-print");

/// WCAG's least contrast for large text.
const LEGIBLE: f64 = 3.0;

const fn color(name: &'static str) -> Key<Color> {
    Key::new(name, Holds::Text, "", |field| field.parse())
}

const fn font(name: &'static str) -> Key<String> {
    Key::new(name, Holds::Text, "", |field| field.with_file_name(|name| Ok(name.into())))
}

const BASE: Key<&Template> = Key::new("base", Holds::Text, "classic", |field| {
    Ok(&BUILT_IN[field.parse_with(|typed| find("theme", typed, &names()))?])
});
const ACCENTS: Key<Vec<Color>> = Key::new("accents", Holds::Text, "", read_accents);
const INK: Key<Color> = color("ink");
const RED: Key<Color> = color("red");
const ORNAMENT: Key<Color> = color("ornament");
const MUTED: Key<Color> = color("muted");
const PAPER: Key<Color> = color("paper");
const TINT: Key<usize> = Key::count("tint", 0, 30, "");
const TITLE: Key<String> = font("title");
const NUMBERS: Key<String> = font("numbers");
const INDEX: Key<String> = font("index");
const TEXT: Key<String> = font("text");
const BOLD: Key<String> = font("bold");
const CAPTION: Key<String> = font("caption");
const FRAME: Key<FrameStyle> = Key::new("frame", Holds::Text, "", |field| field.parse());
const BACK: Key<BackStyle> =
    Key::new("back", Holds::Text, "", |field| field.parse_with(parse_back));
const SMALL_CAPS: Key<bool> = Key::flag("small_caps");
const LARGE_PRINT: Key<bool> = Key::flag("large_print");

const TABLES: [(&str, &[KeyInfo]); 3] = [
    (
        "colors",
        &[ACCENTS.info, INK.info, RED.info, ORNAMENT.info, MUTED.info, PAPER.info, TINT.info],
    ),
    ("fonts", &[TITLE.info, NUMBERS.info, INDEX.info, TEXT.info, BOLD.info, CAPTION.info]),
    ("style", &[FRAME.info, BACK.info, SMALL_CAPS.info, LARGE_PRINT.info]),
];

fn read_accents(field: &Field) -> Result<Vec<Color>> {
    let accents: Vec<Color> = field.phrases()?.0.iter().map(Field::parse).collect::<Result<_>>()?;
    if accents.is_empty() {
        return Err(field.error("a theme needs at least one accent", "write accents = [\"navy\"]"));
    }
    Ok(accents)
}

fn parse_back(typed: &str) -> Result<BackStyle> {
    if typed.contains('.') {
        return Err(Error::new("a theme's `back` is a pattern, not a picture")
            .with_hint("name the picture with `back` under [card], in the deck file"));
    }
    typed.parse()
}

/// Whether a file has one of a theme's tables.
pub fn looks_like_one(root: &Section) -> bool {
    TABLES.iter().any(|(name, _)| root.has_section(name))
}

pub fn names() -> Vec<&'static str> {
    BUILT_IN.iter().map(|theme| theme.name).collect()
}

/// A built-in theme by its name, or a file.
pub fn load(typed: &str, files: &dyn Files) -> Result<Theme> {
    let (name, bytes) = match find("theme", typed, &names()) {
        Ok(index) => (BUILT_IN[index].name.to_owned(), BUILT_IN[index].text.into()),
        Err(_) if assets::is_a_path(typed) => {
            (typed.into(), assets::read(files, typed, SOURCE_LIMIT)?)
        }
        Err(unknown) => {
            let path = format!("{typed}.toml");
            let bytes = files.read(&path, SOURCE_LIMIT).map_err(|_| unknown)?;
            (path, bytes)
        }
    };
    let source = Source::parse(&name, &bytes)?;
    read(&source, &name, files).map_err(|error| source.locate(error))
}

/// The theme's own file and its fonts', if it is not built in.
pub fn named_files(typed: &str, files: &dyn Files) -> Vec<String> {
    if find("theme", typed, &names()).is_ok() {
        return Vec::new();
    }
    let path = if assets::is_a_path(typed) { typed.into() } else { format!("{typed}.toml") };
    let source =
        files.read(&path, SOURCE_LIMIT).ok().and_then(|bytes| Source::parse(&path, &bytes).ok());
    let table = source.as_ref().and_then(|source| source.root().section("fonts").ok());
    let font = |key: &Key<String>| table.as_ref()?.optional(key).ok()?;
    let fonts =
        [TITLE, NUMBERS, INDEX, TEXT, BOLD, CAPTION].into_iter().filter_map(|key| font(&key));
    let own_fonts =
        fonts.filter(|font| assets::is_a_path(font)).map(|font| assets::beside(&path, &font));
    [path.clone()].into_iter().chain(own_fonts).collect()
}

/// The built-in theme in black only.
pub fn plain_theme() -> Theme {
    load("plain", &NoFiles).expect("built-in themes are valid")
}

/// One table of a theme, over the same table of its base.
struct Layered<'a> {
    own: Section<'a>,
    base: Section<'a>,
}

impl<'a> Layered<'a> {
    fn holder<T>(&self, key: &Key<T>) -> &Section<'a> {
        if self.own.has(key) { &self.own } else { &self.base }
    }

    fn get<T>(&self, key: &Key<T>) -> Result<T> {
        self.holder(key).get(key)
    }

    fn field<T>(&self, key: &Key<T>) -> Field<'a> {
        self.holder(key).field(key)
    }
}

fn check_names(root: &Section) -> Result<()> {
    let home = |name: &str| {
        let holder = TABLES.iter().find(|(_, keys)| keys.iter().any(|key| key.name == name));
        holder.map(|(table, _)| format!("under [{table}]"))
    };
    root.check(&[BASE.info], &TABLES.map(|(name, _)| name), home)?;
    TABLES.iter().try_for_each(|(name, keys)| root.section(name)?.check(keys, &[], home))
}

fn read(source: &Source, path: &str, files: &dyn Files) -> Result<Theme> {
    let root = source.root();
    check_names(&root)?;
    let base = root.get(&BASE)?;
    // A built-in theme has every key.
    let base = (!names().contains(&path))
        .then(|| Source::parse(base.name, base.text.as_bytes()))
        .transpose()?;
    let base = base.as_ref().unwrap_or(source).root();
    let layered = |name| -> Result<Layered> {
        Ok(Layered { own: root.section(name)?, base: base.section(name)? })
    };
    let colors = layered("colors")?;
    let style = layered("style")?;
    let paper = colors.get(&PAPER)?;
    let ground = Ground { paper, is_dark: colors.get(&INK)?.is_paler_than(paper) };
    let legible = |key| ground.check_legible(colors.get(key)?, &colors.field(key));
    let accent = |color| ground.check_legible(color, &colors.field(&ACCENTS));
    Ok(Theme {
        accents: colors.get(&ACCENTS)?.into_iter().map(accent).collect::<Result<_>>()?,
        ink: legible(&INK)?,
        red: legible(&RED)?,
        ornament: colors.get(&ORNAMENT)?,
        muted: legible(&MUTED)?,
        paper,
        tint: colors.get(&TINT)? as f64 / 100.0,
        fonts: read_fonts(&layered("fonts")?, path, files)?,
        frame: style.get(&FRAME)?,
        back: style.get(&BACK)?,
        small_caps: style.get(&SMALL_CAPS)?,
        large_print: style.get(&LARGE_PRINT)?,
    })
}

fn read_fonts(table: &Layered, path: &str, files: &dyn Files) -> Result<Fonts> {
    let font = |key: &Key<String>| -> Result<Font> {
        assets::font(files, &table.get(key)?, path)
            .map_err(|error| error.at(table.field(key).path()))
    };
    let fonts = Fonts {
        title: font(&TITLE)?,
        numbers: font(&NUMBERS)?,
        index: font(&INDEX)?,
        text: font(&TEXT)?,
        bold: font(&BOLD)?,
        caption: font(&CAPTION)?,
    };
    Ok(fonts.at_their_weights())
}

struct Ground {
    paper: Color,
    is_dark: bool,
}

impl Ground {
    /// A pale theme's colours are its sheets' too, and those are printed on white.
    fn check_legible(&self, color: Color, blamed: &Field) -> Result<Color> {
        let too_faint = |ground: &str, hint| {
            Err(blamed
                .error(format!("text in {color} would be too faint to read on {ground}"), hint))
        };
        if !self.is_dark && color.contrast(Color::WHITE) < LEGIBLE {
            too_faint(
                "the white of sheets",
                "use a darker colour; for pale text on a dark ground, use base = \"midnight\"",
            )
        } else if color.contrast(self.paper) >= LEGIBLE {
            Ok(color)
        } else if self.is_dark {
            too_faint(&self.paper.to_string(), "use a paler colour, or a darker `paper`")
        } else {
            too_faint(
                &self.paper.to_string(),
                "use a darker colour, or a paler `paper`; for a dark ground, use base = \"midnight\"",
            )
        }
    }
}
