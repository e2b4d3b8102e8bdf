//! Stacks that are learnt by heart: their orders, flashcards, drills and credit.

use crate::support::{Shell, assert_says};
use itertools::Itertools;

const STACKS: [(&str, &str, &str); 2] = [
    (
        "mnemonica",
        "Juan Tamariz",
        "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H 10C 5D KD 2C 3H 8D 5C KS JD 8C 10S KH JC 7S 10H AD 4S 7H 4D AC 9C JS QD 7C QS 10D 6C AH 9D",
    ),
    (
        "aronson",
        "Simon Aronson",
        "JS KC 5C 2H 9S AS 3H 6C 8D AC 10S 5H 2D KD 7D 8C 3S AD 7S 5S QD AH 8S 3D 7H QH 5D 7C 4H KH 4D 10D JC JH 10C JD 4S 10H 6H 3C 2S 9H KS 6S 4C 8H 9C QS 6D QC 2C 9D",
    ),
];

#[test]
fn each_flashcard_has_its_position_behind_it_and_the_sheet_credits_the_author() {
    for (name, author, order) in STACKS {
        let built = Shell::new().build(&format!(
            "{name} --set parts=flashcards,cheat-sheet --set print.sides=long-edge"
        ));
        for (front, (card, position)) in
            built.fronts("flashcards").into_iter().zip_eq(order.split(' ').zip(1..=52))
        {
            let mirrored =
                (built.pages[0].size.width - front.trim().center().x, front.trim().center().y);
            let is_behind = |back: &&crate::support::Card| {
                back.page == front.page + 1 && back.trim().contains(mirrored)
            };
            let back = built.words_on(built.cards.iter().find(is_behind).unwrap());
            assert_eq!(front.name, card);
            assert_eq!(back.iter().filter_map(|word| word.number()).collect_vec(), [position]);
        }
        assert_says(&built.pages.iter().map(|page| page.text()).join(" "), &[author, "his book"]);
    }
}

#[test]
fn flashcards_are_never_printed_without_backs() {
    let refusal = Shell::new().refusal("build si-stebbins --set parts=flashcards");
    assert_says(&refusal, &["no backs are printed", "sides = \"long-edge\""]);
}

#[test]
fn a_credit_replaces_the_usual_one() {
    for name in ["si-stebbins", "calculator", "five-card"] {
        let built =
            Shell::new().build(&format!("{name} --set parts=cheat-sheet --set credit=Grandad"));
        assert!(built.pages.iter().all(|page| page.text().contains("Grandad")), "{name}");
    }
}

#[test]
fn each_drill_is_passed_by_someone_who_knows_the_order() {
    let shell = Shell::new();
    let order = STACKS[0].2.split(' ').collect_vec();
    let place = |card: &str| order.iter().position(|own| *own == card).unwrap();
    for drill in ["next", "position", "card"] {
        let line = format!("practice mnemonica --drill {drill} --seed 4 --rounds 6");
        let said = |replies: &str| String::from_utf8(shell.run(&line, replies).stdout).unwrap();
        let asked = said(&"\n".repeat(6));
        let given =
            asked.lines().filter_map(|line| line.strip_prefix("Round ")?.split(": ").nth(1));
        let reply = |given: &str| match drill {
            "next" => order[(place(given) + 1) % 52].to_owned(),
            "position" => (place(given) + 1).to_string(),
            _ => order[given.parse::<usize>().unwrap() - 1].to_owned(),
        };
        assert_says(&asked, &["Score: 0 of 6"]);
        assert_says(&said(&(given.map(reply).join("\n") + "\n")), &["Score: 6 of 6"]);
    }
    assert_says(&shell.refusal("practice bracelet --drill card"), &["only a stack"]);
}
