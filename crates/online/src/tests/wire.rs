//! The bytes that installed programs send and have stored.

use std::collections::BTreeSet;

use crate::message::Message;
use crate::peer::Peer;
use crate::secret::Secret;
use crate::test_support::*;

/// Every kind of message, action, reason and violation, one to a line.
const MESSAGES: &str = include_str!("../../test-data/messages.jsonl");
/// A host's journal, in which the colours are tossed for and each side flicks once.
const JOURNAL: &str = include_str!("../../test-data/journal-1.json");

#[test]
fn every_message_is_read_and_written_back_unchanged() {
    let mut distinct = BTreeSet::new();
    for line in MESSAGES.lines() {
        let message = Message::decode(line.as_bytes()).expect(line);
        assert_eq!(String::from_utf8(message.encode()).unwrap(), line);
        assert!(distinct.insert(format!("{message:?}")), "{line}");
    }
}

#[test]
fn a_journal_of_version_1_replays_to_the_same_game() {
    let peer = Peer::restore(serde_json::from_str(JOURNAL).unwrap());
    assert_eq!(serde_json::to_string(peer.journal()).unwrap(), JOURNAL.trim_end());
    assert_eq!(peer.journal().name(), "host-fc25683370616bde");
    let endpoint_key = String::from(peer.journal().endpoint_key());
    assert_eq!(endpoint_key, "cd16ae6d0aa1d8963fe98ded3d6c6f6305a9248ddb7afd54b3e55bdb61b2cc8a");
    let game = game_of(&peer);
    assert_eq!(game.tags.get("White"), Some("Boris"));
    let moves = "1. a@120.18/6 {[%rest Wa-0.404/2.055]} 1... h@299.61/6 {[%rest Bh8.389/5.936]}";
    assert!(shashki_records::write(&game).contains(moves));
}

#[test]
fn secrets_are_derived_as_in_version_1() {
    let secret = Secret([1; 32]);
    let salt = Secret([2; 32]);
    assert_eq!(
        String::from(secret.commitment()),
        "666e03fd19d4fbfcd94567e5c0c11f8d47bfba01f3912303fedf68951dd3e045"
    );
    assert_eq!(secret.aim_error(salt), -0.159_332_28);
    let tosses = [2, 3, 4, 5, 6, 7].map(|salt| secret.coin_toss(Secret([salt; 32])));
    assert_eq!(tosses, [false, true, true, true, false, false]);
}
