//! Says which of a backup's people are here already, and gives the others places of their own.

use std::collections::{BTreeMap, BTreeSet};

use shashki_game::PersonId;
use shashki_learn::{Person, Roster, RosterChange};

/// What the saved games say of the people of the backup and of the home.
#[derive(Default)]
pub struct Evidence {
    pub have_games_in_backup: BTreeSet<PersonId>,
    pub have_games_here: BTreeSet<PersonId>,
    /// A person of the backup and a person here, who have the same seat in the same game.
    pub same_seat: BTreeSet<(PersonId, PersonId)>,
}

type Member<'a> = (PersonId, &'a Person);
/// Whether a person of the backup is a person here.
type Test<'a> = &'a dyn Fn(Member, Member) -> bool;

/// Merges the backup's people into the roster, and returns each one's place in it.
pub fn merge(
    roster: &mut Roster,
    backup: &Roster,
    evidence: &Evidence,
) -> BTreeMap<PersonId, PersonId> {
    let is_unused = |(id, person): Member| {
        person.is_untouched() && person.deleted.is_none() && !evidence.have_games_here.contains(&id)
    };
    let was_unused = roster.everyone().all(is_unused);
    // Someone who was deleted matters only as the player of games that were kept.
    let matters = |(id, person): &Member| {
        person.deleted.is_none() || evidence.have_games_in_backup.contains(id)
    };
    let is_nameless = |person: &Person| person.name.trim().is_empty();
    // The surest test is tried first, for everybody.
    let tests: [Test; 5] = [
        &|(_, theirs), (_, ours)| !theirs.identities.is_disjoint(&ours.identities),
        &|(_, theirs), (_, ours)| {
            has_same_name(theirs, ours) && theirs.deleted.is_some() == ours.deleted.is_some()
        },
        &|(there, theirs), (here, ours)| {
            evidence.same_seat.contains(&(there, here))
                && (is_nameless(theirs) || is_nameless(ours) || has_same_name(theirs, ours))
        },
        // Both go by the same name on the screen, such as "Player 1".
        &|(there, theirs), (here, ours)| {
            there == here
                && [theirs, ours].into_iter().all(|one| is_nameless(one) && one.deleted.is_none())
        },
        &|(_, theirs), ours| theirs.deleted.is_none() && is_unused(ours),
    ];
    let mut places = BTreeMap::new();
    let mut taken = BTreeSet::new();
    for is_same in tests {
        for theirs in backup.everyone().filter(matters) {
            let mut free = roster.everyone().filter(|(here, _)| !taken.contains(here));
            if !places.contains_key(&theirs.0)
                && let Some((here, _)) = free.find(|&ours| is_same(theirs, ours))
            {
                drop(free);
                places.insert(theirs.0, here);
                taken.insert(here);
            }
        }
    }
    for (there, theirs) in backup.everyone().filter(matters) {
        // Every new home starts with one blank player, who is skipped until they have played.
        if *theirs == Person::default() && !evidence.have_games_in_backup.contains(&there) {
            continue;
        }
        let here = *places.entry(there).or_insert_with(|| roster.add(theirs.clone()));
        roster.edit(here, |ours| {
            ours.merge(theirs);
            ours.deleted = theirs.deleted.and(ours.deleted);
        });
    }
    if was_unused && let Some(&current) = places.get(&backup.current) {
        roster.apply(&RosterChange::Select(current));
        let friend = backup.friend.and_then(|friend| places.get(&friend).copied());
        roster.apply(&RosterChange::SelectFriend(friend));
    }
    places
}

fn has_same_name(one: &Person, other: &Person) -> bool {
    let folded = |person: &Person| person.name.trim().to_lowercase();
    !folded(one).is_empty() && folded(one) == folded(other)
}
