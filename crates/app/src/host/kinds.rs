//! The kinds of document that the window knows, and changing from one to another.

use std::any::TypeId;
use std::path::Path;

use bevy::prelude::*;
use litview_panels::Request;
use litview_windowing::Waker;

use super::{Asked, Document, Files, Problem, Purpose, camera};

/// Every kind, in the order in which they were added.
#[derive(Resource, Clone, Default)]
pub(super) struct Kinds(Vec<Kind>);

#[derive(Clone)]
struct Kind {
    id: TypeId,
    recognises: fn(&Path) -> bool,
    /// Closes the document of this kind, and drops its loads and its caches.
    close: fn(&mut World),
    cancel_load: fn(&mut World),
}

/// A document that waits for the next file of its kind.
#[derive(Resource)]
struct SetAside<D: Document>(D);

/// Marks an entity that goes when another kind of document takes the window.
#[derive(Component, Default)]
pub(crate) struct OfDocument;

impl Kinds {
    pub fn add<D: Document>(&mut self) {
        let close = |world: &mut World| {
            if let Some(document) = world.remove_resource::<D>().and_then(D::set_aside) {
                world.insert_resource(SetAside(document));
            }
            world.insert_resource(Files::<D>::default());
        };
        let cancel_load = |world: &mut World| world.resource_mut::<Files<D>>().cancel();
        self.0.push(Kind { id: TypeId::of::<D>(), recognises: D::recognises, close, cancel_load });
    }

    /// Whether `D` is the kind that opens `path`.
    pub fn is_opened_by<D: Document>(&self, path: &Path) -> bool {
        let opener = self.0.iter().rfind(|kind| (kind.recognises)(path));
        opener.is_some_and(|kind| kind.id == TypeId::of::<D>())
    }
}

/// Drops every load that is under way, so that none replaces what is opened in another way.
pub(crate) fn cancel_loads(world: &mut World) {
    let Kinds(kinds) = world.resource::<Kinds>().clone();
    for kind in kinds {
        (kind.cancel_load)(world);
    }
}

/// Gives the window to a document of `content`, in place of one of another kind.
pub(crate) fn switch_to<D: Document>(world: &mut World, content: D::Content) {
    let Kinds(kinds) = world.resource::<Kinds>().clone();
    for kind in kinds.iter().filter(|kind| kind.id != TypeId::of::<D>()) {
        (kind.close)(world);
    }
    let leftovers: Vec<_> =
        world.query_filtered::<Entity, With<OfDocument>>().iter(world).collect();
    for entity in leftovers {
        world.despawn(entity);
    }
    // These were meant for the document that has gone.
    world.resource_mut::<Messages<Asked>>().clear();
    world.resource_mut::<Messages<Problem>>().clear();

    let document = match world.remove_resource::<SetAside<D>>() {
        Some(SetAside(mut document)) => {
            document.take_in(content, Purpose::Open);
            document
        }
        None => D::new(content),
    };
    world.insert_resource(document);
    camera::spawn::<D>(world);
    world.write_message(Asked(Request::Arrive));
    world.resource::<Waker>().wake();
}
