use super::{Entry, Key, MAX_GENERATION, TranspositionTable};

#[test]
fn an_expired_entry_keeps_its_move_and_never_regains_its_depth() {
    let key = Key(0x9e37_79b9_7f4a_7c15);
    let entry =
        Entry { score: -7, depth: 9, best_index: 3, is_lower_bound: true, is_upper_bound: true };
    let read =
        |table: &TranspositionTable| table.probe(key).map(|entry| (entry.best_index, entry.depth));
    let mut table = TranspositionTable::for_nodes(0);
    table.store(key, entry);
    assert_eq!(read(&table), Some((3, 9)));
    for _ in 0..MAX_GENERATION {
        table.expire_scores();
        assert_eq!(read(&table), Some((3, 0)));
    }
    table.store(key, entry);
    assert_eq!(read(&table), Some((3, 9)));
    table.expire_scores();
    assert_eq!(read(&table), None);
}
