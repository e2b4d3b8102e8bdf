//! The user's photographs and drawings.

use crate::support::pictures::{encoded, png, scene, svg, with_segment};
use crate::support::{Shell, assert_says, pdf};
use base64::Engine;
use image::{ImageFormat, RgbImage};

const GOLD: [u8; 3] = [255, 215, 0];

fn shell_with(picture: impl AsRef<[u8]>) -> Shell {
    let shell = Shell::new();
    // The name tells nothing of what is inside.
    shell.write("x.pic", picture);
    shell.write(
        "deck.toml",
        "parts = 'cards'\nprint.paper = 'card'\ncard.theme = 'plain'\n\
         calculator.items = [{ name = 'one', image = 'x.pic' }, 'two']",
    );
    shell
}

/// The first card, which shows the picture alone, as another program draws it.
fn printed(picture: impl AsRef<[u8]>) -> RgbImage {
    let shell = shell_with(picture);
    shell.ok("build deck");
    pdf::render(shell.read("output/deck.pdf"), 0, 150.0)
}

#[track_caller]
fn assert_middle_is(picture: impl AsRef<[u8]>, color: [u8; 3]) {
    let card = printed(&picture);
    let middle = card.get_pixel(card.width() / 2, card.height() * 45 / 100).0;
    let start = String::from_utf8_lossy(picture.as_ref()).chars().take(300).collect::<String>();
    assert!((0..3).all(|i| middle[i].abs_diff(color[i]) <= 5), "{middle:?} for {start}");
}

fn embedding(label: &str, picture: &[u8]) -> Vec<u8> {
    let data = base64::prelude::BASE64_STANDARD.encode(picture);
    svg(&format!("<image width='100' height='100' href='data:{label};base64,{data}'/>"))
}

fn disc(attributes: &str) -> String {
    format!("<circle cx='50' cy='50' r='45' {attributes}/>")
}

fn nested(levels: usize) -> Vec<u8> {
    svg(&["<g>".repeat(levels), disc("fill='gold'"), "</g>".repeat(levels)].concat())
}

#[test]
fn an_svg_prints_as_a_browser_shows_it() {
    let gold = disc("fill='gold'");
    for inside in [
        disc("fill='var(--fill-0, #FFD700)'"),
        disc("style='fill:#FFD700;fill:color(display-p3 1 .84 0)'"),
        disc("fill='oklch(88.68% 0.182 95.33)'"),
        disc("fill='color(display-p3 .9747 .849 .2862)'"),
        disc("style='FILL: /* bright */ gold'"),
        format!(
            "<style>.a{{fill:gold;fill:color(display-p3 1 .84 0)}}</style>{}",
            disc("class='a'")
        ),
        format!("<g fill='gold'>{}</g>", disc("fill='null'")),
        format!("{gold}<text x='1' y='1'><tspan> </tspan></text>"),
        format!("{gold}<g style='display:none'><text x='9' y='50'>Rex</text></g>"),
        format!("{gold}<text x='9' y='50' opacity='0'>Rex</text><defs><text>Tib</text></defs>"),
        format!("{gold}<text x='900' y='50'>off the page</text>"),
        format!(
            "<switch><foreignObject requiredExtensions='x'><a/></foreignObject>{gold}</switch>"
        ),
    ] {
        assert_middle_is(svg(&inside), GOLD);
    }
    assert_middle_is(nested(99), GOLD);
    assert_middle_is(embedding("image/svg+xml", &svg(&gold)), GOLD);
    assert_middle_is(embedding("img/png", &png(9, 9, |_, _| [255, 215, 0, 255])), GOLD);
}

