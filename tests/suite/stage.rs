//! Performing and practising, as the studio does them.

use crate::workbench::draft;
use itertools::Itertools;
use trickpress::workbench::{
    Act, Cut, Deal, Draw, LaidCard, Monitor, Practise, ReplyPad, Request, Reveal, Stage, Verdict,
    View, Workbench,
};
use trickpress::{Clue, Deck, NoFiles, Role};

fn ask<R: Request>(request: R) -> R::Response {
    Workbench::default().ask(request, Monitor::NONE).unwrap()
}

fn open(text: &str) -> Deck {
    Deck::open("deck", text.as_bytes(), &[], &NoFiles).unwrap()
}

fn typed(cards: &[LaidCard]) -> String {
    cards.iter().map(|laid| &laid.card.prop).join(" ")
}

#[test]
fn the_computer_reads_a_mind_with_any_calculator() {
    for (settings, thought) in [
        ("range = [10, 40]", "37"),
        ("base = 4\ndigits = 'colors'", "57"),
        ("base = 'balanced-ternary'", "20"),
        ("base = 'fibonacci'", "33"),
        ("windows = true", "37"),
        ("lies = 1\nitems = 'Ada, Bo, Zoë'", "Zoë"),
    ] {
        let deck = draft(&format!("[calculator]\n{settings}"));
        let Act::Questions { cards, .. } = ask(Stage { deck: deck.clone() }).act else { panic!() };
        let mut clue = Vec::new();
        for card in &cards {
            let Some(seen) =
                card.shows.split(", ").find(|entry| entry.split(' ').contains(&thought))
            else {
                continue;
            };
            let sign = seen.strip_suffix(thought).unwrap().trim();
            clue.extend(
                card.replies.iter().find(|reply| reply.label.contains(sign)).unwrap().clue.clone(),
            );
        }
        assert_eq!(ask(Reveal { deck: deck.clone(), clue, count: None }).text, thought);
        let views = cards.into_iter().map(|card| View::Prop { name: Some(card.prop) }).collect();
        assert!(ask(Draw { deck, views, pixels: 16 }).iter().all(Option::is_some), "{settings}");
    }
}

#[test]
fn a_revelation_has_its_picture_its_cards_and_its_lie() {
    let reveal = |name, clue: &str| {
        let deck = draft(trickpress::template(name).unwrap().text);
        ask(Reveal { deck, clue: Clue::new(clue).words, count: None })
    };
    assert_eq!(reveal("animals", "1 2").picture.as_deref(), Some("builtin:owl"));
    assert_eq!(
        reveal("bracelet", "17").cards.iter().map(|card| &card.shown.spoken).join(", "),
        "8 of diamonds, 5 of clubs, 4 of diamonds"
    );
    let asides = ["A B C D E F G", "A B C D E F"].map(|clue| reveal("liar", clue).aside.unwrap());
    assert_eq!(asides, ["And you told the truth every time.", "And you lied about card G."]);
}

#[test]
fn the_hidden_card_is_dealt_where_hale_says() {
    for (previous, place) in [
        (None, 3),
        (Some("QH"), 1),
        (Some("AS"), 0),
        (Some("5C"), 4),
        (Some("10D"), 4),
        (Some("KD"), 2),
    ] {
        let mut row = vec!["8H", "5S", "5D", "5C"];
        row.insert(place, "AH");
        let cards = Clue::new("5C AH 5S 8H 5D").words;
        let dealt =
            ask(Deal { deck: draft("[cheney]"), cards, previous: previous.map(Into::into) });
        assert_eq!((typed(&dealt.row), dealt.sequel), (row.join(" "), Some("A♥".into())));
        assert!(dealt.row.iter().all(|laid| !laid.is_up && laid.caption.is_none()));
    }
}

#[test]
fn what_is_dealt_follows_the_decks_own_conventions() {
    let text = "text.courts = 'A V D R'\n[cheney]\nmethod = 'three-card'\nsuit_order = 'SHCD'\nace = 'high'";
    let dealt = ask(Deal { deck: draft(text), cards: Clue::new("AH VS 3D").words, previous: None });
    let seen = |laid: &LaidCard| {
        let face = if laid.is_up { &laid.card.typed } else { "X" };
        format!("{face}{}", if laid.is_sideways { "-" } else { "" })
    };
    let clue = Clue::new(&dealt.row.iter().map(seen).join(" "));
    assert_eq!(open(text).reveal(&clue).unwrap().text.replace('V', "J"), typed(&dealt.apart));
}

