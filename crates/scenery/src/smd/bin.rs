//! The BIN: one model, as parallel vertex arrays that its materials use up in runs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use binrw::BinRead;
use glam::Vec3;
use litview_base::{ByteError, ByteReader};
use litview_lighting::{Specular, SpecularMode};

use super::tpl::TextureNumbers;
use crate::{ImageRef, Joint, Material, Mesh, PartImages, Vertex};

const HEADER_SIZES: [u32; 3] = [0x40, 0x50, 0x60];
const HAS_COLORS: u32 = 0x4000_0000;
const HAS_OPACITY_MAP: u8 = 0x04;
/// Bump, specular and own sphere map: each makes a material sample a sphere map.
const SHINES: u8 = 0x01 | 0x02 | HAS_OWN_SPHERE_MAP;
const HAS_OWN_SPHERE_MAP: u8 = 0x10;
const IS_EMBOSSED: u8 = 0x80;
const JOINT_SIZE: u64 = 0x10;
const NO_PARENT: u8 = 0xFF;
const MATERIAL_HEAD_SIZE: u64 = 0x20;

#[derive(Debug)]
pub(super) struct Bin {
    /// Its origin is the root joint.
    pub mesh: Arc<Mesh>,
    /// The root joint's offset from where an entry puts the model.
    pub joint: Vec3,
    /// One for each part of the mesh.
    pub surfaces: Vec<Surface>,
}

/// What a material says of its images, by texture number.
#[derive(Debug)]
pub(super) struct Surface {
    pub diffuse: u8,
    pub opacity: Option<u8>,
    pub alpha_threshold: u8,
    pub specular: Option<(Specular, SphereMap)>,
}

/// Where the image of a material's shine is.
#[derive(Clone, Copy, Debug)]
pub(super) enum SphereMap {
    /// By texture number.
    Own(u8),
    /// By its place in the stock pack.
    Stock(u8),
}

impl Surface {
    /// Its values, with no images yet.
    pub fn material(&self) -> Material {
        Material {
            alpha_threshold: self.alpha_threshold,
            specular: self.specular.map(|(specular, _)| specular),
            ..Material::default()
        }
    }

    /// The images that its numbers stand for.
    pub fn images(&self, numbers: TextureNumbers) -> PartImages {
        PartImages {
            diffuse: Some(numbers.image(self.diffuse)),
            opacity: self.opacity.map(|number| numbers.image(number)),
            sphere_map: self.specular.map(|(_, sphere_map)| match sphere_map {
                SphereMap::Own(number) => numbers.image(number),
                SphereMap::Stock(index) => ImageRef::Stock(index.into()),
            }),
        }
    }
}

/// Offsets count from the BIN's start. The vertex counts that follow are of no use, since they
/// stick at 65535.
#[derive(BinRead)]
struct Header {
    joints: u32,
    #[br(pad_before = 8)]
    colors: u32,
    uvs: u32,
    #[br(pad_before = 4)]
    weight_count: u8,
    joint_count: u8,
    material_count: u16,
    materials: u32,
    flags: u32,
    #[br(pad_before = 8)]
    morphs: u32,
    positions: u32,
    normals: u32,
}

#[derive(BinRead)]
struct MaterialHead {
    #[br(pad_before = 11)]
    flags: u8,
    diffuse: u8,
    #[br(pad_before = 1)]
    opacity: u8,
    stock_sphere_map: u8,
    specular_color: [u8; 3],
    specular_mode: u8,
    alpha_threshold: u8,
    specular_spread: u8,
    #[br(pad_before = 1)]
    own_sphere_map: u8,
    body_size: u32,
}

