//! How a card is composed: short cards, photographs, and dark themes.

use crate::support::pictures::{encoded, png, scene};
use crate::support::{Shell, assert_near, assert_says, pdf};
use image::ImageFormat;
use itertools::Itertools;

#[test]
fn a_short_card_is_spread_over_its_whole_face() {
    let built = Shell::new().build("hundred --set parts=cards");
    let middles = built.fronts("cards").into_iter().map(|card| {
        let numbers = built.above_foot(card).into_iter().filter(|word| word.number().is_some());
        numbers.map(|word| word.ink).reduce(|a, b| a.union(b)).unwrap().center()
    });
    let middles = middles.collect_vec();
    for middle in &middles {
        assert_near(middle.y, middles[0].y, 0.3);
        assert_near(middle.x, middles[0].x, 1.5);
    }
}

fn class(shell: &Shell, pictures: impl Iterator<Item = Vec<u8>>) {
    let item = |(index, picture)| {
        shell.write(&format!("{index}.pic"), picture);
        format!("{{ name = 'P{index}', image = '{index}.pic' }}")
    };
    let items = pictures.enumerate().map(item).join(",");
    shell.write("class.toml", format!("parts = 'cards'\ncalculator.items = [{items}]"));
}

#[test]
fn photographs_of_any_shape_fill_alike_and_a_drawing_stays_whole() {
    let shell = Shell::new();
    let photograph = |(width, height, seed)| encoded(scene(width, height, seed), ImageFormat::Jpeg);
    let banner = png(900, 600, |x, _| if x < 30 { [255, 0, 0, 255] } else { [0, 0, 255, 255] });
    class(&shell, [(600, 800, 0), (800, 600, 2)].into_iter().map(photograph).chain([banner]));
    let built = shell.build("class");
    let page = pdf::render(shell.read("output/class.pdf"), 0, 254.0);
    let inked_size = |card: usize| {
        let trim = built.fronts("cards")[card].trim();
        let middle = |image: &&kurbo::Rect| trim.contains(image.center());
        let center = built.pages[0].images.iter().find(middle).unwrap().center();
        let is_inked =
            |x: f64, y: f64| page.get_pixel((x * 10.0) as u32, (y * 10.0) as u32).0 != [255; 3];
        (1..)
            .map(|step| f64::from(step) / 10.0)
            .find(|step| !is_inked(center.x - step, center.y))
            .unwrap()
    };
    assert_near(inked_size(0), inked_size(1), 0.2);
    assert!(page.pixels().any(|pixel| pixel.0 == [255, 0, 0]), "the banner's end is cut off");
}

#[test]
fn a_class_too_small_to_know_is_told_a_size_that_will_do() {
    let shell = Shell::new();
    let portrait = |seed: u32| {
        let mut picture = scene(240, 240, seed);
        let patch = scene(60, 40, seed + 3);
        image::imageops::overlay(
            &mut picture,
            &patch,
            (seed % 4 * 60).into(),
            (seed / 4 * 40).into(),
        );
        encoded(picture, ImageFormat::Jpeg)
    };
    class(&shell, (0..24).map(portrait));
    let warning = shell.warnings("build class");
    assert_says(&warning, &["small to know a face by"]);
    let size = warning.split("card size ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(shell.warnings(&format!("build class --set card.size={size}")), "");
}

#[test]
fn a_dark_card_bleeds_on_both_sides_and_its_sheet_stays_pale() {
    let shell = Shell::new();
    let built = shell.build("calculator --set card.theme=midnight --set print.sides=long-edge");
    let render = |page| pdf::render(shell.read("output/calculator.pdf"), page, 127.0);
    let pages = [render(0), render(1)];
    for card in built.cards.iter().filter(|card| card.part == "cards") {
        let trim = card.trim();
        let pixel = pages[card.page - 1]
            .get_pixel(((trim.x0 - 1.0) * 5.0) as u32, (trim.center().y * 5.0) as u32);
        assert_eq!(pixel.0, [0x15, 0x1a, 0x2e]);
    }
    let sheet = render(2);
    assert!(sheet.pixels().filter(|pixel| pixel.0 == [255; 3]).count() > sheet.pixels().len() / 2);
    assert!(sheet.pixels().any(|pixel| pixel.0 == [0x17, 0x17, 0x1b]));
    assert_says(&shell.ok("build bracelet --set card.theme=midnight"), &["9 cards on 1 sheet"]);
}
