use shashki::checkers::engine::Shortlist;
use shashki::game::{NodeId, Stop, Verdict};
use shashki::learn::{Analyst, Review};

use crate::files::piped;
use crate::pdn::only_game;
use crate::{RUSSIAN, game};

#[test]
fn a_review_marks_the_blunder_and_keeps_the_files_own_notes() {
    let file = "[Event \"x\"] 1. c3-d4 {mine} d6-e5!? 2. g3-f4 e5:c3 3. b2:d4 f6-g5 4. d4-c5 {also mine} b6:d4 5. e3:c5 g5:e3 6. f2:d4 *";
    let blunder = "[FEN \"W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8\"] 1. c3-d4 {oops} e5:a5 *";
    let output = piped("review -", &format!("{blunder}\n{file}"));
    assert_eq!(output.status, 0, "{}", output.messages);
    assert!(output.out.contains("1. c3-d4?? {oops} (1. "), "{}", output.out);
    assert!(
        ["{mine}", "d6-e5!?", "{also mine}"].iter().all(|note| output.out.contains(note)),
        "{}",
        output.out
    );
    let reviewed = piped("review -", blunder).out;
    assert_eq!(piped("review -", &reviewed).out, reviewed);
}

#[test]
fn a_review_charts_every_position_and_can_be_stopped() {
    let game = only_game("[FEN \"W:Wg3,h4:Bb6,d2,e3,e7\"] 1. gf4 eg5 2. he1 1-0");
    let mut shares = Vec::new();
    let review = Review::of(&game.tree, &Stop::default(), |share| shares.push(share)).unwrap();
    assert!(review.chances.len() == 4 && review.chances.iter().all(|&(_, white)| white > 0.99));
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    let stop = Stop::default();
    assert!(Review::of(&game.tree, &stop, |_| stop.raise()).is_none());
}

#[test]
fn analysis_ranks_three_moves_and_knows_the_tables() {
    let lines = |position| {
        Analyst::default().lines(
            &game(RUSSIAN, position, "").tree,
            NodeId::START,
            Shortlist::best(3),
            200_000,
        )
    };
    let opening = lines("");
    assert!(
        opening.is_sorted_by_key(|line| -line.choice.score)
            && opening.iter().all(|line| line.verdict.is_none())
    );
    let firsts: std::collections::BTreeSet<_> =
        opening.iter().map(|line| line.choice.moves[0].to_string()).collect();
    assert_eq!((firsts.len(), opening[0].depth), (3, opening[2].depth));
    for (position, verdict) in
        [("W:WKc3,Kd6,Ke3:BKh4", Verdict::Win), ("W:WKc1,Ke1,Kg1:BKh8", Verdict::Draw)]
    {
        assert_eq!(lines(position)[0].verdict, Some(verdict), "{position}");
    }
}
