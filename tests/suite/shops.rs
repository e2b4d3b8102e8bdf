//! Files for print shops.

use crate::formats::{assert_alike, names_under};
use crate::support::{Shell, assert_says, pdf};
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::Rect;
use itertools::Itertools;

/// Width, height, and pixels a metre.
fn png_header(bytes: &[u8]) -> (u32, u32, u32) {
    let number = |at: usize| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap());
    let density = bytes.windows(4).position(|name| name == b"pHYs").unwrap() + 4;
    assert_eq!((number(density), bytes[density + 8]), (number(density + 4), 1));
    (number(16), number(20), number(density))
}

fn boxes(bytes: Vec<u8>) -> Vec<[[f64; 4]; 3]> {
    let corners = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
    let pdf = Pdf::new(bytes).unwrap();
    pdf.pages()
        .iter()
        .map(|page| {
            ["MediaBox", "BleedBox", "TrimBox"]
                .map(|name| corners(page.raw().get(name.as_bytes()).unwrap()))
        })
        .collect()
}

#[test]
fn one_card_a_page_has_its_boxes_and_no_outline() {
    let shell = Shell::new();
    let built =
        shell.build("bracelet --paper card --set print.bleed=1/8in --set print.marks=outline");
    assert_eq!(built.paths(), ["output/bracelet.pdf", "output/bracelet-sheets.pdf"]);
    assert_eq!(
        boxes(shell.read("output/bracelet.pdf")),
        [[[0.0, 0.0, 198.0, 270.0], [0.0, 0.0, 198.0, 270.0], [9.0, 9.0, 189.0, 261.0]]; 9]
    );
    assert!(built.cards.iter().all(|card| {
        card.trim().inset(-3.1).contains_rect(built.pages[card.page - 1].ink().unwrap())
    }));
    assert!(built.cards.iter().all(|card| card.file == "output/bracelet.pdf"));
    assert_says(
        &pdf::read(shell.read("output/bracelet-sheets.pdf"))[0].text(),
        &["Before anyone arrives"],
    );
}

#[test]
fn a_png_shows_what_the_pdf_shows_and_records_its_resolution() {
    let shell = Shell::new();
    let deck = "animals --set print.sides=fold --set parts=cards,cheat-sheet";
    shell.ok(&format!("build {deck}"));
    for (page, file) in
        shell.build(&format!("{deck} --format png --dpi 200")).files.iter().enumerate()
    {
        let png = shell.read(&file.path);
        assert_eq!(png_header(&png), (1654, 2339, 7874));
        assert_alike(
            &image::load_from_memory(&png).unwrap().into_rgb8(),
            &pdf::render(shell.read("output/animals.pdf"), page, 200.0),
        );
    }
    assert_says(
        &shell.refusal("build calculator --format png --dpi 1439"),
        &["200 megapixels", "--dpi 1437"],
    );
}

#[test]
fn png_shops_get_their_exact_pixels() {
    let sizes = [
        ("makeplayingcards", "poker", 822, 1122),
        ("makeplayingcards", "standard", 816, 1110),
        ("the-game-crafter", "poker", 825, 1125),
        ("the-game-crafter", "bridge", 750, 1125),
        ("the-game-crafter", "tarot", 900, 1500),
        ("the-game-crafter", "mini", 600, 825),
        ("the-game-crafter", "jumbo", 1125, 1725),
    ];
    for (shop, size, width, height) in sizes {
        let shell = Shell::new();
        let deck = format!(
            "calculator --set calculator.range=1-3 --set parts=cards,cheat-sheet --set print.shop={shop} --set card.size={size}"
        );
        assert_says(
            &shell.ok(&format!("build {deck} --format svg --dpi 72 --set print.bleed=1mm")),
            &["The shop decides"],
        );
        let names = ["back-01.png", "back-02.png", "front-01.png", "front-02.png", "sheets.pdf"]
            .map(|name| format!("calculator-{name}"));
        assert_eq!(shell.names_in("output"), names);
        assert!(
            names[..4].iter().all(|name| png_header(&shell.read(&format!("output/{name}")))
                == (width, height, 11_811))
        );
    }
}

#[test]
fn drivethrucards_gets_cmyk_with_each_back_before_its_front() {
    let shell = Shell::new();
    shell.write(
        "back.png",
        crate::support::pictures::png(900, 1200, |x, _| [0, 0, 40, (x % 256) as u8]),
    );
    let built = shell.build("bracelet --set print.shop=drivethrucards --set card.back=back.png");
    assert_eq!(
        built.cards.iter().map(|card| (card.page, &*card.side)).collect_vec(),
        (1..=18).zip(["back", "front"].into_iter().cycle()).collect_vec()
    );
    let bytes = shell.read("output/bracelet.pdf");
    assert!(boxes(bytes.clone()).iter().all(|boxes| *boxes
        == [[0.0, 0.0, 198.0, 270.0], [0.0, 0.0, 198.0, 270.0], [9.0, 9.0, 189.0, 261.0]]));
    assert_eq!(names_under(bytes.clone(), &["ColorSpace"]), ["DeviceCMYK"]);
    assert_eq!(names_under(bytes.clone(), &["Trapped"]), ["False"]);
    let raw = String::from_utf8_lossy(&bytes);
    assert_says(
        &raw,
        &[
            "%PDF-1.4",
            "(PDF/X-1a:2003)",
            "/GTS_PDFX/",
            "(CGATS TR 001)",
            "/CreationDate",
            "/ModDate",
            "/Title",
            "/ID[",
        ],
    );
    assert!(!raw.contains("SMask"));
}

#[test]
fn what_a_shop_overrides_or_cannot_do_is_said() {
    let output = Shell::new().run(
        "build windows --set print.shop=the-game-crafter --set print.cut_file=svg -o deck.pdf",
        "",
    );
    assert_says(&String::from_utf8(output.stdout).unwrap(), &["no cut file is written"]);
    assert_says(
        &String::from_utf8(output.stderr).unwrap(),
        &["will not cut the windows", "asked for pdf"],
    );
}