#[test]
fn a_picture_that_would_print_wrongly_is_refused_by_name() {
    let jpeg = encoded(scene(300, 300, 0), ImageFormat::Jpeg);
    let whole = encoded(scene(300, 300, 0), ImageFormat::Png);
    let chain: String = (0..200).map(|n| format!("<use id='u{n}' href='#u{}'/>", n + 1)).collect();
    let cases = [
        (jpeg[..jpeg.len() / 2].to_vec(), "cannot be read"),
        (whole[..whole.len() / 2].to_vec(), "cannot be read"),
        (b"words".to_vec(), "cannot be read"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".to_vec(), "HEIC"),
        (b"\0\0\0\x18ftypavif\0\0\0\0mif1avif".to_vec(), "AVIF"),
        (b"<svg".to_vec(), "cannot be read"),
        (svg("<text y='50'>Hello</text>"), "live text"),
        (svg("<flowRoot><flowRegion/><flowPara>Rex</flowPara></flowRoot>"), "live text"),
        (svg("<foreignObject width='9' height='9'><p>Rex</p></foreignObject>"), "live text"),
        (svg("<image href='a.png' width='9' height='9'/>"), "links to another picture"),
        (svg("<use href='icons.svg#a'/>"), "links to another picture"),
        (svg(&disc("fill='color-mix(in srgb, red, blue)'")), "color-mix"),
        (svg(&disc("style='--a:red;fill:var(--a, blue)'")), "var(--a"),
        (svg("<style>g:nth-child(2){fill:red}</style>"), "nth-child"),
        (embedding("image/png", &whole[..99]), "a picture in it"),
        (embedding("image/svg+xml", &svg("<text y='50'>Rex</text>")), "live text"),
        (nested(100), "limit is 100"),
        (nested(20_000), "limit is 100"),
        (svg(&chain), "limit is 100"),
    ];
    for (picture, phrase) in cases {
        assert_says(&shell_with(picture).refusal("check deck"), &["x.pic: ", phrase]);
    }
}

#[test]
fn a_picture_that_is_blank_or_coarse_is_warned_of() {
    let small = png(40, 40, |_, _| [0, 0, 90, 255]);
    for (picture, phrase) in [
        (svg(&disc("fill='#fff'")), "x.pic leaves no mark"),
        (png(900, 900, |_, _| [0; 4]), "x.pic leaves no mark"),
        (embedding("image/png", &small), "x.pic is too coarse"),
        (small, "x.pic is too coarse"),
    ] {
        assert_says(&shell_with(picture).warnings("check deck"), &[phrase]);
    }
}

#[test]
fn each_format_is_read_and_its_profile_is_honoured() {
    let flat = |color: [u8; 3]| RgbImage::from_pixel(400, 400, color.into());
    for format in [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Jpeg] {
        assert_middle_is(encoded(flat(GOLD), format), GOLD);
    }
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let tagged = with_segment(
        &encoded(flat([80, 158, 74]), ImageFormat::Jpeg),
        0xe2,
        &[b"ICC_PROFILE\0\x01\x01", &profile[..]].concat(),
    );
    assert_middle_is(tagged, [40, 160, 60]);
}

#[test]
fn what_hides_under_clear_pixels_leaves_no_rim() {
    let rings =
        png(3000, 3000, |x, y| if (x / 41 + y / 41) % 2 == 0 { [255, 0, 0, 255] } else { [0; 4] });
    let card = printed(rings);
    let (width, height) = card.dimensions();
    let middle =
        image::imageops::crop_imm(&card, width * 2 / 5, height * 3 / 10, width / 5, height / 4);
    assert!(middle.to_image().pixels().all(|pixel| pixel[0] >= 253));
}

#[cfg(target_os = "linux")]
#[test]
fn photographs_make_small_files_in_a_small_memory() {
    let shell = Shell::new();
    let items = (0..5).map(|seed| {
        shell.write(&format!("{seed}.jpg"), encoded(scene(4000, 3000, seed), ImageFormat::Jpeg));
        format!("{{ name = '{seed}', image = '{seed}.jpg' }},")
    });
    shell.write("class.toml", format!("calculator.items = [{}]", items.collect::<String>()));
    // Whole, the five would take 180 MB.
    assert!(shell.limited("ulimit -d 100000", "build class").status.success());
    assert!(shell.read("output/class.pdf").len() < 1_500_000);
    let back = "build set --set print.sides=long-edge --set card.back=0.jpg";
    shell.ok(back);
    shell.ok(&format!("{back} --format svg"));
    let original = shell.read("0.jpg").len();
    assert!(
        ["set.pdf", "set-02.svg"]
            .iter()
            .all(|name| shell.read(&format!("output/{name}")).len() < original)
    );
}

#[test]
fn too_many_megapixels_together_are_refused_before_any_is_decoded() {
    let shell = Shell::new();
    // A header that says 8,000 by 8,000, and then nothing that could be decoded.
    let mut header = png(1, 1, |_, _| [0; 4])[..33].to_vec();
    header[16..24].copy_from_slice(&[0, 0, 0x1f, 0x40, 0, 0, 0x1f, 0x40]);
    shell.write("a.png", header);
    let deck = |count: usize| {
        let items = (0..count).map(|n| format!("{{ name = '{n}', image = 'a.png' }},"));
        shell.write("deck.toml", format!("calculator.items = [{}]", items.collect::<String>()));
        shell.refusal("check deck")
    };
    assert_says(&deck(62), &["cannot be read"]);
    assert_says(&deck(63), &["4,000 megapixels"]);
}