#[test]
fn any_cut_can_be_read_from_what_it_shows() {
    for depth in 0..60 {
        let dealt = ask(Cut { deck: draft("[stack]"), depth });
        let glimpse = Clue::new(&typed(&dealt.row[..1]));
        assert_eq!(open("[stack]").reveal(&glimpse).unwrap().text, typed(&dealt.row[1..]));
        let text = "stack.order = 'de-bruijn'";
        let dealt = ask(Cut { deck: draft(text), depth });
        let colors = dealt.row.iter().map(|laid| laid.caption.as_ref().unwrap()).join(" ");
        assert_eq!(open(text).reveal(&Clue::new(&colors)).unwrap().text, typed(&dealt.row));
    }
}

fn verdict(text: &str, role: Role, round: u32, reply: &str) -> Verdict {
    let reply = Some(reply.into());
    ask(Practise { deck: draft(text), role: Some(role), seed: 1, round, reply }).verdict.unwrap()
}

fn round_answered_by(text: &str, answer: &str) -> u32 {
    let deck = open(text);
    let is_it = |&round: &u32| {
        deck.drill(Role::Performer, 1, round.into()).unwrap().answer().text == answer
    };
    (0..1000).find(is_it).unwrap()
}

#[test]
fn a_reply_is_read_as_people_say_it_or_is_asked_for_again() {
    let names = "calculator.items = ['Zoë', 'D’Arcy', 'Rene', 'René']";
    for (deck, answer, right, wrong, unread) in [
        (
            "[stack]",
            "2C",
            &["2 of clubs", "the Two of Clubs", "2 ♣", "2c"][..],
            "ace of spades",
            &["", "2", "clubs"][..],
        ),
        ("set.values = [1, 2]", "AC 2H", &["two of hearts and ace of clubs"], "AC", &[" ", "a 2"]),
        (names, "Zoë", &["zoe", "ZOË"], "darcy", &["", "Zed"]),
        (names, "D’Arcy", &["D'Arcy"], "Zoë", &["\u{200b}"]),
        (names, "René", &["rené"], "Rene", &["renè"]),
    ] {
        let judge = |reply| verdict(deck, Role::Performer, round_answered_by(deck, answer), reply);
        assert!(right.iter().all(|reply| matches!(judge(reply), Verdict::Right)), "{answer}");
        assert!(matches!(judge(wrong), Verdict::Wrong { .. }), "{answer}");
        assert!(
            unread.iter().all(|reply| matches!(judge(reply), Verdict::Unread { .. })),
            "{answer}"
        );
    }
    let Verdict::Wrong { working, .. } =
        verdict("[calculator]", Role::Performer, round_answered_by("[calculator]", "4"), "5")
    else {
        panic!()
    };
    assert_eq!(working, ["4"]);
}

#[test]
fn every_answer_can_be_tapped() {
    for template in crate::support::tricks() {
        let bench = Workbench::default();
        let deck = open(template.text);
        for (&role, round) in deck.roles().iter().cartesian_product(0..5) {
            let answer = deck.drill(role, 1, round.into()).unwrap().answer().text;
            let request = Practise {
                deck: draft(template.text),
                role: Some(role),
                seed: 1,
                round,
                reply: None,
            };
            let can_be_tapped = match bench.ask(request, Monitor::NONE).unwrap().pad {
                ReplyPad::Digits => answer.parse::<u32>().is_ok(),
                ReplyPad::Names { names } => names.iter().any(|row| row.name == answer),
                ReplyPad::Cards { cards, most, face_down, sideways } => {
                    let keys = cards
                        .iter()
                        .chain(face_down.as_deref())
                        .map(|card| if card.prop.is_empty() { &*card.typed } else { &*card.prop })
                        .collect_vec();
                    let is_a_key = |word: &str| {
                        keys.contains(&word.trim_end_matches(sideways.unwrap_or("\n")))
                    };
                    answer.split(' ').count() <= most && answer.split(' ').all(is_a_key)
                }
            };
            assert!(can_be_tapped, "{}: {answer}", template.name);
        }
    }
}
