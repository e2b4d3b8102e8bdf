//! Stand-ins for a phone's photographs: 12 megapixels, and about as many bytes as real ones.

use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use rand::{RngExt, SeedableRng};
use std::path::Path;

/// Soft patches of colour, under a grain like a sensor's.
fn photograph(seed: u64) -> Vec<u8> {
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let patches =
        RgbImage::from_fn(12, 9, |_, _| [(); 3].map(|()| random.random_range(30..220)).into());
    let mut pixels = imageops::resize(&patches, 4000, 3000, imageops::FilterType::Triangle);
    for pixel in pixels.pixels_mut() {
        let grain = random.random_range(0..12);
        pixel.0 = pixel.0.map(|level| level + grain);
    }
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 90).encode_image(&pixels).expect("memory takes it");
    file
}

/// Writes the photographs, and `class.toml`, which has an item for each. Returns their names.
pub fn write_class(folder: &Path, count: u64) -> Vec<String> {
    let mut items = String::new();
    let mut names = Vec::new();
    for seed in 0..count {
        let name = format!("pupil-{seed}.jpg");
        if !folder.join(&name).exists() {
            std::fs::write(folder.join(&name), photograph(seed)).expect("the folder is ours");
        }
        items += &format!("{{ name = 'Pupil {seed}', image = '{name}' }},");
        names.push(name);
    }
    let deck = format!("calculator.items = [{items}]");
    std::fs::write(folder.join("class.toml"), deck).expect("the folder is ours");
    names
}