impl MaterialHead {
    fn specular(&self) -> Option<(Specular, SphereMap)> {
        if self.flags & SHINES == 0 || self.flags & IS_EMBOSSED != 0 {
            return None;
        }
        let mode = match self.specular_mode {
            0 => SpecularMode::Add,
            1 => SpecularMode::Brighten,
            _ => return None,
        };
        let sphere_map = match self.stock_sphere_map {
            _ if self.flags & HAS_OWN_SPHERE_MAP != 0 => SphereMap::Own(self.own_sphere_map),
            0xFF => SphereMap::Stock(0),
            index => SphereMap::Stock(index),
        };
        let specular = Specular { mode, color: self.specular_color, spread: self.specular_spread };
        Some((specular, sphere_map))
    }
}

#[derive(Clone, Copy)]
enum RunKind {
    List,
    Strip,
    Fan,
    Quads,
}

/// The next `count` vertices, as triangles.
struct Run {
    kind: RunKind,
    count: u32,
}

pub(super) fn starts_at(file: ByteReader, start: u64) -> bool {
    file.read(start, "a BIN").is_ok_and(|size| HEADER_SIZES.contains(&size))
}

impl Bin {
    /// The model at each offset. A model is read once and must end before the next begins, so that
    /// no table can make the work outgrow the file.
    pub fn read_all(file: ByteReader, starts: &[u64]) -> Vec<Result<Arc<Self>, ByteError>> {
        let borders: BTreeSet<_> =
            starts.iter().copied().filter(|&start| starts_at(file, start)).collect();
        let read = |start: u64| {
            let own_bytes = borders.range(start + 1..).next().map_or(file, |&end| file.up_to(end));
            Self::read(own_bytes, start).map(Arc::new)
        };
        let mut known = BTreeMap::new();
        starts.iter().map(|&at| known.entry(at).or_insert_with(|| read(at)).clone()).collect()
    }

    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        let header: Header = file.read(start, "the BIN header")?;
        if !HEADER_SIZES.contains(&header.joints) {
            return Err(ByteError::new(start, "no BIN starts here"));
        }
        let materials = read_materials(file, start, &header)?;
        let runs = materials.iter().flat_map(|(_, runs)| runs);
        let vertex_count = runs.map(|run| u64::from(run.count)).sum();
        // This proves the count against the file before any triangle is made from it.
        let vertices = read_vertices(file, start, &header, vertex_count)?;

        let mut surfaces = Vec::new();
        let mut parts = Vec::new();
        let mut first = 0;
        for (surface, runs) in materials {
            let mut triangles = Vec::new();
            for run in runs {
                triangles.extend(run.triangles().map(|corners| corners.map(|i| first + i)));
                first += run.count;
            }
            if !triangles.is_empty() {
                surfaces.push(surface);
                parts.push(triangles);
            }
        }

        let mut mesh = Mesh::new(vertices, parts, header.has_colors());
        let joint = match header.joint_count {
            0 => Vec3::ZERO,
            _ => {
                Vec3::from_array(file.read(start + u64::from(header.joints) + 4, "the root joint")?)
            }
        };
        if !header.is_rigid() {
            // Skinning takes the joint's offset back out of the vertices, but not out of the box.
            mesh.shift_vertices(-joint);
        }
        mesh.set_joint_count(header.joint_count);
        Ok(Self { mesh: Arc::new(mesh), joint, surfaces })
    }
}

impl Header {
    fn has_colors(&self) -> bool {
        self.flags & HAS_COLORS != 0 && self.colors != 0
    }

    fn is_rigid(&self) -> bool {
        self.joint_count <= 1 && self.weight_count <= 1 && self.morphs == 0
    }
}

/// The joints of the BIN that `file` starts with, and whether that is rigid.
pub(super) fn read_skeleton(file: ByteReader) -> Result<(Vec<Joint>, bool), ByteError> {
    let header: Header = file.read(0, "the BIN header")?;
    let read_joint = |index: u8| {
        let start = u64::from(header.joints) + JOINT_SIZE * u64::from(index);
        let [id, parent]: [u8; 2] = file.read(start, "a joint")?;
        let offset = Vec3::from_array(file.read(start + 4, "a joint")?);
        Ok(Joint { id, parent: (parent != NO_PARENT).then_some(parent), offset })
    };
    let joints = (0..header.joint_count).map(read_joint).collect::<Result<_, ByteError>>()?;
    Ok((joints, header.is_rigid()))
}

