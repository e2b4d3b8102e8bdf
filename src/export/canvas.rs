//! A frame as pixels, a strip at a time.

use crate::draw::{
    Affine, BezPath, Color, Frame, Painter, Raster, Rect, Shape, Symbol, Text, Vec2,
};
use kurbo::PathEl;
use resvg::tiny_skia::{
    self as skia, FillRule, Mask, Paint, PathBuilder, Pixmap, PixmapPaint, Transform,
};
use rustc_hash::FxHashMap;
use std::{io, sync::Arc};

pub struct Canvas {
    strip: Pixmap,
    transform: Affine,
    mask: Option<Mask>,
    /// By the address of the face, and the glyph's number.
    glyphs: FxHashMap<(usize, u16), Option<skia::Path>>,
    /// By the address of the raster, and how many times it is halved.
    pictures: FxHashMap<(usize, u32), Option<Pixmap>>,
}

fn convert(path: &BezPath) -> Option<skia::Path> {
    let mut builder = PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(p) => builder.move_to(p.x as f32, p.y as f32),
            PathEl::LineTo(p) => builder.line_to(p.x as f32, p.y as f32),
            PathEl::QuadTo(a, p) => builder.quad_to(a.x as f32, a.y as f32, p.x as f32, p.y as f32),
            PathEl::CurveTo(a, b, p) => builder
                .cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, p.x as f32, p.y as f32),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn matrix(transform: Affine) -> Transform {
    let [a, b, c, d, e, f] = transform.as_coeffs().map(|value| value as f32);
    Transform::from_row(a, b, c, d, e, f)
}

