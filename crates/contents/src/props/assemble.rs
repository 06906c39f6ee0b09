//! Gives each record of an ETS its model and its texture list.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec3;
use litview_base::ByteError;
use litview_lighting::{Placement, PropKind, PropRule, RoomSet};
use litview_scenery::{BinFile, Budget, Draft, DraftPiece, Mesh, OverLimit, Piece, Prop, TplFile};

use super::{Eff, EffectLight, EffectStart, Etm, Ets, EtsRecord, names};

const LAST_SLOT: u16 = 63;

/// The props of a room, before they have images.
#[derive(Clone, Debug, Default)]
pub struct PlacedProps {
    /// A piece for each prop that the game makes. One whose model cannot be had has no triangles,
    /// but can still carry lights.
    pub draft: Draft,
    /// The lights of the effect files that belong to these props.
    pub effect_lights: Vec<EffectLight>,
}

/// Why a record makes no prop, or one that is not drawn.
#[derive(Clone, Debug, thiserror::Error)]
enum Problem {
    #[error("the game makes no prop in a slot above {LAST_SLOT}")]
    Slot,
    #[error("the game makes no prop of id {0:02X}")]
    UnknownId(u16),
    #[error("a position, angle or scale is not a finite number")]
    NotFinite,
    #[error("there is no ETM to take models from")]
    NoEtm,
    #[error("the ETM has no {0}")]
    NoModel(String),
    #[error("{0}: {1}")]
    BrokenModel(String, ByteError),
    #[error("the props have {0}")]
    OverLimit(#[from] OverLimit),
}

impl PlacedProps {
    /// Places the records of the ETS called `name`. `room_eff` is searched for the texture lists
    /// that the ETM lacks. Whatever cannot be placed is left out with a warning.
    pub fn new(
        name: &str,
        ets: &Ets,
        etm: Option<&Etm>,
        room_eff: Option<&Eff>,
        rooms: RoomSet,
    ) -> Self {
        let mut assembly = Assembly::new(name, etm, room_eff);
        for (index, record) in ets.records.iter().enumerate() {
            if let Err(problem) = assembly.place(index, record, rooms) {
                *assembly.not_drawn.entry(problem.to_string()).or_default() += 1;
            }
        }
        let effect_lights = assembly.effect_lights();
        let mut warnings = Vec::new();
        for (cause, count) in assembly.not_drawn {
            let subject = if count == 1 { "prop is" } else { "props are" };
            warnings.push(format!("{name}: {cause}; {count} {subject} not drawn"));
        }
        warnings.extend(assembly.warnings);
        Self {
            draft: Draft { pieces: assembly.pieces, warnings, ..Draft::default() },
            effect_lights,
        }
    }
}

#[derive(Default)]
struct Assembly<'a> {
    name: Arc<str>,
    etm: Option<&'a Etm>,
    /// The sound effect files of the ETM with their names, in its order.
    effect_files: Vec<(&'a str, Eff)>,
    room_eff: Option<&'a Eff>,
    /// By file name, so that props share their meshes.
    models: BTreeMap<String, Result<Arc<BinFile>, Problem>>,
    no_mesh: Arc<Mesh>,
    pieces: Vec<DraftPiece>,
    /// Records can place one model many times, so the size of the files does not bound the room's.
    budget: Budget,
    /// How many props each cause has cost.
    not_drawn: BTreeMap<String, usize>,
    warnings: BTreeSet<String>,
}

impl<'a> Assembly<'a> {
    fn new(name: &str, etm: Option<&'a Etm>, room_eff: Option<&'a Eff>) -> Self {
        let mut effect_files = Vec::new();
        let mut warnings = BTreeSet::new();
        let members = etm.into_iter().flat_map(Etm::members);
        for (member, data) in members.filter(|(member, _)| member.ends_with(".eff")) {
            match Eff::read(member, data.bytes) {
                Ok(eff) => effect_files.push((member, eff)),
                Err(cause) => drop(warnings.insert(format!("{member}: {cause}"))),
            }
        }
        Self { name: name.into(), etm, effect_files, room_eff, warnings, ..Self::default() }
    }

