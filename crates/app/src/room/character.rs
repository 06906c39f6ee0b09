//! Loads the chosen character in the background, and again when its files change.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use litview_editor::{Action, Notice};
use litview_install::steam_install;
use litview_panels::Request;
use litview_room::{Character, CharacterFolders, CharacterLoader, Who};
use litview_viewer::Preview;
use litview_watch::Watch;
use litview_windowing::{Job, Waker};

use crate::Asked;

#[derive(Resource, Default)]
pub(super) struct Loading {
    loader: Arc<Mutex<CharacterLoader>>,
    job: Job<Arc<Character>>,
    /// The room and the character that the last job was for.
    asked_for: Option<(Option<PathBuf>, Who)>,
    /// Whether the character's files have changed since then.
    is_stale: Arc<AtomicBool>,
    watch: Option<Watch>,
}

pub(super) fn start(
    mut loading: ResMut<Loading>,
    mut asked: MessageReader<Asked>,
    preview: Res<Preview>,
    waker: Res<Waker>,
) {
    let reloads = asked.read().filter(|asked| matches!(asked.0, Request::Reload)).count();
    if reloads > 0 || preview.is_added() {
        loading.is_stale.store(true, Ordering::Relaxed);
    }
    // The room's own textures come first.
    if loading.job.is_running() || preview.room().options().skip_textures {
        return;
    }
    let room = preview.room().path().map(Path::to_owned);
    let who = preview.choices().who;
    let wanted = Some((room.clone(), who));
    let is_stale = loading.is_stale.swap(false, Ordering::Relaxed);
    if !is_stale && loading.asked_for == wanted {
        return;
    }
    loading.asked_for = wanted;
    let loader = loading.loader.clone();
    let shown = preview.choices().character.clone();
    loading.job.start(&waker, move || {
        let folders = CharacterFolders::find(room.as_deref(), steam_install().as_deref());
        if !is_stale && shown.who == who && shown.folders == folders {
            return shown;
        }
        Arc::new(loader.lock().unwrap_or_else(PoisonError::into_inner).load(who, folders))
    });
}

pub(super) fn finish(
    mut loading: ResMut<Loading>,
    mut preview: ResMut<Preview>,
    waker: Res<Waker>,
) {
    let Some(ended) = loading.job.take() else { return };
    // Another load may be due, and the panels have yet to show this one.
    waker.wake();
    let character = match ended {
        Ok(character) => character,
        Err(panic) => return warn(&mut preview, format!("Cannot load the character: {panic}")),
    };
    if Arc::ptr_eq(&character, &preview.choices().character) {
        return;
    }
    if character.watched != preview.choices().character.watched {
        let is_stale = loading.is_stale.clone();
        let waker = waker.clone();
        let started = Watch::start(&character.watched, move || {
            is_stale.store(true, Ordering::Relaxed);
            waker.wake();
        });
        match started {
            Ok(watch) => loading.watch = Some(watch),
            Err(error) => warn(&mut preview, format!("Press F5 to reload the character. {error}")),
        }
    }
    preview.apply(Action::SetCharacter(character));
}

fn warn(preview: &mut Preview, text: String) {
    preview.apply(Action::Notify(Notice::warning(text)));
}