fn read_materials(
    file: ByteReader,
    start: u64,
    header: &Header,
) -> Result<Vec<(Surface, Vec<Run>)>, ByteError> {
    let mut next = start + u64::from(header.materials);
    let read_next = |_| {
        let head: MaterialHead = file.read(next, "a material")?;
        let body = next + MATERIAL_HEAD_SIZE;
        next = body + u64::from(head.body_size);
        let surface = Surface {
            diffuse: head.diffuse,
            opacity: (head.flags & HAS_OPACITY_MAP != 0).then_some(head.opacity),
            alpha_threshold: head.alpha_threshold,
            specular: head.specular(),
        };
        let runs = if next == body { Vec::new() } else { read_runs(file.up_to(next), body)? };
        Ok((surface, runs))
    };
    (0..header.material_count).map(read_next).collect()
}

fn read_runs(file: ByteReader, body: u64) -> Result<Vec<Run>, ByteError> {
    let count: u32 = file.read(body, "a material's runs")?;
    let read = |offset| {
        let [kind, count]: [u16; 2] = file.read(offset, "a material's runs")?;
        let kind = match kind {
            5 => RunKind::List,
            6 => RunKind::Strip,
            7 => RunKind::Fan,
            8 => RunKind::Quads,
            _ => return Err(ByteError::new(offset, format!("{kind} is no kind of triangle run"))),
        };
        Ok(Run { kind, count: count.into() })
    };
    (1..=u64::from(count)).map(|index| read(body + 4 * index)).collect()
}

fn read_vertices(
    file: ByteReader,
    start: u64,
    header: &Header,
    count: u64,
) -> Result<Vec<Vertex>, ByteError> {
    if count == 0 {
        return Ok(Vec::new());
    }
    let at = |offset: u32| start + u64::from(offset);
    let positions = file.vectors(at(header.positions), count, &format!("{count} positions"))?;
    let normals = file.vectors(at(header.normals), count, &format!("{count} normals"))?;
    let uvs = file.words::<2>(at(header.uvs), count, &format!("{count} UVs"))?;
    let vertices = positions.zip(normals).zip(uvs).map(|((position, normal), uv)| Vertex {
        position,
        normal: normal.normalize_or_zero(),
        uv: uv.map(f32::from_bits).into(),
        color: [255; 4],
    });
    let mut vertices: Vec<_> = vertices.collect();
    if header.has_colors() {
        // A colour is one word, so a big-endian file has its bytes reversed.
        let colors = file.words::<1>(at(header.colors), count, &format!("{count} colours"))?;
        for (vertex, [word]) in vertices.iter_mut().zip(colors) {
            let [alpha, red, green, blue] = word.to_le_bytes();
            vertex.color = [red, green, blue, alpha];
        }
    }
    Ok(vertices)
}

impl Run {
    /// Counter-clockwise, with the run's vertices numbered from 0.
    fn triangles(&self) -> impl Iterator<Item = [u32; 3]> {
        let count = match self.kind {
            RunKind::List => self.count / 3,
            RunKind::Strip | RunKind::Fan => self.count.saturating_sub(2),
            RunKind::Quads => self.count / 4 * 2,
        };
        (0..count).map(|i| match (self.kind, i % 2) {
            (RunKind::List, _) => [3 * i, 3 * i + 1, 3 * i + 2],
            (RunKind::Strip, 0) => [i, i + 1, i + 2],
            (RunKind::Strip, _) => [i + 2, i + 1, i],
            (RunKind::Fan, _) => [0, i + 1, i + 2],
            (RunKind::Quads, half) => [0, 1 + half, 2 + half].map(|corner| i / 2 * 4 + corner),
        })
    }
}
