//! Speaks to Orca before version 45, as Debian 12 has it, which does not listen for announcements.
//!
//! It does say the description of the focused node whenever that changes. A later Orca would say
//! everything twice, so this is done only if nobody on the accessibility bus listens for them.

use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::NodeId;
use zbus::Connection;

use crate::app::base::{Job, Waker};

#[derive(Default)]
pub struct Reader {
    listens: Option<Job<(), bool>>,
    /// The last announcement, and the node that had the focus when it was made.
    last: Option<(NodeId, NodeId)>,
    /// A description that is the same as the last one is not said.
    has_trailing_space: bool,
}

pub fn describe_focus(
    mut output: Single<&mut EguiOutput>,
    waker: Res<Waker>,
    mut reader: Local<Reader>,
) {
    let Some(tree) = &mut output.platform_output.accesskit_update else { return };
    let ask = || Job::spawn(&waker, async |_, _| anyone_listens().await.ok());
    if reader.listens.get_or_insert_with(ask).output() != Some(&false) {
        return;
    }
    let live = tree.nodes.iter().filter(|(_, node)| node.live().is_some());
    let Some((line, node)) = live.max_by_key(|(_, node)| node.position_in_set()) else { return };
    let (line, mut text) = (*line, node.label().unwrap_or_default().to_owned());
    if reader.last.is_none_or(|(last, _)| last != line) {
        reader.last = Some((line, tree.focus));
        reader.has_trailing_space ^= true;
    }
    text.extend(reader.has_trailing_space.then_some(' '));
    match tree.nodes.iter_mut().find(|(id, _)| reader.last == Some((line, *id))) {
        Some((id, node)) if *id == tree.focus => node.set_description(text),
        // It must not be said again when the focus comes back.
        _ => reader.last = Some((line, line)),
    }
}

async fn anyone_listens() -> zbus::Result<bool> {
    const BUS: Option<&str> = Some("org.a11y.Bus");
    const REGISTRY: Option<&str> = Some("org.a11y.atspi.Registry");
    let session = Connection::session().await?;
    let reply = session.call_method(BUS, "/org/a11y/bus", BUS, "GetAddress", &()).await?;
    let address: String = reply.body().deserialize()?;
    let bus = zbus::connection::Builder::address(address.as_str())?.build().await?;
    let path = "/org/a11y/atspi/registry";
    let reply = bus.call_method(REGISTRY, path, REGISTRY, "GetRegisteredEvents", &()).await?;
    let events: Vec<(String, String)> = reply.body().deserialize()?;
    Ok(events.iter().any(|(_, event)| event.to_lowercase().starts_with("object:announcement")))
}
