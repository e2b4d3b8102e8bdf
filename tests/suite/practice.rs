//! Practice in the terminal and on paper, for every trick.

use crate::support::{Shell, assert_says};
use itertools::Itertools;
use trickpress::{Deck, NoFiles, Role};

#[test]
fn every_template_can_be_practised_in_every_role() {
    let shell = Shell::new();
    for template in crate::support::tricks() {
        let deck = Deck::open("deck", template.text.as_bytes(), &[], &NoFiles).unwrap();
        for &role in deck.roles() {
            let answers =
                (0..3).map(|round| deck.drill(role, 7, round).unwrap().answer()).collect_vec();
            let replies =
                format!("{}\r\nnonsense\n{}\n", answers[0].text.to_lowercase(), answers[2].text);
            let output = shell.run(
                &format!("practice {} --rounds 3 --seed 7 --role {role}", template.name),
                &replies,
            );
            let text = String::from_utf8(output.stdout).unwrap();
            assert_says(
                &text,
                &["Score: 2 of 3. Time: ", &answers[1].text, &answers[1].working[0]],
            );
            assert!(
                output.status.success() && !text.contains(|c: char| c.is_control() && c != '\n')
            );
        }
    }
}

#[test]
fn practice_asks_what_reveal_answers_and_stops_at_the_end_of_input() {
    let shell = Shell::new();
    for template in [
        "calculator",
        "butler",
        "five-card",
        "three-card",
        "five-card-124",
        "de-bruijn",
        "eight-kings",
    ] {
        let line = format!("practice {template} --seed 3");
        let text = shell.ok(&line);
        assert_says(&text, &["Score: 0 of 0"]);
        let clue = text.split("Round 1 of 10: ").nth(1).unwrap().lines().next().unwrap();
        let answer = shell.first_line(&format!("reveal {template} {clue}"));
        assert_says(
            &String::from_utf8(shell.run(&line, &format!("{answer}\nquit\n")).stdout).unwrap(),
            &["Score: 1 of 1"],
        );
    }
}

#[test]
fn an_assistant_may_lay_any_row_that_works() {
    let deck = Deck::open("deck", b"[cheney]", &[], &NoFiles).unwrap();
    let accepted = |round| {
        let drill = deck.drill(Role::Assistant, 1, round).unwrap();
        drill
            .given()
            .split(' ')
            .permutations(4)
            .filter(|row| drill.accepts(&row.join(" ")).unwrap_or(false))
            .count()
    };
    // Each pair of one suit gives one row; five cards have from 1 to 10 such pairs.
    let counts = (0..20).map(accepted).collect_vec();
    assert!(
        counts.iter().all(|count| (1..=10).contains(count))
            && counts.iter().any(|&count| count > 1)
    );
}

#[test]
fn a_worksheet_keeps_its_answers_on_a_page_of_their_own() {
    let shell = Shell::new();
    for template in crate::support::tricks() {
        let built = shell.build(&format!("{} --set parts=worksheet", template.name));
        let [questions, answers] = &built.pages[..] else {
            panic!("{} has {} pages", template.name, built.pages.len())
        };
        assert!(!questions.text().contains('→') && answers.text().contains('→'));
    }
    let answers = shell.build("five-card --set parts=worksheet").pages[1].text();
    let (row, rest) = answers.split_once(" 1. ").unwrap().1.split_once(" → ").unwrap();
    let hidden = crate::totals::card_name(rest.split(' ').next().unwrap()).unwrap();
    assert_eq!(shell.first_line(&format!("reveal five-card {row}")), hidden);
    assert_ne!(
        shell.build("five-card --set parts=worksheet --set seed=2").pages[1].text(),
        answers
    );
}
