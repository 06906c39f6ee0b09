//! The field table against the bytes it describes.

use std::collections::HashSet;

use litview_lit::{Field, Layout, Lit, Targets, Value};

use crate::support::*;

/// The record that a file of one light has at `start`: its group or its light.
fn fields_at(bytes: &[u8], layout: Layout, start: usize) -> Vec<Field> {
    let lit = Lit::read_as(bytes, layout).expect("the file is valid");
    let group = lit.group(0).expect("slot 0 is filled");
    if start == 8 { group.fields(layout) } else { group.lights[0].fields(layout) }
}

/// A file and the start of a record: the group, then a light of every type and every behaviour.
fn records(layout: Layout) -> impl Iterator<Item = (Vec<u8>, usize)> {
    let codes = (0..=8).map(|shape| [shape, 0]).chain((1..=16).map(|behaviour| [0, behaviour]));
    let lights =
        codes.map(move |codes| (file_with_light(layout, &[(1, &codes)]), 8 + sizes(layout).0));
    [(file(layout, &[Some(1)]), 8)].into_iter().chain(lights)
}

#[test]
fn every_byte_shows_in_the_field_whose_offset_precedes_it() {
    for layout in Layout::ALL {
        for (bytes, start) in records(layout) {
            let before = fields_at(&bytes, layout, start);
            // The light count is not a field, and the two codes change which fields there are.
            let (size, skipped) =
                if start == 8 { (sizes(layout).0, 4..8) } else { (sizes(layout).1, 1..3) };
            for at in (0..size).filter(|at| !skipped.contains(at)) {
                let mut changed = bytes.clone();
                changed[start + at] ^= 1;
                let after = fields_at(&changed, layout, start);
                let typed = |field: &&Field| !matches!(field.value, Value::Bytes(_));
                let new: Vec<_> = after.iter().filter(|field| !before.contains(field)).collect();
                assert!(!new.is_empty(), "{layout}: byte {at:#x} is in no field");
                for field in new {
                    let offset = field.offset.unwrap();
                    if let Value::Bytes(run) = &field.value {
                        assert_eq!(offset + run.len() - 1, at, "{layout} {}", field.info.key);
                    } else {
                        let offsets = after.iter().filter(typed).filter_map(|other| other.offset);
                        let nearest = offsets.filter(|&other| other <= at).max();
                        assert_eq!(Some(offset), nearest, "{layout} {}", field.info.key);
                    }
                }
            }
        }
    }
}

#[test]
fn every_field_is_described() {
    for layout in Layout::ALL {
        for (mut bytes, start) in records(layout) {
            let end = start + if start == 8 { sizes(layout).0 } else { sizes(layout).1 };
            bytes[start + 8..end].fill(0x11);
            let fields = fields_at(&bytes, layout, start);
            let mut keys = HashSet::new();
            for Field { info, .. } in &fields {
                assert!(keys.insert(info.key), "{} is listed twice", info.key);
                assert!((1..=16).contains(&info.name.chars().count()), "{}", info.name);
                assert!(info.help.ends_with('.'), "{} has no help", info.key);
                let says_so = info.help.starts_with("No ") && info.help.contains("effect");
                assert_eq!(info.no_effect, says_so, "{}", info.key);
            }
            let sections: HashSet<_> = fields.iter().map(|field| field.info.section).collect();
            assert_eq!(
                fields.chunk_by(|a, b| a.info.section == b.info.section).count(),
                sections.len()
            );
        }
    }
}

#[test]
fn aliases_match_the_labels_of_re4quadnewage() {
    let json: serde_json::Value = serde_json::from_slice(&fixture("uhd_fields", "json")).unwrap();
    let fields = first_light(&read(&fixture("uhd_fields", "lit"))).fields(Layout::Pc);
    for theirs in json["fields"].as_array().unwrap() {
        let label = theirs["label"].as_str().unwrap().split('.').next().unwrap();
        let offset = theirs["offset"].as_u64().unwrap() as usize;
        let starts_by = |field: &&Field| field.offset <= Some(offset);
        let ours = fields.iter().filter(starts_by).max_by_key(|field| field.offset).unwrap().info;
        assert!(ours.alias.unwrap_or(ours.name).contains(label), "{label}");
    }
}

#[test]
fn values_print_plainly_and_nan_equals_itself() {
    let printed = [3000.0, -0.603, 1e30, f32::NAN].map(|number| Value::Float(number).to_string());
    assert_eq!(printed, ["3000", "-0.603", "1e30", "NaN"]);
    assert_eq!(Value::from(Targets::from_bits_retain(0x12)).to_string(), "enemy, scenery");
    assert_eq!(
        Value::from(litview_lit::State::from_bits_retain(0x84)).to_string(),
        "room owned, 0x80"
    );
    assert_eq!(Value::Float(f32::NAN), Value::Float(f32::NAN));
    assert_eq!(Value::Vector(glam::Vec3::NAN), Value::Vector(glam::Vec3::NAN));
    assert_ne!(Value::Float(1.0), Value::Int(1));
}
