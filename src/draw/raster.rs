//! Decoded pixels. Nothing else of a picture's file, such as where a photograph was taken, is kept.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgba, RgbaImage, imageops};
use std::io::Cursor;
use std::sync::OnceLock;

const MOST_HALVINGS: usize = 12;
/// At several pixels to each dot of a printed photograph, what this loses does not show.
const JPEG_QUALITY: u8 = 88;
/// A smaller picture costs little however it is stored.
const SMALL_PICTURE: usize = 200 * 200;

pub struct Raster {
    pub pixels: RgbaImage,
    /// The colours of a photograph, which would be many times larger if stored without loss.
    pub jpeg: Option<Vec<u8>>,
    /// Whether it is neither cut out nor drawn, so that its edges can be cropped without loss of sense.
    pub is_photograph: bool,
    png: OnceLock<Vec<u8>>,
    /// Every page that shows the picture small needs the same reduction.
    halved: [OnceLock<RgbaImage>; MOST_HALVINGS],
}

impl Raster {
    pub fn new(mut pixels: RgbaImage, was_jpeg: bool) -> Self {
        // Viewers scale colour and opacity apart, so what hides under clear pixels would make a rim.
        for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] == 0) {
            *pixel = Rgba([255, 255, 255, 0]);
        }
        let is_large = pixels.pixels().len() > SMALL_PICTURE;
        let is_drawn = is_mostly_flat(&pixels);
        let is_photograph = !is_drawn && pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
        let jpeg = if is_large && (was_jpeg || !is_drawn) { jpeg(&pixels) } else { None };
        Self { pixels, jpeg, is_photograph, png: OnceLock::new(), halved: Default::default() }
    }

    pub fn is_opaque(&self) -> bool {
        self.pixels.pixels().all(|pixel| pixel[3] == u8::MAX)
    }

    pub fn png(&self) -> &[u8] {
        self.png.get_or_init(|| {
            let mut file = Cursor::new(Vec::new());
            self.pixels.write_to(&mut file, ImageFormat::Png).expect("memory takes any PNG");
            file.into_inner()
        })
    }

    /// The picture with its sides halved so many times.
    pub fn halved(&self, times: u32) -> &RgbaImage {
        let (times, (width, height)) = (times.min(MOST_HALVINGS as u32), self.pixels.dimensions());
        let Some(index) = times.checked_sub(1) else { return &self.pixels };
        self.halved[index as usize].get_or_init(|| {
            imageops::thumbnail(&self.pixels, (width >> times).max(1), (height >> times).max(1))
        })
    }
}

/// In a drawing most pixels repeat the one before; in a photograph few do.
fn is_mostly_flat(pixels: &RgbaImage) -> bool {
    let neighbours = pixels.as_chunks::<4>().0.windows(2).filter(|pair| pair[1][3] > 0);
    let repeats = neighbours.clone().filter(|pair| pair[0][..3] == pair[1][..3]).count();
    2 * repeats >= neighbours.count()
}

/// `None` if a side is longer than a JPEG's can be.
fn jpeg(pixels: &RgbaImage) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(pixels).ok()?;
    Some(file)
}
