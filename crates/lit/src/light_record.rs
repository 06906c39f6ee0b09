//! How a light is stored, in the full and the compact layout.

use std::io::{Read, Seek, Write};

use binrw::{BinRead, BinResult, BinWrite, Endian, binrw};
use glam::Vec3;

use crate::{
    Attributes, Behaviour, Layout, Leftovers, Light, Parent, ParentKind, Rgba, Shape, Spare, State,
    Targets,
    spelling::{ambiguous_in_behaviour, ambiguous_in_shape},
    union,
};

/// The bytes of the type block and of the behaviour block in a compact light.
pub(crate) const COMPACT_SHAPE: usize = 36;
pub(crate) const COMPACT_BEHAVIOUR: usize = 32;

#[binrw]
#[brw(import(compact: bool))]
struct LightRecord {
    state: State,
    shape_code: u8,
    behaviour_code: u8,
    targets: Targets,
    #[brw(if(!compact))]
    full_position: [f32; 3],
    radius: f32,
    color: Rgba,
    intensity: f32,
    #[brw(if(compact))]
    compact_position: [f32; 3],
    parent_kind: ParentKind,
    kind: u8,
    attributes: Attributes,
    priority: u8,
    /// `part × 65536 + id`
    parent_word: u32,
    collision_radius: u16,
    spare: Spare<6>,
    #[br(parse_with = read_block, args(compact.then_some(COMPACT_SHAPE)))]
    #[bw(write_with = write_block, args(compact.then_some(COMPACT_SHAPE)))]
    shape_block: Spare<64>,
    #[br(parse_with = read_block, args(compact.then_some(COMPACT_BEHAVIOUR)))]
    #[bw(write_with = write_block, args(compact.then_some(COMPACT_BEHAVIOUR)))]
    behaviour_block: Spare<128>,
    #[brw(if(!compact))]
    tail: Spare<64>,
}

/// Reads a block, or only the first `short` bytes of it.
#[binrw::parser(reader)]
fn read_block<const N: usize>(short: Option<usize>) -> BinResult<Spare<N>> {
    let mut block = Spare::default();
    reader.read_exact(&mut block.0[..short.unwrap_or(N)])?;
    Ok(block)
}

#[binrw::writer(writer)]
fn write_block<const N: usize>(block: &Spare<N>, short: Option<usize>) -> BinResult<()> {
    Ok(writer.write_all(&block.0[..short.unwrap_or(N)])?)
}

impl BinRead for Light {
    type Args<'a> = (Layout,);

    fn read_options<R: Read + Seek>(
        reader: &mut R,
        endian: Endian,
        (layout,): Self::Args<'_>,
    ) -> BinResult<Self> {
        let compact = layout.is_compact();
        let record = LightRecord::read_options(reader, endian, (compact,))?;
        let LightRecord { shape_code, behaviour_code, .. } = record;

        let is_shadow = behaviour_code == Behaviour::SHADOW_CODE;
        let ambiguous = ambiguous_in_shape(shape_code, is_shadow, endian);
        let (shape, shape_rest) = union::split::<Shape, _>(
            record.shape_block,
            ambiguous,
            endian,
            (shape_code, is_shadow),
        )?;
        let (behaviour, behaviour_rest) = if compact {
            (Behaviour::inert(behaviour_code, &shape), record.behaviour_block)
        } else {
            let ambiguous = ambiguous_in_behaviour(behaviour_code, endian);
            union::split::<Behaviour, _>(
                record.behaviour_block,
                ambiguous,
                endian,
                (behaviour_code,),
            )?
        };

        let position = if compact { record.compact_position } else { record.full_position };
        Ok(Self {
            state: record.state,
            shape,
            behaviour,
            targets: record.targets,
            position: Vec3::from_array(position),
            radius: record.radius,
            color: record.color,
            intensity: record.intensity,
            parent: Parent {
                kind: record.parent_kind,
                id: record.parent_word as u16,
                part: (record.parent_word >> 16) as u16,
            },
            kind: record.kind,
            attributes: record.attributes,
            priority: record.priority,
            collision_radius: record.collision_radius,
            leftovers: Leftovers {
                spare: record.spare,
                shape: shape_rest,
                behaviour: behaviour_rest,
                tail: record.tail,
            },
        })
    }
}

impl BinWrite for Light {
    type Args<'a> = (Layout,);

    fn write_options<W: Write + Seek>(
        &self,
        writer: &mut W,
        endian: Endian,
        (layout,): Self::Args<'_>,
    ) -> BinResult<()> {
        let compact = layout.is_compact();
        let shape_code = self.shape.code();
        let behaviour_code = self.behaviour.code();

        let is_shadow = behaviour_code == Behaviour::SHADOW_CODE;
        let ambiguous = ambiguous_in_shape(shape_code, is_shadow, endian);
        let shape_block = union::join(&self.shape, &self.leftovers.shape, ambiguous, endian)?;
        let behaviour_block = if compact {
            self.leftovers.behaviour
        } else {
            let ambiguous = ambiguous_in_behaviour(behaviour_code, endian);
            union::join(&self.behaviour, &self.leftovers.behaviour, ambiguous, endian)?
        };

        let record = LightRecord {
            state: self.state,
            shape_code,
            behaviour_code,
            targets: self.targets,
            full_position: self.position.to_array(),
            radius: self.radius,
            color: self.color,
            intensity: self.intensity,
            compact_position: self.position.to_array(),
            parent_kind: self.parent.kind,
            kind: self.kind,
            attributes: self.attributes,
            priority: self.priority,
            parent_word: u32::from(self.parent.part) << 16 | u32::from(self.parent.id),
            collision_radius: self.collision_radius,
            spare: self.leftovers.spare,
            shape_block,
            behaviour_block,
            tail: self.leftovers.tail,
        };
        record.write_options(writer, endian, (compact,))
    }
}
