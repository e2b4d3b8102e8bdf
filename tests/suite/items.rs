//! The user's own names: how a list is read, what may not be in it, and how it is set.

use crate::support::{Built, Shell, assert_says, pictures};
use itertools::Itertools;
use trickpress::{Clue, Deck, NoFiles};

const CLASS: &str = "Ada Bo Cleo Dev Elif Finn Gus Hana Ivo Jade Kai Lena Milo Nia Omar Pia Quin Rosa \
    Sam Tess Uma Vik Wren Xia Yara Zed Abe Bea Cal";

fn names_in(deck: &Deck) -> Vec<String> {
    let keys = |total: u32| (0..4).map(|bit| total & 1 << bit).filter(|&key| key > 0).join(" ");
    (1..16).map_while(|total| Some(deck.reveal(&Clue::new(&keys(total))).ok()?.text)).collect()
}

fn lines_on(built: &Built, card: usize) -> Vec<String> {
    let words = built.words_on(&built.cards[card]);
    let lines = words.chunk_by(|a, b| (a.origin.y - b.origin.y).abs() < 0.05);
    lines.map(crate::support::pdf::joined).collect()
}

#[test]
fn one_reader_serves_the_file_the_command_line_and_the_studio() {
    for typed in [
        "Ada,\nBo B.,\nCleo,\nO'Neill",
        "Ada, Bo B., Cleo,\nO'Neill",
        "• Ada\n• Bo B.\n• Cleo\n• O'Neill",
        "“Ada”; “Bo B.”\tCleo, O'Neill,",
    ] {
        let in_file = format!("calculator.items = \"\"\"\n{typed}\"\"\"");
        let in_studio = crate::form::pasted("[calculator]", typed);
        let on_command_line = vec![format!("calculator.items={typed}")];
        for (text, overrides) in
            [(&*in_file, Vec::new()), (&in_studio, Vec::new()), ("[calculator]", on_command_line)]
        {
            let deck = Deck::open("deck", text.as_bytes(), &overrides, &NoFiles).unwrap();
            assert_eq!(names_in(&deck), ["Ada", "Bo B.", "Cleo", "O'Neill"], "{text}");
        }
    }
    let shell = Shell::new();
    assert_says(&shell.ok("build calculator --set calculator.items=a,b,c"), &["Read 3 items"]);
    shell.write("deck.toml", "calculator.items = '''\nAda\nSmith, Jo'''");
    assert_says(&shell.warnings("build deck"), &["`Smith, Jo` is read as one item"]);
}

#[test]
fn a_list_that_is_unclear_or_has_two_alike_is_refused() {
    let shell = Shell::new();
    shell.write("a.png", pictures::encoded(pictures::scene(800, 600, 1), image::ImageFormat::Png));
    shell.write("b.jpg", pictures::encoded(pictures::scene(400, 300, 1), image::ImageFormat::Jpeg));
    let cases: &[(&str, &[&str])] = &[
        ("'Smith, Jo; Lee, Al'", &["`Smith, Jo` one item or two"]),
        ("[\"Ada”, “Bo”, “Cleo\", \"Dev\"]", &["curly quotes"]),
        ("[\"O’Neill\" \"Bo\"]", &["missing comma", "put a comma"]),
        ("['Sam', 'Ada', '\u{200b}']", &["no name"]),
        ("['Sam', '\u{2800}']", &["no name"]),
        ("['Sam', 'Ada', 'Sam\u{200b}']", &["twice, as items 1 and 3"]),
        ("[\"O'Neill\", 'O’Neill']", &["twice"]),
        ("['Ada', '\u{410}da']", &["another alphabet"]),
        ("['builtin:cat', { name = 'kitten', image = 'builtin:cat' }]", &["`cat` and `kitten`"]),
        (
            "[{ name = 'A', image = 'a.png' }, { name = 'B', image = 'b.jpg' }]",
            &["a.png and b.jpg"],
        ),
        ("['A', { name = 'B', image = \"pics\\rex.png\" }]", &["write /", "pics/rex.png"]),
    ];
    for (items, phrases) in cases {
        shell.write("deck.toml", format!("[calculator]\nitems = {items}"));
        assert_says(&shell.refusal("check deck"), phrases);
    }
    assert_says(&shell.refusal("check windows --set text.no=YES"), &["yes and no"]);
    assert_says(&shell.refusal("check set --set 'text.courts=A J K \u{41a}'"), &["different"]);
}

