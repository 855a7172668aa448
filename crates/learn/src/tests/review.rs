use shashki_engines::search::{SearchResult, Stop, Verdict};
use shashki_game::{NodeId, Rules, Step};
use shashki_records::write;
use shashki_rules::corners;

use super::test_support::{RUSSIAN, game, read};
use crate::{Analyst, Candidates, Review, ScoredLine};

#[test]
fn a_review_charts_every_position_and_can_be_stopped() {
    let game = read("[FEN \"W:Wg3,h4:Bb6,d2,e3,e7\"] 1. gf4 eg5 2. he1 1-0");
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
            Candidates::best(3),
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

#[test]
fn analysis_ranks_legal_lines_at_corners_and_halma() {
    for rules in [corners::Rules::default(), corners::Rules::halma()].map(Rules::Corners) {
        let start = game(rules, "", "");
        let mut depths = Vec::new();
        let mut report = |lines: &[SearchResult<ScoredLine>]| depths.push(lines[0].depth);
        let lines = Analyst::default().watch(
            &start.tree,
            NodeId::START,
            Candidates::best(3),
            20_000,
            &mut report,
        );
        assert!(depths.len() > 2 && depths.is_sorted(), "{depths:?}");
        assert!(lines.len() == 3 && lines.is_sorted_by_key(|line| -line.choice.score));
        assert!(
            lines[0].choice.moves.len() > 1 && lines[0].choice.moves[0] != lines[1].choice.moves[0]
        );
        for line in lines {
            let mut game = start.clone();
            line.choice.moves.into_iter().for_each(|legal| game.play(Step::Move(legal)).unwrap());
        }
    }
}

#[test]
fn a_winning_line_runs_past_the_sacrifice_to_the_win() {
    for (position, first, score, end) in
        [("W:Wg3,h4,a1:Bb6,d2,e3,e7", "g3-f4", 300, 3), ("W:WKc3,Kd6,Ke3:BKh4", "", 20_000, 7)]
    {
        let start = game(RUSSIAN, position, "");
        let best = Analyst::default().best(&start.tree, NodeId::START, 100_000).unwrap();
        let line = ScoredLine { moves: best.moves[..1].to_vec(), score };
        assert!(line.moves[0].to_string().contains(first));
        assert_eq!(line.played_out(start.position(), &Analyst::default()).moves.len(), end);
    }
}

#[test]
fn a_mistake_is_kept_with_its_punishment() {
    let mut game = read("[FEN \"W:Wa1,b4,c1,c3,g1,h2:Ba7,b8,d8,e5,f8,h8\"] 1. c3-d4 *");
    Review::of(&game.tree, &Stop::default(), |_| {}).unwrap().store_in(&mut game.tree);
    let stored = Review::stored_in(&read(&write(&game)).tree).unwrap();
    let punishment = stored.findings[0].punishment.as_ref().unwrap();
    assert_eq!(
        (punishment.moves[1].to_string().as_str(), punishment.score < -150),
        ("e5:c3:a5", true)
    );
}

#[test]
fn a_review_of_corners_charts_a_race_that_is_thrown_away() {
    let file = "[GameType \"corners\"] [FEN \"W:We5,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c6:F30\"] \
        30. e5-d5 c6-c5 31. d5-d4 c5-c4 32. d4-e4 c4-c3 0-1";
    let review = Review::of(&read(file).tree, &Stop::default(), |_| {}).unwrap();
    let chances: Vec<_> = review.chances.iter().map(|&(_, white)| white).collect();
    assert!(chances.len() == 7 && chances[0] > 0.99 && chances[6] < 0.01, "{chances:?}");
}
