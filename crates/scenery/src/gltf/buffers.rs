//! The binary data of a glTF, and the checks that make it safe to read.

use std::path::{Path, PathBuf};

use base64::{Engine, engine::general_purpose::STANDARD};
use gltf::{
    Accessor, Buffer, Document,
    accessor::{DataType, Dimensions},
    buffer::{Source, View},
    json::validation::Checked,
};
use litview_base::name_of;
use percent_encoding::percent_decode_str;

use super::error::GltfError;
use crate::scene_file::{links, sources::Sources};

/// What a URI stands for.
pub(super) enum Target {
    Data(Vec<u8>),
    File(PathBuf),
}

impl Target {
    pub fn of(uri: &str, folder: &Path) -> Result<Self, GltfError> {
        let Some(data) = uri.strip_prefix("data:") else {
            let written = percent_decode_str(uri).decode_utf8_lossy();
            return Ok(Self::File(links::resolve(folder, &written)?));
        };
        let bytes = data.split_once(";base64,").and_then(|(_, text)| STANDARD.decode(text).ok());
        bytes.map(Self::Data).ok_or(GltfError::NotBase64)
    }
}

/// The content of each buffer.
pub(super) struct Buffers<'a> {
    document: &'a Document,
    data: Vec<Vec<u8>>,
}

impl<'a> Buffers<'a> {
    /// `blob` is the binary chunk of a GLB.
    pub fn load(
        document: &'a Document,
        mut blob: Option<Vec<u8>>,
        folder: &Path,
        sources: &mut Sources,
    ) -> Result<Self, GltfError> {
        let mut load = |buffer: &Buffer| match buffer.source() {
            Source::Bin => blob.take().ok_or(GltfError::NoData),
            Source::Uri(uri) => match Target::of(uri, folder)? {
                Target::Data(bytes) => Ok(bytes),
                Target::File(path) => sources
                    .read(&path)
                    .map_err(|cause| GltfError::Unreadable { name: name_of(&path), cause }),
            },
        };
        let data = document.buffers().map(|buffer| {
            load(&buffer).map_err(|cause| GltfError::InBuffer(buffer.index(), Box::new(cause)))
        });
        Ok(Self { document, data: data.collect::<Result<_, _>>()? })
    }

    pub fn get(&self, buffer: &Buffer) -> Option<&[u8]> {
        self.data.get(buffer.index()).map(Vec::as_slice)
    }

    pub fn view(&self, view: &View) -> Result<&[u8], GltfError> {
        let bytes = || self.get(&view.buffer())?.get(view.offset()..)?.get(..view.length());
        bytes().ok_or(GltfError::ViewOutsideBuffer(view.index()))
    }

    /// Makes sure that an accessor is of one of these types and lies within its data.
    pub fn check(
        &self,
        accessor: &Accessor,
        shapes: &[Dimensions],
        types: &[DataType],
    ) -> Result<(), GltfError> {
        let suits =
            shapes.contains(&accessor.dimensions()) && types.contains(&accessor.data_type());
        let checked = if suits { self.check_extent(accessor) } else { Err(GltfError::WrongType) };
        checked.map_err(|cause| GltfError::InAccessor(accessor.index(), Box::new(cause)))
    }

    fn check_extent(&self, accessor: &Accessor) -> Result<(), GltfError> {
        if let Some(view) = accessor.view() {
            self.check_items(&view, accessor.offset(), accessor.count(), accessor.size())?;
        } else if accessor.count() > self.data.iter().map(Vec::len).sum() {
            // Its items are zeros that no file holds, so a few bytes could ask for gigabytes.
            return Err(GltfError::ItemsWithoutView(accessor.count()));
        }
        let json = self.document.as_json().accessors.get(accessor.index());
        let Some((sparse, json)) =
            accessor.sparse().zip(json.and_then(|json| json.sparse.as_ref()))
        else {
            return Ok(());
        };
        let index_size = match json.indices.component_type {
            Checked::Valid(kind) if INDEX_TYPES.contains(&kind.0) => kind.0.size(),
            _ => return Err(GltfError::WrongSparseIndexType),
        };
        let indices = sparse.indices();
        let values = sparse.values();
        self.check_items(&indices.view(), indices.offset(), sparse.count(), index_size)?;
        self.check_items(&values.view(), values.offset(), sparse.count(), accessor.size())
    }

    fn check_items(
        &self,
        view: &View,
        offset: usize,
        count: usize,
        size: usize,
    ) -> Result<(), GltfError> {
        let available = self.view(view)?.len();
        let stride = view.stride().unwrap_or(size);
        let end =
            || count.checked_sub(1)?.checked_mul(stride)?.checked_add(offset)?.checked_add(size);
        if stride < size || end().is_none_or(|end| end > available) {
            return Err(GltfError::ItemsOutsideView { count, view: view.index() });
        }
        Ok(())
    }
}

pub(super) const INDEX_TYPES: [DataType; 3] = [DataType::U8, DataType::U16, DataType::U32];