#[test]
fn a_pair_of_numbers_is_two_or_is_asked_about() {
    let shell = Shell::new();
    let pdf = |setting: &str| {
        shell.pdf_of(format!("[calculator]\n[print]\nsides = 'long-edge'\n{setting}"))
    };
    let pair = pdf("scale = [100, 101]");
    for typed in ["100, 101", "100%,101%", "100 101", "100;101", "100 % x 101 %", "[100, 101]"] {
        assert!(pdf(&format!("scale = '{typed}'")) == pair, "{typed}");
    }
    assert!(pdf("scale = '100,5'") == pdf("scale = 100.5"));
    assert!(pdf("back_offset = '0,5mm,1 mm'") == pdf("back_offset = ['0.5mm', '1mm']"));
    assert_says(
        &shell.refusal("check calculator --set print.scale=100,101"),
        &["one number or two", "[\"100\", \"101\"]"],
    );
}

#[test]
fn a_name_is_printed_as_it_was_typed() {
    let shell = Shell::new();
    shell
        .write("deck.toml", "calculator.items = [1.50, '\u{200f}An\u{ad}na\u{202c}', 'Mum♥Dad ★']");
    let built = shell.build("deck --set title=3.10");
    assert_says(&built.text_on(&built.cards[0]), &["3.10", "1.50", "Mum♥Dad", "★"]);
    assert_says(&built.text_on(&built.cards[1]), &["Anna"]);
}

#[test]
fn typed_line_breaks_are_kept() {
    let shell = Shell::new();
    shell.write(
        "deck.toml",
        "title = \"Two\\nLines\"\ncard.back_text = \"Max Veil\\r\\nClose-up magic\\nmax.example\"\n\
         print.sides = 'fold'\ncalculator.items = [\"Jo\\nLi\", 'Bo']\ntext.question = \"Is it\\nhere?\"",
    );
    let built = shell.build("deck");
    assert_eq!(lines_on(&built, 0), ["Two", "Lines", "Jo", "Li", "Is it", "1", "here?"]);
    assert_eq!(lines_on(&built, 1)[..3], ["Max Veil", "Close-up magic", "max.example"]);
    crate::everything::assert_well_printed(&built, 7.0);
}

#[test]
fn a_long_name_is_set_by_itself_and_breaks_only_where_it_may() {
    let shell = Shell::new();
    let build = |long: &str| {
        let names =
            [long].into_iter().chain(CLASS.split(' ')).map(|name| format!("'{name}'")).join(",");
        shell.write("deck.toml", format!("calculator.items = [{names}]"));
        shell.build("deck")
    };
    let size = |built: &Built, part: &str| {
        let words = built.fronts(part).into_iter().flat_map(|card| built.words_on(card));
        words.into_iter().find(|word| word.text == "Bo").unwrap().size
    };
    let usual = build("Max");
    let built = build("María Fernanda de los Ángeles García-Rodríguez");
    assert!(size(&built, "cards") > 0.9 * size(&usual, "cards"));
    assert!(built.fronts("cheat-card").len() <= 2 && size(&built, "cheat-card") >= 6.8);
    assert_says(&shell.warnings("check deck"), &["María Fernanda"]);
    crate::everything::assert_well_printed(&built, 7.0);
    let built = build("Wolfeschlegel\u{ad}steinhausen");
    assert_says(&built.text_on(&built.cards[0]), &["Wolfeschlegel-", "steinhausen"]);
}

#[test]
fn in_one_ink_hearts_and_diamonds_are_hollow_and_the_script_says_so() {
    let shell = Shell::new();
    for deck in ["set --set set.values=1,-2,4,-8", "de-bruijn"] {
        let built =
            shell.build(&format!("{deck} --set card.theme=plain --set parts=cards,cheat-sheet"));
        for card in built.fronts("cards") {
            // The first mark is the pip in the corner.
            let is_hollow = crate::printing::marks_on(&built, card)[0].stroked;
            assert_eq!(is_hollow, card.name.ends_with(['D', 'H']), "{}", card.name);
        }
        let sheet = built.pages.last().unwrap().text();
        assert!(sheet.contains("hollow") && !sheet.contains("red cards"), "{sheet}");
    }
}
