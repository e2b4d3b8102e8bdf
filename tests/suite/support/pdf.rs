//! What is really on the pages of a PDF, as hayro reads it. Lengths are millimetres from the top left.

use super::MM;
use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, Paint, SoftMask, interpret_page,
};
use image::RgbImage;
use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub ink: Rect,
    /// The start of its baseline, and the way that it runs.
    pub origin: Point,
    pub direction: Vec2,
    /// In points.
    pub size: f64,
}

impl Word {
    pub fn moved(&self, by: Affine) -> Self {
        let (ink, origin) = (by.transform_rect_bbox(self.ink), by * self.origin);
        Self {
            ink,
            origin,
            direction: by * (self.origin + self.direction) - origin,
            ..self.clone()
        }
    }

    pub fn number(&self) -> Option<i64> {
        self.text.replace('−', "-").parse().ok()
    }
}

pub struct Mark {
    pub path: BezPath,
    /// With the width of any stroke, and within any clip.
    pub ink: Rect,
    pub color: [u8; 3],
    pub stroked: bool,
    pub dashed: bool,
}

#[derive(Default)]
pub struct Page {
    pub size: Size,
    pub words: Vec<Word>,
    pub marks: Vec<Mark>,
    pub images: Vec<Rect>,
    /// The words on each card that is only pictured.
    pub pictures: Vec<Vec<Word>>,
}

impl Page {
    pub fn text(&self) -> String {
        joined(&self.words)
    }

    /// Round everything that is not white.
    pub fn ink(&self) -> Option<Rect> {
        let marks = self.marks.iter().filter(|mark| mark.color != [255; 3]).map(|mark| mark.ink);
        marks
            .chain(self.words.iter().map(|word| word.ink))
            .chain(self.images.clone())
            .reduce(|all, ink| all.union(ink))
    }
}

pub fn joined(words: &[Word]) -> String {
    words.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
}

pub fn in_reading_order(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_by(|a, b| a.origin.y.total_cmp(&b.origin.y));
    words
        .chunk_by_mut(|a, b| b.origin.y - a.origin.y < 0.05)
        .for_each(|row| row.sort_by(|a, b| a.origin.x.total_cmp(&b.origin.x)));
    words
}

#[derive(Default)]
struct Reader {
    page: Page,
    clips: Vec<Rect>,
    /// Where the last word would go on, if it is not finished.
    pen: Option<Point>,
    /// The page itself, while a picture is being read in its place.
    round_the_picture: Option<Page>,
}

impl Reader {
    fn visible(&self, ink: Rect) -> Option<Rect> {
        self.clips
            .iter()
            .try_fold(ink, |ink, &clip| ink.overlaps(clip).then(|| ink.intersect(clip)))
    }
}

impl Device<'_> for Reader {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'_>, mode: &DrawMode) {
        let Paint::Color(color) = &props.paint else { panic!("there are no patterns") };
        let [r, g, b, _] = color.to_rgba().to_rgba8();
        let stroke = if let DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) = mode {
            Some(stroke)
        } else {
            None
        };
        let width = stroke.map_or(0.0, |stroke| stroke.line_width.into());
        let outline = match stroke {
            Some(_) => kurbo::stroke(
                path,
                &kurbo::Stroke::new(width).with_caps(kurbo::Cap::Butt),
                &Default::default(),
                0.01,
            ),
            None => path.clone(),
        };
        if let Some(ink) = self.visible((props.transform * outline).bounding_box()) {
            let dashed = stroke.is_some_and(|stroke| !stroke.dash_array.is_empty());
            self.page.marks.push(Mark {
                path: props.transform * path,
                ink,
                color: [r, g, b],
                stroked: stroke.is_some(),
                dashed,
            });
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        for glyph in run.glyphs() {
            let Glyph::Outline(outline) = &**glyph else { panic!("there are no Type 3 fonts") };
            let text = match glyph.as_unicode().expect("every glyph has a meaning") {
                BfString::Char(letter) => letter.to_string(),
                BfString::String(letters) => letters,
            };
            let place = props.transform * glyph.transform();
            let (origin, em) =
                (place * Point::ZERO, place * Point::new(1000.0, 0.0) - place * Point::ZERO);
            let Some(ink) = self
                .visible((place * outline.outline()).bounding_box())
                .filter(|_| !text.trim().is_empty())
            else {
                self.pen = None;
                continue;
            };
            assert!(ink.area() > 0.0, "`{text}` has no outline");
            let pen = self
                .pen
                .replace(origin + em * f64::from(outline.advance_width().unwrap()) / 1000.0);
            match self
                .page
                .words
                .last_mut()
                .filter(|_| pen.is_some_and(|pen| pen.distance(origin) < 0.17 * em.hypot()))
            {
                Some(word) => {
                    (word.text, word.ink) = (word.text.clone() + &text, word.ink.union(ink))
                }
                None => self.page.words.push(Word {
                    text,
                    ink,
                    origin,
                    direction: em.normalize(),
                    size: em.hypot() * MM,
                }),
            }
        }
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.page.images.extend(self.visible(props.transform.transform_rect_bbox(pixels)));
    }

    fn begin_marked_content(
        &mut self,
        _: &[u8],
        _: Option<&hayro_interpret::hayro_syntax::object::Dict<'_>>,
    ) {
        self.round_the_picture = Some(std::mem::take(&mut self.page));
    }

    fn end_marked_content(&mut self) {
        let picture = std::mem::replace(&mut self.page, self.round_the_picture.take().unwrap());
        self.page.pictures.push(picture.words);
        self.pen = None;
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(clip.path.bounding_box());
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'_>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }

    fn pop_transparency_group(&mut self) {}
}

pub fn read(bytes: Vec<u8>) -> Vec<Page> {
    let (pdf, cache) = (Pdf::new(bytes).unwrap(), InterpreterCache::new());
    let read_page = |page: &hayro_interpret::hayro_syntax::page::Page<'_>| {
        let (width, height) = page.render_dimensions();
        let size = Size::new(width.into(), height.into()) / MM;
        let to_mm = Affine::new([1.0 / MM, 0.0, 0.0, -1.0 / MM, 0.0, size.height]);
        (size, to_mm)
    };
    let mut pages = Vec::new();
    for page in pdf.pages().iter() {
        let ((size, to_mm), mut reader) = (read_page(page), Reader::default());
        let mut context =
            Context::new(to_mm, size.to_rect(), &cache, pdf.xref(), InterpreterSettings::default());
        interpret_page(page, &mut context, &mut reader);
        pages.push(Page { size, ..reader.page });
    }
    pages
}

/// A page, counted from 0, as hayro draws it.
pub fn render(bytes: Vec<u8>, page: usize, dpi: f32) -> RgbImage {
    let pdf = Pdf::new(bytes).unwrap();
    let white = hayro::vello_cpu::color::palette::css::WHITE;
    let settings =
        hayro::PixmapSettings { x_scale: dpi / 72.0, y_scale: dpi / 72.0, bg_color: white };
    let pixmap = hayro::render(
        &pdf.pages()[page],
        &hayro::RenderCache::new(),
        &Default::default(),
        &Default::default(),
        &settings,
    );
    let rgb = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
    RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), rgb).unwrap()
}
