//! A picture's colours into sRGB. As in a browser, a profile that cannot be used is passed over.

use image::{Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// Solid coats of a coated press's inks, in sRGB. The index has a bit for cyan, magenta and yellow.
const COATS: [[f32; 3]; 8] = [
    [255.0, 255.0, 255.0],
    [0.0, 174.0, 239.0],
    [236.0, 0.0, 140.0],
    [46.0, 49.0, 146.0],
    [255.0, 242.0, 0.0],
    [0.0, 166.0, 81.0],
    [237.0, 28.0, 36.0],
    [54.0, 54.0, 57.0],
];
const BLACK_COAT: [f32; 3] = [35.0, 31.0, 32.0];

/// `samples` in the profile's colours, as sRGB with alpha.
fn convert(
    profile: &ColorProfile,
    layout: Layout,
    samples: &[u8],
    like: &RgbaImage,
) -> Option<RgbaImage> {
    let srgb = ColorProfile::new_srgb();
    let options = TransformOptions::default();
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgba, options).ok()?;
    let mut converted = RgbaImage::new(like.width(), like.height());
    transform.transform(samples, &mut converted).ok()?;
    Some(converted)
}

pub fn to_srgb(pixels: RgbaImage, profile: Option<&[u8]>) -> RgbaImage {
    let profile = profile.and_then(|bytes| ColorProfile::new_from_slice(bytes).ok());
    let converted = profile.and_then(|profile| match profile.color_space {
        DataColorSpace::Rgb => convert(&profile, Layout::Rgba, &pixels, &pixels),
        DataColorSpace::Gray => {
            let greys: Vec<u8> = pixels.pixels().flat_map(|pixel| [pixel[0], pixel[3]]).collect();
            convert(&profile, Layout::GrayAlpha, &greys, &pixels)
        }
        _ => None,
    });
    converted.unwrap_or(pixels)
}

/// `inks` are as a JPEG stores them, with 255 for no ink. With no profile, a usual press is assumed.
pub fn from_cmyk(mut inks: RgbaImage, profile: Option<&[u8]>) -> RgbaImage {
    inks.iter_mut().for_each(|level| *level = 255 - *level);
    let profile = profile
        .and_then(|bytes| ColorProfile::new_from_slice(bytes).ok())
        .filter(|profile| profile.color_space == DataColorSpace::Cmyk);
    profile.and_then(|profile| convert(&profile, Layout::Rgba, &inks, &inks)).unwrap_or_else(|| {
        inks.pixels_mut().for_each(|pixel| *pixel = as_printed(pixel.0));
        inks
    })
}

/// Neugebauer's model: dots of ink overlap at random, so each mix of coats covers a known share.
fn as_printed(inks: [u8; 4]) -> Rgba<u8> {
    let [cyan, magenta, yellow, black] = inks.map(|level| f32::from(level) / 255.0);
    let share = |mix: usize| -> f32 {
        let covered = |(bit, ink): (usize, f32)| if mix >> bit & 1 == 1 { ink } else { 1.0 - ink };
        [cyan, magenta, yellow].into_iter().enumerate().map(covered).product()
    };
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let level: f32 = (0..COATS.len()).map(|mix| share(mix) * COATS[mix][channel]).sum();
        (level * (1.0 - black + black * BLACK_COAT[channel] / 255.0)).round() as u8
    });
    Rgba([red, green, blue, u8::MAX])
}
