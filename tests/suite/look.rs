//! The user's own themes, fonts, pictures and words.

use crate::formats::{assert_alike, names_under, render_svg};
use crate::support::pictures::{encoded, png, svg};
use crate::support::{Shell, assert_says, pdf};
use image::ImageFormat;
use itertools::Itertools;

const SERIF: &[u8] = include_bytes!("../../fonts/SourceSerif4-Semibold.ttf");

/// Red on the left and blue on the right, with an Exif note that it is to be turned clockwise.
fn photograph() -> Vec<u8> {
    let halves = image::RgbImage::from_fn(1100, 800, |x, y| {
        if x < 550 { [250, (x ^ y) as u8 % 9, 0] } else { [0, 0, 250] }.into()
    });
    let jpeg = encoded(halves, ImageFormat::Jpeg);
    let exif = b"\xff\xe1\x00\x28Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0SECRET";
    [&jpeg[..2], exif, &jpeg[2..]].concat()
}

fn warnings(shell: &Shell, back: &str) -> String {
    shell.warnings(&format!("build set --set print.sides=long-edge --set card.back={back}"))
}

#[test]
fn a_theme_started_with_new_can_be_edited_and_may_leave_keys_out() {
    let shell = Shell::new();
    shell.ok("new theme");
    assert!(
        shell.pdf_of("[calculator]\n[card]\ntheme = 'my-theme.toml'")
            == shell.pdf_of("[calculator]")
    );
    shell.write("themes/face.ttf", SERIF);
    shell.write("themes/teal.toml", "\u{feff}base = 'plain'\r\n[colours]\r\naccents = ['Teal']\r\n[fonts]\r\nnumbers = 'face.ttf'");
    let built = shell.build("calculator --set parts=cards --set card.theme=themes/teal.toml");
    assert_eq!(built.pages[0].marks[0].color, [0, 128, 128]);
    assert!(
        names_under(shell.read("output/calculator.pdf"), &["FontName"])
            .iter()
            .any(|name| name.ends_with("SourceSerif4-Semibold"))
    );
    for (theme, phrases) in [
        ("[colors]\nink = 'yellow'", ["bad.toml:2", "too faint"]),
        ("[style]\nframe = 'ornat'", ["bad.toml:2", "`ornate`"]),
        ("ink = 'red'", ["bad.toml:1", "under [colors]"]),
    ] {
        shell.write("bad.toml", theme);
        assert_says(&shell.refusal("build calculator --set card.theme=bad"), &phrases);
    }
}

#[test]
fn large_print_is_larger() {
    let shell = Shell::new();
    let sizes = |theme: &str| {
        let built = shell.build(&format!("calculator --set card.theme={theme}"));
        let mut words = built.pages.iter().flat_map(|page| &page.words);
        let body = words.find(|word| word.text == "attention.").unwrap().size;
        (crate::calculator::grid_on(&built, &built.cards[0])[0].size, body)
    };
    let (usual, large) = (sizes("classic"), sizes("large-print"));
    assert!(large.0 > usual.0 * 1.1 && large.1 >= 14.0, "{usual:?} {large:?}");
}