fn solid(Color([r, g, b]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}

fn pen(width: f64) -> skia::Stroke {
    skia::Stroke { width: width as f32, line_join: skia::LineJoin::Round, ..Default::default() }
}

impl Canvas {
    pub fn new(width: u32, strip_height: u32) -> Self {
        let strip = Pixmap::new(width, strip_height).expect("the size is checked, and not zero");
        Self {
            strip,
            transform: Affine::IDENTITY,
            mask: None,
            glyphs: FxHashMap::default(),
            pictures: FxHashMap::default(),
        }
    }

    /// Draws the frame on white at `scale` pixels a point, and hands over each row as RGB.
    pub fn for_each_row(
        &mut self,
        frame: &Frame,
        scale: f64,
        height: u32,
        mut take: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let width = self.strip.width() as usize;
        let mut rgb = vec![0; 3 * width + 1];
        for top in (0..height).step_by(self.strip.height() as usize) {
            self.strip.data_mut().fill(u8::MAX);
            self.transform = Affine::translate((0.0, -f64::from(top))) * Affine::scale(scale);
            frame.paint(Vec2::ZERO, self);
            for row in self.strip.data().chunks(4 * width).take((height - top) as usize) {
                // Copying all four bytes is quicker than three; the next pixel overwrites the spare one.
                for (index, pixel) in row.as_chunks::<4>().0.iter().enumerate() {
                    rgb[3 * index..3 * index + 4].copy_from_slice(pixel);
                }
                take(&rgb[..3 * width])?;
            }
        }
        Ok(())
    }

    /// As [`Self::for_each_row`], but as RGBA, and quite clear outside `shape`.
    pub fn for_each_row_within(
        &mut self,
        shape: &BezPath,
        frame: &Frame,
        scale: f64,
        height: u32,
        mut take: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let (width, strip_height) = (self.strip.width(), self.strip.height());
        let shape = convert(shape);
        let mut mask = Mask::new(width, strip_height).expect("it is the size of the strip");
        let mut y = 0;
        self.for_each_row(frame, scale, height, |rgb| {
            if let Some(shape) = shape.as_ref().filter(|_| y % strip_height == 0) {
                let place = Affine::translate((0.0, -f64::from(y))) * Affine::scale(scale);
                mask.clear();
                // A cutter follows the edge of what is clear, so that edge is not softened.
                mask.fill_path(shape, FillRule::EvenOdd, false, matrix(place));
            }
            let alphas = &mask.data()[(y % strip_height * width) as usize..];
            y += 1;
            let pixels = rgb.as_chunks::<3>().0.iter().zip(alphas);
            take(&pixels.flat_map(|(&[r, g, b], &alpha)| [r, g, b, alpha]).collect::<Vec<_>>())
        })
    }

    /// The transform to the strip, if anything within these bounds lands on it.
    fn reach(&self, at: Vec2, bounds: Rect) -> Option<Affine> {
        let transform = self.transform * Affine::translate(at);
        let strip = Rect::new(0.0, 0.0, self.strip.width().into(), self.strip.height().into());
        transform.transform_rect_bbox(bounds).inset(1.0).overlaps(strip).then_some(transform)
    }
}

impl Painter for Canvas {
    fn shape(&mut self, at: Vec2, shape: &Shape) {
        let bounds =
            shape.path.control_box().inset(shape.stroke.map_or(0.0, |stroke| stroke.width));
        let Some(transform) = self.reach(at, bounds).map(matrix) else { return };
        let Some(path) = convert(&shape.path) else { return };
        if let Some(color) = shape.fill {
            let rule = if shape.even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            self.strip.fill_path(&path, &solid(color), rule, transform, self.mask.as_ref());
        }
        if let Some(stroke) = shape.stroke {
            let dash = stroke.dash.and_then(|dash| {
                skia::StrokeDash::new(dash.map(|length| length as f32).into(), 0.0)
            });
            let pen = skia::Stroke { dash, ..pen(stroke.width) };
            self.strip.stroke_path(
                &path,
                &solid(stroke.color),
                &pen,
                transform,
                self.mask.as_ref(),
            );
        }
    }

    fn text(&mut self, at: Vec2, text: &Text) {
        let Some(transform) =
            self.reach(at, Rect::new(0.0, 0.0, text.width(), 0.0).inset(2.0 * text.size))
        else {
            return;
        };
        for run in &text.shaped.runs {
            for glyph in &run.glyphs {
                let outline = self
                    .glyphs
                    .entry((Arc::as_ptr(&run.face).addr(), glyph.id))
                    .or_insert_with(|| convert(&run.face.outline(glyph.id)?));
                let place = matrix(
                    transform * Affine::scale(text.size) * Affine::translate((glyph.x, glyph.y)),
                );
                let Some(outline) = outline else { continue };
                let paint = solid(text.color);
                let mask = self.mask.as_ref();
                if text.hollow {
                    self.strip.stroke_path(outline, &paint, &pen(Text::OUTLINE), place, mask);
                } else {
                    self.strip.fill_path(outline, &paint, FillRule::Winding, place, mask);
                }
            }
        }
    }

    fn raster(&mut self, at: Vec2, raster: &Arc<Raster>) {
        let Some(transform) = self.reach(at, Rect::new(0.0, 0.0, 1.0, 1.0)) else { return };
        // Bilinear sampling skips pixels when it shrinks by more than half, so the rest is done first.
        let (width, height) = raster.pixels.dimensions();
        let shrink = (f64::from(width) * f64::from(height) / transform.determinant().abs()).sqrt();
        let halvings = shrink.log2().clamp(0.0, 16.0) as u32;
        let prepared =
            self.pictures.entry((Arc::as_ptr(raster).addr(), halvings)).or_insert_with(|| {
                let small = raster.halved(halvings);
                let mut pixmap = Pixmap::new(small.width(), small.height())?;
                for (slot, &image::Rgba([r, g, b, a])) in
                    pixmap.pixels_mut().iter_mut().zip(small.pixels())
                {
                    *slot = skia::ColorU8::from_rgba(r, g, b, a).premultiply();
                }
                Some(pixmap)
            });
        if let Some(picture) = prepared {
            let place = transform
                * Affine::scale_non_uniform(
                    1.0 / f64::from(picture.width()),
                    1.0 / f64::from(picture.height()),
                );
            let paint =
                PixmapPaint { quality: skia::FilterQuality::Bilinear, ..PixmapPaint::default() };
            self.strip.draw_pixmap(
                0,
                0,
                picture.as_ref(),
                &paint,
                matrix(place),
                self.mask.as_ref(),
            );
        }
    }

    fn symbol(&mut self, at: Vec2, symbol: &Arc<Symbol>) {
        if self.reach(at, symbol.bounds).is_some() {
            symbol.frame.paint(at, self);
        }
    }

    fn group(&mut self, transform: Affine, clip: Option<&BezPath>, frame: &Frame) {
        let outer = self.transform;
        self.transform *= transform;
        match clip.map(|clip| self.reach(Vec2::ZERO, clip.control_box()).and(convert(clip))) {
            None => frame.paint(Vec2::ZERO, self),
            Some(None) => {}
            Some(Some(clip)) => {
                let outer_mask = self.mask.clone();
                let place = matrix(self.transform);
                match &mut self.mask {
                    Some(mask) => mask.intersect_path(&clip, FillRule::Winding, true, place),
                    none => {
                        *none = Mask::new(self.strip.width(), self.strip.height());
                        none.iter_mut()
                            .for_each(|mask| mask.fill_path(&clip, FillRule::Winding, true, place));
                    }
                }
                frame.paint(Vec2::ZERO, self);
                self.mask = outer_mask;
            }
        }
        self.transform = outer;
    }
}
