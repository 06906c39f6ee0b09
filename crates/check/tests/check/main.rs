//! The checks from outside, on files as a modder has them.

#![allow(clippy::unwrap_used)]

mod baseline;
mod cap;
mod codes;
mod enemy_starts;
mod files;
mod values;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{Vec2, Vec3, vec2, vec3};
use litview_check::{Finding, Options, check_files, without_traces};
use litview_lit::{Group, Layout, Light, Lit, Rgba, Targets};
use litview_maker as maker;

fn group(lights: impl IntoIterator<Item = Light>) -> Group {
    Group { lights: lights.into_iter().collect(), ..Default::default() }
}

fn lit(groups: impl IntoIterator<Item = Option<Group>>) -> Lit {
    Lit::new(Layout::Pc, groups.into_iter().map(|group| group.map(Arc::new)).collect())
}

fn bytes(lights: impl IntoIterator<Item = Light>) -> Vec<u8> {
    lit([Some(group(lights))]).to_bytes().unwrap()
}

fn stack(count: usize, position: Vec3, targets: Targets) -> Vec<Light> {
    vec![Light { position, targets, radius: 1000.0, ..Default::default() }; count]
}

fn black(x: f32) -> Light {
    Light { color: Rgba::new(0, 0, 0, 128), position: Vec3::X * x, ..Default::default() }
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

fn udas(entries: &[(&str, &[u8])]) -> Vec<u8> {
    maker::udas(&maker::dat(entries).unwrap()).unwrap()
}

/// One piece with id 5: a level square 20 m across, about the origin.
fn square() -> Vec<u8> {
    let corner = |(x, z)| maker::Vertex {
        position: vec3(x, 0.0, z) * 10_000.0,
        normal: Vec3::Y,
        ..Default::default()
    };
    let strip = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(corner).to_vec();
    let parts = vec![maker::Part { strips: vec![strip], ..Default::default() }];
    let texture = maker::TextureRef { pack: 0x4400_0100, index: 0, width: 4, height: 4 };
    let entry = maker::SmdEntry { id: 5, ..Default::default() };
    maker::smd(&[entry], &[maker::Model { parts, has_colors: false }], &[texture]).unwrap()
}

/// An area across the whole square, from one x to another.
fn strip(number: u8, from: f32, to: f32) -> maker::Area {
    let corners: Vec<Vec2> = vec![vec2(to, 1e4), vec2(to, -1e4), vec2(from, -1e4), vec2(from, 1e4)];
    maker::Area { number, corners, base: -500.0, height: 3000.0, camera: Default::default() }
}

/// The findings of an archive of these lights and other entries.
fn check(lit: &Lit, others: &[(&str, &[u8])]) -> Vec<Finding> {
    let folder = tempfile::tempdir().unwrap();
    let lights = lit.to_bytes().unwrap();
    let archive = udas(&[&[("LIT", &*lights)], others].concat());
    check_file(&write(folder.path(), "r100.udas", &archive), &Options::default())
}

fn codes<T>(findings: &[Finding<T>]) -> Vec<&str> {
    findings.iter().map(|finding| finding.code).collect()
}

fn check_file(path: &Path, options: &Options) -> Vec<Finding> {
    without_traces(check_files(&[path.to_owned()], options, || {}))
}