    fn place(&mut self, index: usize, record: &EtsRecord, rooms: RoomSet) -> Result<(), Problem> {
        let EtsRecord { id, slot, .. } = *record;
        if slot > LAST_SLOT {
            return Err(Problem::Slot);
        }
        let rule = PropRule::of(id, rooms).ok_or(Problem::UnknownId(id))?;
        let model = self.model(id);
        let (mesh, joint) = match &model {
            Ok(model) => (model.mesh().clone(), model.root_joint()),
            Err(_) => (self.no_mesh.clone(), Vec3::ZERO),
        };

        let prop = Prop { record: index, id, slot, joint, rule };
        let placement = Placement::from_angles(record.position, record.angles, record.scale);
        let mut piece = Piece::of_prop(prop, mesh, placement);
        // Any bad number of the record or the joint ends up in this point.
        if !piece.placement.point(joint).is_finite() {
            return Err(Problem::NotFinite);
        }
        piece.identity.source = self.name.clone();
        piece.identity.name = Some(names::model_file(id));

        let drafted = match &model {
            Ok(model) => model.draft(piece, self.texture_list(id).as_ref()),
            Err(_) => DraftPiece { piece, images: Vec::new() },
        };
        self.pieces.push(drafted);
        model.map(drop)
    }

    /// The model of a prop, which counts against the budget each time that it is asked for.
    fn model(&mut self, id: u16) -> Result<Arc<BinFile>, Problem> {
        let etm = self.etm.ok_or(Problem::NoEtm)?;
        let read = |name: &String| {
            let data = etm.member(name).ok_or_else(|| Problem::NoModel(name.clone()))?;
            let model = BinFile::read(data, 0);
            model.map(Arc::new).map_err(|cause| Problem::BrokenModel(name.clone(), cause))
        };
        let model = self.models.entry(names::model_file(id)).or_insert_with_key(read).clone()?;
        self.budget.place(model.mesh())?;
        Ok(model)
    }

    /// Warns if the prop has no texture list that can be read.
    fn texture_list(&mut self, id: u16) -> Option<TplFile> {
        let file = names::texture_list_file(id);
        let from_file = || Some(TplFile::read(self.etm?.member(&file)?, 0));
        let cause = match self.texture_list_of_effect(id).or_else(from_file) {
            Some(Ok(list)) => return Some(list),
            Some(Err(cause)) => cause.to_string(),
            None => "it is missing".into(),
        };
        self.warnings.insert(format!("The texture list of {}: {cause}", names::model_file(id)));
        None
    }

    /// All loaded effect files share their model numbers, so any of them may have it.
    fn texture_list_of_effect(&self, id: u16) -> Option<Result<TplFile, ByteError>> {
        let number = names::effect_model(id)?;
        let own_name = names::effect_file(id);
        let own = self.effect_files.iter().filter(|(name, _)| *name == own_name);
        let members = own.chain(&self.effect_files).map(|(_, eff)| eff);
        members.chain(self.room_eff).find_map(|eff| eff.texture_lists.get(&number).cloned())
    }

    fn effect_lights(&self) -> Vec<EffectLight> {
        let props = self.pieces.iter().filter_map(|drafted| drafted.piece.prop);
        let owners: BTreeMap<_, _> =
            props.map(|prop| (names::effect_file(prop.id), prop.rule.kind)).collect();
        let mut lights = Vec::new();
        for (name, eff) in &self.effect_files {
            let Some(&kind) = owners.get(*name) else { continue };
            for mut light in eff.lights.iter().cloned() {
                let is_first_effect = light.effect == 0 && light.start == EffectStart::ByCode;
                if kind == PropKind::Torch && is_first_effect {
                    light.start = EffectStart::OnTorch;
                }
                lights.push(light);
            }
        }
        lights
    }
}
