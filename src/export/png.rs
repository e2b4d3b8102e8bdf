//! PNG, with its resolution recorded in the file.

use super::{canvas, seal};
use crate::draw::{INCH, Page, Size};
use crate::error::{Error, Result};
use std::io::{self, Write};

const PIXEL_LIMIT: f64 = 200e6;
/// A page is drawn in strips of about this many pixels, so that memory does not grow with it.
const STRIP: u32 = 1 << 21;

/// The width and height of a page, in pixels.
pub fn pixels(size: Size, dpi: u32) -> Result<(u32, u32)> {
    let pixels = (size * (f64::from(dpi) / INCH)).round().max(Size::new(1.0, 1.0));
    if pixels.area() > PIXEL_LIMIT {
        let most = (INCH * (PIXEL_LIMIT / size.area()).sqrt()) as u32 - 1;
        let message = format!(
            "at {dpi} dpi a page is {} × {} pixels, over the limit of 200 megapixels",
            pixels.width, pixels.height
        );
        return Err(Error::new(message)
            .with_hint(format!("use --dpi {most} or less; 300 is enough for print")));
    }
    Ok((pixels.width as u32, pixels.height as u32))
}

pub fn write(page: &Page, dpi: u32, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = pixels(page.size, dpi).map_err(io::Error::other)?;
    let mut encoder = png::Encoder::new(out, width, height);
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    encoder.set_color(if page.shape.is_some() {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    });
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    encoder.add_text_chunk("Software".into(), seal::BLANK.into())?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    let mut canvas = canvas::Canvas::new(width, (STRIP / width).clamp(1, height));
    let scale = f64::from(dpi) / INCH;
    let take = |row: &[u8]| rows.write_all(row);
    match &page.shape {
        Some(shape) => canvas.for_each_row_within(shape, &page.frame, scale, height, take)?,
        None => canvas.for_each_row(&page.frame, scale, height, take)?,
    }
    rows.finish()?;
    Ok(writer.finish()?)
}