#[test]
fn the_users_font_sets_the_cards_and_a_broken_one_is_refused() {
    let shell = Shell::new();
    shell.write("face.ttf", SERIF);
    let built =
        shell.build("calculator --set card.font=face.ttf --set parts=cards --set print.paper=card");
    crate::calculator::perform(&crate::calculator::deck(&built, 1), 1..=63);
    assert_eq!(
        names_under(shell.read("output/calculator.pdf"), &["FontName"])
            .iter()
            .map(|name| &name[7..])
            .collect_vec(),
        ["SourceSerif4-Semibold"]
    );
    for broken in [&SERIF[..SERIF.len() / 2], &SERIF[..40], b"wOFF and so on", b""] {
        shell.write("face.ttf", broken);
        assert_says(
            &shell.refusal("build calculator --set card.font=face.ttf"),
            &["not a usable font"],
        );
    }
    std::fs::File::create(shell.path("face.ttf")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_says(&shell.refusal("build calculator --set card.font=face.ttf"), &["64 MiB"]);
}

#[test]
fn a_fonts_flags_and_gaps_are_respected() {
    let shell = Shell::new();
    let record = SERIF.windows(4).position(|name| name == b"OS/2").unwrap();
    let table = u32::from_be_bytes(SERIF[record + 8..record + 12].try_into().unwrap()) as usize;
    for (flags, is_allowed) in
        [(0x2_u16, false), (0x100, false), (0x200, false), (0x4, true), (0x8, true)]
    {
        let mut font = SERIF.to_vec();
        font[table + 8..table + 10].copy_from_slice(&flags.to_be_bytes());
        shell.write("face.ttf", font);
        let output = shell.run("check calculator --set card.font=face.ttf", "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(error.contains("face.ttf: its licence flags forbid"), !is_allowed, "{error}");
    }
    assert_says(
        &shell.warnings("check calculator --set card.font=face.ttf --set title=Bʒ"),
        &["lacks ʒ"],
    );
    shell.write("web.ttf", "wOF2 and so on");
    assert_says(&shell.refusal("check calculator --set card.font=web.ttf"), &["WOFF2"]);
}

#[test]
fn a_back_picture_is_checked_for_resolution_and_symmetry() {
    let shell = Shell::new();
    shell.write(
        "fine.png",
        png(751, 1051, |x, y| [(x.abs_diff(375) * y.abs_diff(525) % 251) as u8, 90, 90, 255]),
    );
    shell.write("coarse.png", png(100, 140, |_, _| [0, 0, 90, 255]));
    shell.write(
        "marked.png",
        png(750, 1050, |x, y| [if x / 30 == 5 && y / 30 == 5 { 255 } else { 0 }, 0, 90, 255]),
    );
    assert_eq!(warnings(&shell, "fine.png"), "");
    assert_says(&warnings(&shell, "coarse.png"), &["too coarse", "43 dpi"]);
    assert_says(&warnings(&shell, "marked.png"), &["not the same upside down"]);
}

#[test]
fn a_photograph_is_upright_in_every_format_and_its_metadata_stays_behind() {
    let shell = Shell::new();
    shell.write("photo.JPG", photograph());
    let deck = "build set --paper card --set parts=cards --set print.sides=long-edge --set card.back=photo.JPG --dpi 144";
    ["pdf", "svg", "png"]
        .into_iter()
        .for_each(|format| drop(shell.ok(&format!("{deck} --format {format}"))));
    let bytes = shell.read("output/set.pdf");
    assert!(!bytes.windows(6).any(|run| run == b"SECRET"));
    assert_eq!(names_under(bytes.clone(), &["ColorSpace"]).len(), 1);
    let back = pdf::render(bytes, 1, 144.0);
    assert!(
        back.get_pixel(180, 60)[0] > 240
            && back.get_pixel(180, 440)[2] > 240
            && back.get_pixel(5, 5).0 == [255; 3]
    );
    assert_alike(&back, &render_svg(&shell.read("output/set-02.svg"), &back, 144.0));
    assert_alike(
        &back,
        &image::load_from_memory(&shell.read("output/set-02.png")).unwrap().into_rgb8(),
    );
}

#[test]
fn an_svg_with_gradients_becomes_pixels() {
    let shell = Shell::new();
    shell.write("soft.svg", svg("<linearGradient id='g'><stop stop-color='red'/><stop offset='1'/></linearGradient><rect width='100' height='100' fill='url(#g)'/>"));
    assert_eq!(
        shell.build("set --set print.sides=long-edge --set card.back=soft.svg").pages[1]
            .images
            .len(),
        6
    );
}

#[test]
fn text_replaces_every_word_on_every_tricks_cards() {
    let shell = Shell::new();
    let languages = [
        ("Où est ton cœur ?", "1 V D R", "P M G"),
        ("Είναι εδώ ο αριθμός σου;", "Α Β Ν Ρ", "Μ Ε Λ"),
        ("Твоё число здесь?", "Т В Д К", "М С Б"),
    ];
    for (template, (words, courts, sizes)) in
        crate::support::tricks().zip(languages.into_iter().cycle())
    {
        let keys = [
            "question",
            "instructions_title",
            "instructions",
            "instructions_footer",
            "cheat_title",
            "cheat_rule",
            "cheat_footer",
            "assistant_title",
            "assistant_rule",
            "yes",
        ];
        let overrides = keys.map(|key| format!("--set 'text.{key}={words}'")).join(" ");
        let letters = format!(
            "--set text.no=0 --set 'text.courts={courts}' --set 'text.sizes={sizes}' --set 'text.colors=Ч К'"
        );
        let built = shell.build(&format!("{} --copies 1 --set 'title={words}' --set parts=cards,instructions,cheat-card {overrides} {letters}", template.name));
        let text = built.cards.iter().map(|card| built.text_on(card)).join(" ");
        assert_says(&text, &[words]);
        let is_given = |word: &str| {
            words.contains(word)
                || template.text.contains(&format!("name = \"{word}\""))
                || !word.contains(char::is_lowercase)
        };
        assert_eq!(text.split(' ').find(|word| !is_given(word)), None, "{}", template.name);
    }
    let built = shell.build("set --set 'text.courts=A V D R' --set parts=cards,instructions --set 'text.instructions=[\"Un\", \"Deux\"]'");
    assert_eq!((&*built.cards[2].name, built.text_on(&built.cards[2])), ("JS", "V V".into()));
    assert_says(&built.text_on(&built.cards[5]), &["1 Un 2 Deux"]);
    let built = shell.build("birthday --set 'text.question=De {min} à {max} ?'");
    assert_says(&built.text_on(&built.cards[0]), &["De 1 à 31 ?"]);
}

#[test]
fn text_that_cannot_be_set_correctly_is_an_error() {
    let shell = Shell::new();
    assert_says(
        &shell.refusal("build calculator --set text.question=שלום"),
        &["right to left", "text.question"],
    );
    assert_says(
        &shell.refusal("build calculator --set print.sides=fold --set card.back_text=Hi🎩"),
        &["U+1F3A9", "card.back_text"],
    );
    assert_says(
        &shell.refusal(&format!(
            "build calculator --set 'text.instructions={}'",
            "word ".repeat(900)
        )),
        &["6 pt", "text.instructions"],
    );
}
