use super::*;
use crate::dictionary::{Tier, look_up, unwelcome_words};

#[test]
fn a_bad_board_is_refused_with_the_cause() {
    assert_eq!("abc".parse::<Board>(), Err(BoardError::Length(3)));
    assert_eq!("quabcdefghijklmno".parse::<Board>(), Err(BoardError::Length(17)));
    assert_eq!("abcdefghijklmné".parse::<Board>(), Err(BoardError::NotALetter('é')));
    assert_eq!("ABCDEFGHIJKLMNOQ".parse::<Board>().unwrap().face(15), "qu");
}

#[test]
fn bad_dice_are_refused_with_the_cause() {
    let with_last = |last: &str| format!("{} {last}", "abcdef ".repeat(15)).parse::<Dice>();
    assert_eq!(with_last(""), Err(DiceError::Count(15)));
    assert_eq!(with_last("abcdef abcdef"), Err(DiceError::Count(17)));
    assert_eq!(with_last("abcde"), Err(DiceError::Faces { die: 16, faces: 5 }));
    assert_eq!(with_last("abcde7"), Err(DiceError::NotALetter { die: 16, face: '7' }));
    assert_eq!(with_last("HIMNQuU").unwrap().faces()[15], "himnqu");
    assert_eq!(with_last("himnqu").unwrap().faces()[15], "himnqu");
}

#[test]
fn dice_are_stored_as_text_and_every_letter_can_be_rolled() {
    let stored = serde_json::to_value(Dice::default()).unwrap();
    assert!(('a'..='z').all(|letter| stored.as_str().unwrap().contains(letter)));
    assert_eq!(serde_json::from_value::<Dice>(stored).unwrap(), Dice::default());
}

#[test]
fn turning_moves_the_view_and_comes_full_circle() {
    let right = Turn::default().right();
    assert_eq!((right.place_of(0), right.cell_at(0, 0)), ((0, 3), 12));
    assert_eq!((right.left(), right.right().right()), (Turn::default(), Turn::default().left()));
    for cell in 0..CELLS {
        let (row, column) = right.place_of(cell);
        assert_eq!(right.cell_at(row, column), cell);
    }
}

#[test]
fn dealt_boards_have_thirty_common_words_and_nothing_rude() {
    for seed in 0..40 {
        let Deal { board, words, .. } = deal(&Dice::default(), british(), &[], &mut chance(seed)).unwrap();
        let common = |word: &str| look_up(word, Variety::British).unwrap().tier <= Tier::Common;
        assert!(words.iter().filter(|(word, _)| common(word)).count() >= 30, "{board}");
        assert_eq!(unwelcome_words().find(|word| board.trace(word).is_some()), None, "{board}");
    }
}

#[test]
fn a_list_word_is_hidden_unless_it_would_break_the_screening() {
    let dealt = |words: &[&str], seed| {
        let words: Vec<String> = words.iter().map(|&word| word.into()).collect();
        deal(&Dice::default(), british(), &words, &mut chance(seed)).unwrap()
    };
    for seed in 0..5 {
        let deal = dealt(&["class", "they're", "at", "Iraq", "zzzzzzzzzzzzzzzz", "February"], seed);
        assert_eq!(deal.list_word.as_deref(), Some("february"));
        assert!(deal.board.trace("february").is_some());
    }
    assert_eq!(dealt(&["grape"], 0).list_word, None);
}

#[test]
fn hopeless_dice_give_a_message() {
    let dice: Dice = "xxzzkk ".repeat(16).parse().unwrap();
    assert_eq!(deal(&dice, british(), &["cat".into()], &mut chance(0)), Err(NoGoodBoard::TooFewWords));
}

#[test]
fn the_computer_plays_more_and_rarer_words_at_each_level() {
    let words = Solver::new(british()).words(&"perslatgsineters".parse().unwrap());
    let played = [Level::Gentle, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Champion]
        .map(|level| level.choose(&words, &mut chance(1)));
    assert_eq!(played.each_ref().map(Vec::len)[..4], [3, 6, 12, 25]);
    assert!(played[4].len() > 100 && played[4].len() < words.len() && played[5].len() == words.len());
    assert!(played[0].iter().all(|word| word.len() == 3));
    assert!(played[..3].concat().iter().all(|word| british().tier(word) == Some(Tier::Everyday)));
}

#[test]
fn the_hall_keeps_the_five_best_of_one_access_method() {
    let fame = |score, access: &str| Fame { score, access: access.into(), ..Fame::default() };
    let entries = [10, 60, 20, 50, 30, 40].map(|score| fame(score, "scan"));
    let hall = HallOfFame::new(entries.into_iter().chain([fame(99, "direct")]), "scan");
    assert_eq!(hall.entries().iter().map(|entry| entry.score).collect::<Vec<_>>(), [60, 50, 40, 30, 20]);
    assert_eq!([61, 60, 21, 20].map(|score| hall.place_for(score)), [Some(0), Some(1), Some(4), None]);
    assert_eq!([0, 1].map(|score| HallOfFame::default().place_for(score)), [None, Some(0)]);
    assert_eq!(
        ["ÉB", "", "ASS"].map(check_initials),
        [Ok(()), Err(InitialsError::NotInitials), Err(InitialsError::Rude)]
    );
}

#[test]
#[ignore = "reads ../shared"]
fn boards_from_the_published_dice_hold_no_word_of_the_public_block_lists() {
    let lists = shared("blocked/ldnoobw.txt") + "\n" + &shared("blocked/dsojevic.txt");
    let rude = Lexicon::from_words(lists.lines());
    for line in shared("grid/dice.txt").lines() {
        let dice: Dice = line.split_once(' ').unwrap().1.parse().unwrap();
        for seed in 0..300 {
            let board = deal(&dice, british(), &[], &mut chance(seed)).unwrap().board;
            assert_eq!(solve(&rude, &board.to_string()), [""; 0], "{board}");
        }
    }
}
