//! The `[Bone]` section of either generation, as lines from each joint to its children.

use std::collections::HashMap;

use glam::{Mat4, Vec3};

use super::mistake::Mistake;
use super::text::{Remarks, Span, current, right_handed};
use crate::{Error, scene_file::budget::Allowance};

const MOST_BONES: usize = 100_000;

#[derive(Default)]
struct Bone<'a> {
    start: Span<'a>,
    /// The older files number their bones. The newer ones go by order.
    number: i64,
    in_parent: Mat4,
    in_model: Option<Mat4>,
    inverse: Option<Mat4>,
    parent: Option<Span<'a>>,
    children: Vec<Span<'a>>,
    child_count: Option<Span<'a>>,
}

/// `root` is the `[Root]` section.
pub(super) fn read(
    section: Span,
    root: Option<Span>,
    scale: f32,
    remarks: &mut Remarks,
) -> Result<Vec<[Vec3; 2]>, Error> {
    let bones = records(section, remarks)?;
    let numbers: HashMap<_, _> =
        bones.iter().zip(0..).map(|(bone, at)| (bone.number, at)).collect();
    let find = |word: Span| {
        let number = word.first()?;
        numbers.get(&number).copied().ok_or_else(|| word.error(Mistake::NoSuchBone(number)))
    };
    let mut parents: Vec<Option<usize>> = vec![None; bones.len()];
    for (at, bone) in bones.iter().enumerate() {
        for &child in &bone.children {
            parents[find(child)?] = Some(at);
        }
    }
    for (bone, parent) in bones.iter().zip(&mut parents) {
        let Some(word) = bone.parent else { continue };
        let stated = (word.first::<i64>()? >= 0).then(|| find(word)).transpose()?;
        if std::mem::replace(parent, stated) != stated {
            remarks.add(word.line, "this parent differs from what the lists of children say");
        }
    }
    for field in root.iter().flat_map(|root| root.fields()).filter(|field| field.key == "no") {
        if parents[find(field.value)?].is_some() {
            remarks.add(field.value.line, "the root bone has a parent");
        }
    }
    let joints = joints(&bones, &parents, scale)?;
    let lines =
        joints.iter().zip(parents).filter_map(|(&joint, parent)| Some([joints[parent?], joint]));
    Ok(lines.collect())
}

fn records<'a>(section: Span<'a>, remarks: &mut Remarks) -> Result<Vec<Bone<'a>>, Error> {
    let mut bones = Vec::<Bone>::new();
    let mut count = section;
    let mut opener = None;
    let mut allowance = Allowance::new(MOST_BONES, "bones");
    let mut links = Allowance::new(MOST_BONES, "children of bones");
    for field in section.fields() {
        let key = &*field.key;
        let value = field.value;
        if matches!(key, "no" | "name") && *opener.get_or_insert(key == "no") == (key == "no") {
            allowance.spend(1).map_err(|cause| value.error(cause))?;
            bones.push(Bone { start: value, number: bones.len() as i64, ..Bone::default() });
        }
        let bone = current(&mut bones, &field, "bone");
        let matrix = || value.floats().map(|numbers| Mat4::from_cols_array(&numbers));
        match key {
            "" | "num" => count = value,
            "name" => {}
            "no" => bone?.number = value.first()?,
            "initmatps" | "transform" => bone?.in_parent = matrix()?,
            "initmatms" => bone?.in_model = Some(matrix()?),
            "offsetmat" => bone?.inverse = Some(matrix()?),
            "parentno" => bone?.parent = Some(value),
            "childnum" | "childno" => {
                let bone = bone?;
                let is_count = key == "childnum";
                bone.child_count = is_count.then_some(value).or(bone.child_count);
                for child in value.words().skip(is_count.into()) {
                    links.spend(1).map_err(|cause| child.error(cause))?;
                    bone.children.push(child);
                }
            }
            key => remarks.unknown_key("Bone", key),
        }
    }
    remarks.compare(count, bones.len(), "bones")?;
    for bone in &bones {
        if let Some(count) = bone.child_count {
            remarks.compare(count, bone.children.len(), "a bone's children")?;
        }
        let product = bone.in_model.zip(bone.inverse).map(|(matrix, inverse)| matrix * inverse);
        if product.is_some_and(|product| !product.abs_diff_eq(Mat4::IDENTITY, 0.01)) {
            remarks
                .add(bone.start.line, "this bone's OffsetMat is not the inverse of its InitMatMS");
        }
    }
    Ok(bones)
}

/// Where each bone starts, found from the roots down.
fn joints(bones: &[Bone], parents: &[Option<usize>], scale: f32) -> Result<Vec<Vec3>, Error> {
    let mut children = vec![Vec::new(); bones.len()];
    let mut waiting = Vec::new();
    for (at, parent) in parents.iter().enumerate() {
        match *parent {
            Some(parent) => children[parent].push(at),
            None => waiting.push((at, Mat4::IDENTITY)),
        }
    }
    let mut joints = vec![None; bones.len()];
    while let Some((at, above)) = waiting.pop() {
        let in_model = bones[at].in_model.unwrap_or(above * bones[at].in_parent);
        joints[at] = Some(right_handed(in_model.w_axis.truncate()) * scale);
        waiting.extend(children[at].iter().map(|&child| (child, in_model)));
    }
    let joints = joints.into_iter().zip(bones).map(|(joint, bone)| match joint {
        Some(joint) if joint.is_finite() => Ok(joint),
        Some(_) => Err(bone.start.error(Mistake::TooLarge("this bone's position"))),
        None => Err(bone.start.error(Mistake::CircularBones)),
    });
    joints.collect()
}

/// Reports a `[BoneNames]` count that is off. Its lines are not fields, as a name may hold a colon.
pub(super) fn check_names(section: Span, remarks: &mut Remarks) -> Result<(), Error> {
    let mut lines =
        (section.line..).zip(section.text.lines()).filter(|(_, text)| !text.trim().is_empty());
    let Some((line, text)) = lines.next() else { return Ok(()) };
    let count = Span { line, text: text.rsplit(':').next().unwrap_or(text) };
    let stated = count.first::<usize>()?;
    let found = lines.count();
    // Four lines of unknown meaning may follow the names.
    let names = if found.checked_sub(4) == Some(stated) { stated } else { found };
    remarks.compare(count, names, "bone names")
}
