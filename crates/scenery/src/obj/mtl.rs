//! The images of an OBJ's materials.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::Path,
};

use litview_base::{folder_of, name_of};

use super::{
    parse::Obj,
    words::{first_word, lines, quoted},
};
use crate::{
    ImageRef, PartImages,
    scene_file::{
        links::{self, LinkError},
        sources::Sources,
    },
};

/// The materials that the OBJ uses, by name. Whatever is missing costs a warning.
pub(super) fn read<'a>(
    path: &Path,
    obj: &Obj<'a>,
    sources: &mut Sources,
) -> HashMap<&'a str, PartImages> {
    let parts = || obj.groups.iter().flat_map(|group| &group.parts);
    let used = || parts().filter_map(|part| part.material);
    let mut library = Library { used: used().collect(), materials: HashMap::new(), sources };
    if library.used.is_empty() {
        return library.materials;
    }

    let mut seen = HashSet::new();
    let names = obj.libraries.iter().flat_map(|names| file_names(names));
    let mut files: Vec<_> = names
        .filter(|&name| seen.insert(name))
        .map(|name| links::resolve(folder_of(path), name))
        .collect();
    if files.is_empty() {
        files.push(Ok(path.with_extension("mtl")));
    }
    let mut all_read = true;
    for file in files {
        if let Err(cause) = file.map_err(MtlError::Link).and_then(|file| library.add(&file)) {
            library.sources.warn(format!("{cause}; its materials have no images"));
            all_read = false;
        }
    }
    let Library { materials, sources, .. } = library;
    for name in used().filter(|name| all_read && !materials.contains_key(name)) {
        sources.warn(format!("material {} is in no MTL file", quoted(name)));
    }
    materials
}

/// Why an MTL file gives no materials. The strings are its name.
#[derive(Debug, thiserror::Error)]
enum MtlError {
    #[error(transparent)]
    Link(LinkError),
    #[error("{0} is missing")]
    Missing(String),
    #[error("{0}: {1}")]
    Unreadable(String, io::Error),
}

struct Library<'a, 's> {
    used: HashSet<&'a str>,
    materials: HashMap<&'a str, PartImages>,
    sources: &'s mut Sources,
}

impl Library<'_, '_> {
    fn add(&mut self, path: &Path) -> Result<(), MtlError> {
        let text = self.sources.read_text(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => MtlError::Missing(name_of(path)),
            _ => MtlError::Unreadable(name_of(path), error),
        })?;
        let mut material = None;
        for (line, statement) in lines(&text) {
            let (keyword, rest) = first_word(statement);
            let mut image = || image(path, line, rest, self.sources);
            match (keyword.to_ascii_lowercase().as_str(), &mut material) {
                ("newmtl", _) => {
                    material =
                        self.used.get(rest).map(|&name| self.materials.entry(name).or_default());
                }
                ("map_kd", Some(material)) => material.diffuse = image(),
                ("map_d", Some(material)) => material.opacity = image(),
                _ => {}
            }
        }
        Ok(())
    }
}

/// The image that a `map_` statement on this line of this MTL names.
fn image(mtl: &Path, line: usize, arguments: &str, sources: &mut Sources) -> Option<ImageRef> {
    let written = without_options(arguments).trim_matches('"');
    // The extractor writes `00000000/0000.null` for no image.
    if written.is_empty() || written.ends_with(".null") {
        return None;
    }
    let mut pairs = arguments.split_whitespace().zip(arguments.split_whitespace().skip(1));
    if pairs.any(|pair| pair == ("-clamp", "on")) {
        let place = format!("{}, line {line}", name_of(mtl));
        sources
            .warn(format!("{place}: `-clamp on` is ignored, as the game would repeat the image"));
    }
    Some(links::resolve(folder_of(mtl), written).map(links::image).unwrap_or_else(|refusal| {
        sources.warn(format!("{}, line {line}: {refusal}", name_of(mtl)));
        ImageRef::Absent(refusal.to_string())
    }))
}

/// What follows options such as `-s 1 1 1` and `-clamp on`.
fn without_options(mut text: &str) -> &str {
    loop {
        let (option, rest) = first_word(text);
        let further_numbers = match option {
            "-o" | "-s" | "-t" => 2,
            "-mm" => 1,
            "-blendu" | "-blendv" | "-bm" | "-boost" | "-cc" | "-clamp" | "-colorspace"
            | "-imfchan" | "-texres" | "-type" => 0,
            _ => return text,
        };
        text = first_word(rest).1;
        for _ in 0..further_numbers {
            let (word, rest) = first_word(text);
            if word.parse::<f32>().is_ok() {
                text = rest;
            }
        }
    }
}

/// The names after one `mtllib`. Blender does not quote spaces, so only `.mtl` ends a name.
fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices(".mtl ").map(|(at, found)| at + found.len()).chain([text.len()]);
    ends.scan(0, |start, end| text.get(std::mem::replace(start, end)..end))
        .map(|name| name.trim().trim_matches('"'))
}
