//! What every template says and how it looks. CONTRIBUTING.md tells how to accept a change.

use crate::support::{Shell, pdf};
use image::{RgbImage, imageops};
use itertools::Itertools;
use std::path::Path;

const PICTURE_DPI: f32 = 36.0;
/// The first sheet of cards, and the last pages, which are the cheat sheets.
const LAST_PAGES: usize = 2;
/// Renderers on other processors may round a little differently.
const SAME_LEVEL: u8 = 12;

fn lines(page: &pdf::Page) -> String {
    let mut rows = page.words.chunk_by(|a, b| (a.origin.y - b.origin.y).abs() < 0.05);
    rows.by_ref().map(pdf::joined).join("\n")
}

fn text_of(pages: &[pdf::Page]) -> String {
    let headed = |(page, number): (_, u32)| format!("== page {number}\n{}", lines(page));
    pages.iter().zip(1..).map(headed).join("\n")
}

pub fn every_part(template: &trickpress::Template) -> String {
    let has_table = |table: &str| template.text.contains(&format!("\n[{table}]"));
    let own = match template.name {
        "five-card" => ",notes",
        _ if has_table("bracelet") || has_table("set") => ",mat",
        _ => "",
    };
    format!("cards,instructions,cheat-card,cheat-sheet,worksheet,box{own}")
}

#[test]
fn every_template_says_what_it_said() {
    let shell = Shell::new();
    for template in crate::support::tricks() {
        let (name, parts) = (template.name, every_part(template));
        let built = shell.build(&format!("{name} --copies 1 --paper a3 --set parts={parts}"));
        let practice = shell.run(&format!("practice {name} --seed 1 --rounds 3"), "\n\n\n");
        let practice = String::from_utf8(practice.stdout).unwrap();
        let untimed = practice.split(" Time:").next().unwrap();
        insta::assert_snapshot!(name, format!("{}\n== practice\n{untimed}", text_of(&built.pages)));
    }
    shell.ok("calibrate -o sheet.pdf");
    insta::assert_snapshot!("calibration", text_of(&pdf::read(shell.read("sheet.pdf"))));
}

fn side_by_side(pages: &[RgbImage]) -> RgbImage {
    let (width, height) = pages[0].dimensions();
    let mut all = RgbImage::new(width * pages.len() as u32, height);
    for (page, place) in pages.iter().zip(0..) {
        imageops::replace(&mut all, page, i64::from(width * place), 0);
    }
    all
}

fn look_alike(a: &RgbImage, b: &RgbImage) -> bool {
    let is_near = |(a, b): (&u8, &u8)| a.abs_diff(*b) <= SAME_LEVEL;
    a.dimensions() == b.dimensions() && a.iter().zip(b.iter()).all(is_near)
}

#[test]
fn every_template_looks_as_it_looked() {
    let shell = Shell::new();
    let mut changed = Vec::new();
    for name in trickpress::templates().map(|template| template.name) {
        let built = shell.build(&format!("{name} --copies 1"));
        let (file, count) = (shell.read(built.paths()[0]), built.pages.len());
        let pages = [0].into_iter().chain(count.saturating_sub(LAST_PAGES)..count).unique();
        let now = side_by_side(
            &pages.map(|page| pdf::render(file.clone(), page, PICTURE_DPI)).collect_vec(),
        );
        let reference = Path::new("tests/suite/snapshots").join(format!("{name}.png"));
        if image::open(&reference).is_ok_and(|before| look_alike(&before.into_rgb8(), &now)) {
            continue;
        }
        if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            now.save(reference).unwrap();
        } else {
            let new = reference.with_extension("new.png");
            now.save(&new).unwrap();
            changed.push(new);
        }
    }
    assert!(changed.is_empty(), "compare these with the pictures beside them: {changed:?}");
}
