//! The PDF and the SVG as files: their structure, and that they show the same thing.

use crate::support::{MM, Shell, assert_near, assert_says, pdf};
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{Dict, Name, Object};
use image::RgbImage;
use resvg::{tiny_skia, usvg};
use trickpress::{Deck, NoFiles, PrintOptions};

/// The value of this key in every dictionary of the file that has it, as a name.
pub fn names_under(bytes: Vec<u8>, path: &[&str]) -> Vec<String> {
    let pdf = Pdf::new(bytes).unwrap();
    let (last, outer) = path.split_last().unwrap();
    let dictionary = |object| match object {
        Object::Dict(dictionary) => Some(dictionary),
        Object::Stream(stream) => Some(stream.dict().clone()),
        _ => None,
    };
    let inner = |dictionary| {
        outer
            .iter()
            .try_fold(dictionary, |dictionary: Dict, key| dictionary.get::<Dict>(key.as_bytes()))
    };
    let named =
        |dictionary: Dict| Some(dictionary.get::<Name>(last.as_bytes())?.as_str().to_owned());
    pdf.objects().into_iter().filter_map(dictionary).filter_map(inner).filter_map(named).collect()
}

pub fn render_svg(svg: &[u8], like: &RgbImage, dpi: f32) -> RgbImage {
    let tree =
        usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(like.width(), like.height()).unwrap();
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(dpi / 96.0, dpi / 96.0),
        &mut pixmap.as_mut(),
    );
    RgbImage::from_raw(
        like.width(),
        like.height(),
        pixmap.pixels().iter().flat_map(|p| [p.red(), p.green(), p.blue()]).collect(),
    )
    .unwrap()
}

/// Renderers differ along edges, so blocks of pixels are compared. A wrong digit fails this.
#[track_caller]
pub fn assert_alike(a: &RgbImage, b: &RgbImage) {
    let (columns, rows) = (a.width().min(b.width()) / 6, a.height().min(b.height()) / 6);
    let block = |image: &RgbImage, x: u32, y: u32, channel: usize| {
        (0..36)
            .map(|i| i32::from(image.get_pixel(x * 6 + i % 6, y * 6 + i / 6)[channel]))
            .sum::<i32>()
            / 36
    };
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let worst = (0..3)
            .map(|channel| (block(a, x, y, channel) - block(b, x, y, channel)).abs())
            .max()
            .unwrap();
        assert!(worst < 40, "the pictures differ by {worst} at {}, {}", x * 6, y * 6);
    }
}

#[test]
fn the_svg_shows_what_the_pdf_shows() {
    let shell = Shell::new();
    shell.ok("build calculator");
    for (page, file) in shell.build("calculator --format svg").files.iter().enumerate() {
        let svg = shell.text(&file.path);
        assert_says(&svg, &["width=\"210mm\"", "height=\"297mm\""]);
        assert!(!svg.contains("<text") && !svg.contains("font"));
        let from_pdf = pdf::render(shell.read("output/calculator.pdf"), page, 200.0);
        assert_alike(&from_pdf, &render_svg(svg.as_bytes(), &from_pdf, 200.0));
    }
}

#[test]
fn pages_are_the_paper_that_was_chosen_and_ask_not_to_be_scaled() {
    let shell = Shell::new();
    for (paper, width, height) in
        [("a4", 210.0, 297.0), ("letter", 215.9, 279.4), ("'30cm x 8in'", 300.0, 203.2)]
    {
        for page in shell.build(&format!("calculator --paper {paper}")).pages {
            assert_near(page.size.width, width, 0.001);
            assert_near(page.size.height, height, 0.001);
        }
    }
    assert_eq!(
        names_under(shell.read("output/calculator.pdf"), &["ViewerPreferences", "PrintScaling"]),
        ["None"]
    );
}

#[test]
fn fonts_are_embedded_as_small_tagged_subsets() {
    let bytes = Shell::new().pdf_of("[calculator]");
    assert!(bytes.len() < 150_000 && bytes.starts_with(b"%PDF-1.7"));
    let fonts = names_under(bytes.clone(), &["FontName"]);
    assert_eq!(fonts.len(), 4);
    assert!(fonts.iter().all(|name| name[..6].bytes().all(|letter| letter.is_ascii_uppercase())
        && name[6..].starts_with("+Source")));
    assert_eq!(String::from_utf8_lossy(&bytes).matches("/FontFile2").count(), 4);
}

#[test]
fn the_same_deck_gives_the_same_bytes_in_any_process_on_any_threads() {
    let text = "copies = 600\n[calculator]\norder = 'shuffled'";
    let in_process = || {
        let printout = Deck::open("deck", text.as_bytes(), &[], &NoFiles)
            .unwrap()
            .print(&PrintOptions::default(), &|_, _| {})
            .unwrap();
        let mut bytes = Vec::new();
        printout.write(&printout.files()[0], &mut bytes, &|_, _| {}).unwrap();
        bytes
    };
    let shell = Shell::new();
    let bytes = shell.pdf_of(text);
    assert!(in_process() == bytes && in_process() == bytes);
    assert!(
        shell
            .command("build deck")
            .env("RAYON_NUM_THREADS", "1")
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(shell.read("output/deck.pdf") == bytes);
    assert!(shell.pdf_of(format!("seed = 2\n{text}")) != bytes);
}

#[test]
fn a_failed_write_is_reported() {
    let printout = Deck::open("deck", b"[calculator]", &[], &NoFiles)
        .unwrap()
        .print(&PrintOptions::default(), &|_, _| {})
        .unwrap();
    for room in [0, 5_000, 20_000] {
        assert!(
            printout.write(&printout.files()[0], &mut &mut vec![0; room][..], &|_, _| {}).is_err()
        );
    }
}

#[test]
fn a_users_text_stays_text() {
    let shell = Shell::new();
    let title = r"<b>&amp; ) Tj \ ]]> --> *x*";
    shell.write("deck.toml", format!("title = '{title}'\n[calculator]"));
    assert_says(&shell.build("deck").pages[1].text(), &[title]);
    shell.ok("build deck --format svg");
    let svg = shell.text("output/deck-01.svg");
    let xml = usvg::roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(
        xml.descendants().find(|node| node.has_tag_name("title")).unwrap().text(),
        Some(title)
    );
}

#[test]
fn the_ruler_is_fifty_millimetres_and_two_inches() {
    for paper in ["a4", "letter"] {
        let built = Shell::new().build(&format!("calculator --paper {paper}"));
        assert_says(&built.pages[0].text(), &["50 mm 2 in"]);
        let ruler = built.pages[0].marks.last().unwrap();
        let ticks: Vec<kurbo::Point> =
            ruler.path.segments().map(|tick| kurbo::ParamCurve::start(&tick)).collect();
        assert_near(ticks[0].distance(ticks[10]), 50.0, 0.01);
        assert_near(ticks[0].distance(ticks[19]), 144.0 / MM, 0.01);
    }
}
