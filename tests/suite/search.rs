//! The searches, against published counts and against brute force.

use crate::support::{Shell, assert_says};
use itertools::Itertools;
use std::io::{BufRead, BufReader};
use trickpress::Search;

fn listed(line: &str) -> Vec<Vec<i32>> {
    Shell::new().ok(line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn bracelets_have_the_known_counts() {
    let known: [(&str, bool, &[u64]); 4] = [
        ("2", false, &[8, 46, 176, 955, 5446, 36_122, 259_084, 2_043_944]),
        ("3", false, &[36, 76, 690, 2996, 22_368, 147_472, 1_284_653, 11_006_509]),
        ("3", true, &[12, 9, 132, 97, 824, 1050, 12_959, 18_038]),
        ("2,3", false, &[0, 0, 0, 1, 1, 0, 0, 11, 22, 68, 209]),
    ];
    for (take, consecutive, counts) in known {
        let count = |cards| Search::bracelets(cards, take, consecutive).unwrap().count(&|_, _| {});
        assert_eq!((6..6 + counts.len()).map(count).collect_vec(), counts, "take {take}");
    }
}

#[test]
fn sets_have_the_known_counts() {
    let known = [
        ("any", false, [281, 2, 0]),
        ("2,3", false, [306, 4, 0]),
        ("any", true, [4708, 80, 0]),
        ("2,3", true, [9276, 9940, 72]),
    ];
    for (take, negative, counts) in known {
        assert_eq!(
            [4, 5, 6]
                .map(|cards| Search::sets(cards, take, 13, negative).unwrap().count(&|_, _| {})),
            counts
        );
    }
    assert_eq!(listed("search sets --cards 5"), [[3, 6, 11, 12, 13], [6, 9, 11, 12, 13]]);
    assert_eq!(Shell::new().ok("search sets --cards 4 --count"), "281\n");
}

#[test]
fn every_take_agrees_with_brute_force() {
    for cards in 3..=7_usize {
        for take in (1..=cards).powerset().filter(|take| (1..=3).contains(&take.len())) {
            let totals = |order: &[i32]| {
                let windows = take.iter().flat_map(|&size| {
                    (0..if size == cards { 1 } else { cards }).map(move |first| (first, size))
                });
                windows
                    .map(|(first, size)| order.iter().cycle().skip(first).take(size).sum::<i32>())
                    .sorted()
                    .collect_vec()
            };
            let orders = (1..=cards as i32)
                .permutations(cards)
                .filter(|order| order[0] == 1 && order[1] < order[cards - 1]);
            let working = orders
                .map(|order| totals(&order))
                .filter(|totals| totals.iter().all_unique())
                .collect_vec();
            let gapless = working
                .iter()
                .filter(|totals| totals.windows(2).all(|pair| pair[0] + 1 == pair[1]))
                .count();
            let count = |consecutive| {
                Search::bracelets(cards, &take.iter().join(","), consecutive)
                    .unwrap()
                    .count(&|_, _| {}) as usize
            };
            assert_eq!(
                (count(false), count(true)),
                (working.len(), gapless),
                "{cards} cards, take {take:?}"
            );
            let is_sound = |set: &Vec<i32>| {
                take.iter()
                    .flat_map(|&size| set.iter().combinations(size))
                    .map(|taken| taken.into_iter().sum::<i32>())
                    .all_unique()
            };
            let sets =
                (-6..=6).filter(|&value| value != 0).combinations(cards).filter(is_sound).count();
            assert_eq!(
                Search::sets(cards, &take.iter().join(","), 6, true).unwrap().count(&|_, _| {})
                    as usize,
                sets,
                "{cards} cards, take {take:?}"
            );
        }
    }
}

#[test]
fn totals_and_values_beyond_one_word_of_bits_are_right() {
    // Taking 9 of 12 leaves 3, so the counts must agree.
    assert_eq!(Search::bracelets(12, "9", true).unwrap().count(&|_, _| {}), 12_959);
    let sound =
        (1..=100).combinations(3).filter(|set: &Vec<i32>| set[0] + set[1] != set[2]).count();
    assert_eq!(Search::sets(3, "any", 100, false).unwrap().count(&|_, _| {}) as usize, sound);
}

#[test]
fn results_come_in_the_same_order_and_a_limit_takes_the_first() {
    let all = listed("search bracelets --cards 10");
    assert!(
        all.len() == 22_368
            && all.iter().all_unique()
            && all == listed("search bracelets --cards 10")
    );
    assert_eq!(listed("search bracelets --cards 10 --limit 5000"), all[..5000]);
    assert_eq!(listed("search bracelets --cards 10 --take 2,3"), [[1, 2, 8, 7, 6, 10, 9, 5, 4, 3]]);
}

#[test]
fn an_endless_search_ends_quietly_when_its_pipe_closes() {
    let shell = Shell::new();
    let mut search = shell.command("search bracelets --cards 20").spawn().unwrap();
    let first = BufReader::new(search.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = search.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
    shell.ok(&format!("check bracelet --set 'bracelet.order={first}'"));
}

#[test]
fn limits_are_named() {
    let shell = Shell::new();
    assert_says(&shell.refusal("search bracelets --cards 21"), &["to 20"]);
    assert_says(&shell.refusal("search sets --cards 4 --max 101"), &["to 100"]);
    assert_says(&shell.refusal("search sets --cards 4 --take 5"), &["from 1 to 4"]);
}
