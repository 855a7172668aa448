use iroh::{EndpointAddr, SecretKey};
use jiff::{SignedDuration, Timestamp};
use shashki_records::storage::Folder;
use shashki_rules::board::Outcome;

use super::*;
use crate::link::block_on;
use crate::link::invitation::Password;
use crate::terms::Name;
use crate::test_support::{GUEST_KEY, RUSSIAN, host_as_white};

/// Stores an unanswered invitation that was made this many hours ago, and returns its name.
fn store_invitation(storage: &Arc<dyn Storage>, hours_ago: u8) -> String {
    let password = Password([hours_ago; 12]);
    let mut invitation =
        Invitation::new(password, EndpointAddr::new(SecretKey::from_bytes(&[1; 32]).public()));
    assert!(invitation.expires > Some(Timestamp::now()));
    invitation.expires =
        invitation.expires.map(|at| at - SignedDuration::from_hours(hours_ago.into()));
    let host = Peer::host(Name::default(), host_as_white(RUSSIAN), GUEST_KEY, password.token());
    let name = host.journal().name();
    let route = Route { invitation: invitation.text(), ..Route::default() };
    SeriesFile::new(Some(Arc::clone(storage)), &name, route).save(host.journal()).unwrap();
    name
}

fn in_a_folder(test: impl AsyncFnOnce(Arc<dyn Storage>)) {
    let home = tempfile::tempdir().unwrap();
    let storage = Arc::new(Folder(home.path().to_owned()));
    block_on(async {
        test(storage).await;
        Ok(())
    })
    .unwrap();
}

#[test]
fn an_invitation_is_kept_for_seven_days() {
    in_a_folder(async |storage| {
        let [young, old] = [167, 169].map(|hours| store_invitation(&storage, hours));
        let listed = stored_series(&*storage).await;
        assert_eq!(Vec::from_iter(listed.iter().map(|series| &series.view.series)), [&young]);
        assert!(!can_resume(&*storage, &old));
    });
}

#[test]
fn a_second_window_learns_that_the_series_is_in_use_or_has_moved_on() {
    in_a_folder(async |storage| {
        store_invitation(&storage, 0);
        let (mut first, journal) = SeriesFile::open(Some(&storage), None).await.unwrap();
        let (mut second, _) = SeriesFile::open(Some(&storage), None).await.unwrap();
        assert_eq!((first.hold().await, second.hold().await), (true, false));
        assert_eq!(second.check_is_current().await, Ok(()));
        first.route.port = 7;
        first.save(&journal).unwrap();
        assert_eq!(second.check_is_current().await, Err(LinkError::OpenElsewhere));
        drop(first);
        assert!(second.hold().await);
    });
}

#[test]
fn a_game_of_format_1_that_outlasted_todays_count_stays_whole_when_it_is_saved_again() {
    in_a_folder(async |storage| {
        let written_by_0_2_0 = include_bytes!("../../../test-data/lone-king-1.json");
        storage.write(&key_of("old"), written_by_0_2_0).unwrap();
        for _ in 0..2 {
            let (mut file, journal) = SeriesFile::open(Some(&storage), None).await.unwrap();
            let game = journal.replay_all().current.unwrap().game;
            assert_eq!((game.past().count(), game.result()), (26, Some(Outcome::Draw)));
            file.save(&journal).unwrap();
        }
    });
}
