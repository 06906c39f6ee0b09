//! Finishes what is drawn: gives it its images and settings, and adds the stand-in floor where the
//! room has no scenery or no floor.

use std::sync::Arc;

use litview_camera::Cam;
use litview_lit::Lit;
use litview_scenery::Scenery;

use super::cache::Latest;
use super::geometry::Drawing;
use super::textures::{count_sound, texture_of};
use crate::digest::Digest;
use crate::find::{Files, find_images};
use crate::floor::Floor;
use crate::inventory::LoadLog;
use crate::tiled_floor::TiledFloor;
use crate::{Geometry, Loader, OpenOptions, Progress, TextureCounts};

/// A drawing with its images and settings.
pub(super) struct TexturedScenery {
    pub digest: Digest,
    pub scenery: Arc<Scenery>,
    pub counts: TextureCounts,
    /// Whether it has nothing but props, which need the tiled floor to stand on.
    needs_tiled_floor: bool,
}

/// The scenery and the floor of a room of which only the lights are read.
pub(super) fn none() -> (Arc<Scenery>, Arc<Floor>) {
    let no_floor = Floor { triangles: Vec::new(), height: 0.0 };
    (Arc::new(Scenery::of(Vec::new())), Arc::new(no_floor))
}

impl Loader {
    pub(super) fn add_textures(
        &mut self,
        Drawing { geometry, shape, smx, scene_folder, .. }: &Drawing,
        files: &Files,
        options: &OpenOptions,
        progress: &Progress,
        log: &mut LoadLog,
    ) -> TexturedScenery {
        let wanted = if self.ignores_images { &[] } else { &shape.images[..] };
        progress.begin("Reading textures", 0.25..1.0, wanted.len());
        let starts: Vec<_> = scene_folder.iter().chain(&files.folder).cloned().collect();
        let found = find_images(wanted, &starts, files.embedded_pack.as_ref(), log);
        let (textures, present) = if options.skip_textures {
            (Vec::new(), count_sound(shape, &found, log))
        } else {
            let textures = self.textures.read(shape.digest, &shape.images, &found, progress, log);
            let present = textures.iter().flatten().count();
            (textures, present)
        };
        let searches = wanted.iter().zip(&found);
        let absent_stock =
            searches.filter(|(image, found)| image.is_stock() && found.is_none()).count();
        let in_use = wanted.iter().filter(|image| !image.is_generated()).count() - absent_stock;
        let counts = TextureCounts { in_use, missing: wanted.len() - absent_stock - present };
        if counts.missing > 0 {
            log.notes.push(format!("Missing or broken textures: {} of {in_use}", counts.missing));
        }

        let (smx_digest, smx) = smx.clone().unzip();
        let digests: Vec<_> = textures.iter().map(|it| Some(it.as_ref()?.0)).collect();
        let digest = Digest::of((shape.digest, smx_digest, digests));
        let scenery = self.scenery.get(digest, |_| {
            Arc::new(shape.draft.finish(smx.as_deref(), |it| texture_of(it, wanted, &textures)))
        });
        TexturedScenery {
            digest,
            scenery,
            counts,
            needs_tiled_floor: *geometry == Geometry::TiledFloor,
        }
    }

    /// The room's scenery and floor. The tiled floor stands in for whichever of them it lacks.
    pub(super) fn complete_with_tiled_floor(
        &mut self,
        textured: Option<&TexturedScenery>,
        floor: Option<Arc<Floor>>,
        lit: &Lit,
        cam: &Cam,
    ) -> (Arc<Scenery>, Arc<Floor>) {
        if let (Some(own), Some(floor)) = (textured.filter(|it| !it.needs_tiled_floor), &floor) {
            self.tiled_floor = Latest::default();
            return (own.scenery.clone(), floor.clone());
        }
        let tiled_floor = self.tiled_floor_under(lit, cam);
        let scenery = match textured {
            Some(props) if props.needs_tiled_floor => {
                self.props.on_tiled_floor(tiled_floor.tiles, &props.scenery, props.digest)
            }
            Some(own) => own.scenery.clone(),
            None => {
                self.scenery = Latest::default();
                tiled_floor.tiles
            }
        };
        (scenery, floor.unwrap_or(tiled_floor.floor))
    }

    /// Most changes to the lights leave the tiled floor as it was.
    fn tiled_floor_under(&mut self, lit: &Lit, cam: &Cam) -> TiledFloor {
        let tiled_floor = TiledFloor::under(lit, cam);
        let tiles = tiled_floor.tiles.pieces.iter().map(|tile| tile.placement);
        let tiles: Vec<_> = tiles.flat_map(|tile| [tile.origin, tile.scale]).collect();
        self.tiled_floor.get(Digest::of(bytemuck::cast_slice::<_, u8>(&tiles)), |_| tiled_floor)
    }
}
