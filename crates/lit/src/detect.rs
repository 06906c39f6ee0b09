//! Tells the layouts apart, and whole files from half-written ones. A LIT has no magic number, so
//! the evidence is how exactly its groups fill it. `docs/reference/lit-format.md` lists the rules.

use std::cmp::Reverse;

use crate::{
    Behaviour, Cause, Error, FogKind, Group, Layout, Light, Lit, Shape,
    outline::{Outline, span},
    placement::PADDING,
};

/// Tools and archives align the end of a file to at most this many bytes.
const ALIGNMENT: usize = 32;
/// The largest slot table that a known tool writes.
const MOST_SLOTS_WRITTEN: u16 = 500;

/// Reads a file in the layout that it fits best, or says why the likeliest one fails.
pub(crate) fn read(bytes: &[u8]) -> Result<Lit, Error> {
    let mut claims = Layout::ALL.map(|layout| Outline::claimed(bytes, layout));
    // The sort is stable, so the most common layout wins a tie.
    claims.sort_by_cached_key(|claim| {
        Reverse(claim.as_ref().map_or(0, |outline| outline.seams().filter(|(a, b)| a == b).count()))
    });
    let [likeliest, others @ ..] = claims.map(|claim| claim?.checked(bytes));

    let mut error = match likeliest.and_then(|outline| accept(bytes, &outline)) {
        Ok(lit) => return Ok(lit),
        Err(error) => error,
    };
    for outline in others.iter().flatten() {
        match accept(bytes, outline) {
            Ok(lit) => return Ok(lit),
            Err(other) if other.cause == Cause::TruncatedOrCompact && is_truncation(&error) => {
                error = other;
            }
            Err(_) => {}
        }
    }
    Err(error)
}

fn is_truncation(error: &Error) -> bool {
    matches!(error.cause, Cause::TruncatedGroup { .. })
}

/// Reads a file whose outline is sound, if there is enough evidence for that layout.
fn accept(bytes: &[u8], outline: &Outline) -> Result<Lit, Error> {
    if let Some(offset) = unwritten_from(bytes, outline) {
        return Err(Error::new(offset, Cause::Unwritten));
    }
    let tail = span(bytes, outline.data_end(), bytes.len() as u64);
    let gap = outline.seams().find(|(end, start)| end != start).map(|(end, _)| end);
    let tiles = gap.is_none() && (tail.len() < ALIGNMENT || is_filler(tail));
    let unrecognised = || Error::new(gap.unwrap_or(outline.data_end()), Cause::Unrecognised);
    if outline.layout.is_compact() && !tiles {
        return Err(unrecognised());
    }

    let lit = Lit::from_outline(bytes, outline)?;
    let groups: Vec<_> = outline.extents.iter().filter_map(|at| lit.group(at.slot)).collect();
    // A group without lights passes the test of values too easily to excuse gaps and damage at once.
    if !lit.damaged.is_empty() && !tiles && groups.iter().all(|group| group.lights.is_empty()) {
        return Err(unrecognised());
    }
    let convincing = match (outline.layout, groups.as_slice()) {
        (_, []) => is_filler(tail) && !could_be_cut_table(outline),
        // With two groups, the distance between them rules out a full layout. With one, any full
        // file tiles as compact when it is cut at the right length.
        (Layout::Ps2, [only]) if !is_whole_compact_group(bytes, outline, only, tail) => {
            return Err(Error::new(bytes.len() as u64, Cause::TruncatedOrCompact));
        }
        (Layout::Ps2, _) => most_lights(&groups, has_usual_state),
        _ => tiles || (groups.iter().all(|g| has_usual_fog(g)) && most_lights(&groups, is_usual)),
    };
    if convincing { Ok(lit) } else { Err(unrecognised()) }
}

/// Where the writing stopped, if the file was given its length first and then only partly filled.
fn unwritten_from(bytes: &[u8], outline: &Outline) -> Option<u64> {
    let fill = *bytes.last().filter(|&&last| last == 0 || last == PADDING)?;
    let len = bytes.len() as u64;
    let written = bytes.iter().rposition(|&byte| byte != fill).map_or(0, |last| last as u64 + 1);
    let layout = outline.layout;

    let blank_light =
        outline.extents.iter().any(|at| at.lights > 0 && at.end - layout.light_size() >= written);
    // A new group is all zero too, so it takes room for the records that are missing to tell.
    let next_starts = outline.extents.iter().skip(1).map(|next| next.start).chain([len]);
    let blank_group = (outline.extents.iter().zip(next_starts))
        .any(|(at, next)| at.start + 4 >= written && next - at.end >= layout.group_size());
    let blank_table =
        outline.extents.is_empty() && fill == 0 && len - outline.table_end() >= ALIGNMENT as u64;
    (blank_light || blank_group || blank_table).then_some(written)
}

/// A big-endian table of one empty slot is also how a PC table of 256 slots can begin.
fn could_be_cut_table(outline: &Outline) -> bool {
    let slots = outline.header.offsets.len() as u16;
    outline.layout == Layout::GameCube && slots.swap_bytes() <= MOST_SLOTS_WRITTEN
}

/// Whether a file's only group is compact, and not the start of a full one.
fn is_whole_compact_group(bytes: &[u8], outline: &Outline, group: &Group, tail: &[u8]) -> bool {
    if !group.lights.is_empty() && is_filler(tail) && most_lights(&[group], is_usual) {
        return true;
    }
    // Padding is left to go by, and it must not be a full group's reserved bytes running on.
    let last_field = span(bytes, outline.data_end() - 4, outline.data_end());
    let is_padding = |run: &[u8]| !run.is_empty() && run.iter().all(|&byte| byte == PADDING);
    is_padding(tail) && bytes.len().is_multiple_of(16) && !is_padding(last_field)
}

fn is_filler(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0 || byte == PADDING)
}

/// Whether more than half of the lights pass a test, or there are none.
fn most_lights(groups: &[&Group], test: fn(&Light) -> bool) -> bool {
    let lights = || groups.iter().flat_map(|group| &group.lights);
    let total = lights().count();
    total == 0 || 2 * lights().filter(|light| test(light)).count() > total
}

fn has_usual_state(light: &Light) -> bool {
    matches!(light.state.bits(), 3 | 5 | 7)
}

fn is_usual(light: &Light) -> bool {
    has_usual_state(light)
        && !matches!(light.shape, Shape::Unknown(_))
        && light.behaviour.code() <= Behaviour::LAST_CODE
        && light.position.is_finite()
        && light.radius.is_finite()
        && light.intensity.is_finite()
}

fn has_usual_fog(group: &Group) -> bool {
    let fog = &group.fog;
    !matches!(fog.kind, FogKind::Unknown(_)) && fog.start.is_finite() && fog.end.is_finite()
}
