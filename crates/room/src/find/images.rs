//! Finds images in packs, in extracted packs and as files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_archive::{Blob, Error as ReadError, Pack};
use litview_base::{absolute, folder_of, name_of};
use litview_scenery::{ImageRef, StoredImage};

use super::folder::{Folder, Folders, levels_from};
use crate::digest::Stamp;
use crate::inventory::LoadLog;
use crate::{Item, ItemKind};

const PACK_FOLDERS: [&str; 2] = ["ImagePackHD", "ImagePack"];
/// The first is the folder that a pack is extracted to. The game prefers a `.lfs` to a plain file.
const PACK_ENDINGS: [&str; 5] = ["", ".pack.lfs", ".pack.yz2.lfs", ".pack", ".pack.yz2"];
const IMAGE_EXTENSIONS: [&str; 2] = ["dds", "tga"];
/// The most bytes in an image file: enough for 8192 x 8192 uncompressed, with mipmaps.
const IMAGE_LIMIT: u64 = 512 << 20;
/// The most packs of one room. The game's use one or two.
const MOST_PACKS: usize = 64;

/// An image that exists.
pub(crate) enum Image {
    /// A whole image file, such as a DDS.
    File(ImageFile),
    /// Pixels inside a console's TPL, which are in memory already.
    Stored(StoredImage),
}

/// Where an image file is.
pub(crate) enum ImageFile {
    File(PathBuf),
    Packed { pack: Arc<PackFile>, index: u32 },
    Embedded(Arc<[u8]>),
}

/// A pack that has been opened.
pub(crate) struct PackFile {
    path: PathBuf,
    pub stamp: Option<Stamp>,
    images: Pack,
}

/// The search for the images of one room. It lists each folder and opens each pack once.
struct ImageSearch<'a> {
    /// The folders at and above those of the room, nearest first.
    levels: Vec<PathBuf>,
    embedded_pack: Option<&'a Blob>,
    folders: Folders,
    packs: BTreeMap<u32, PackSearch>,
    /// The folders in which files were found by name.
    used_folders: BTreeSet<PathBuf>,
    log: &'a mut LoadLog,
}

/// The copies of one pack. A farther one is looked for only when the nearer ones lack an image.
#[derive(Default)]
struct PackSearch {
    copies: Vec<PackCopy>,
    places_tried: usize,
    is_listed: bool,
    /// Whether anything but a stock image was asked of it, so that its absence is a fault.
    is_needed: bool,
}

enum PackCopy {
    Extracted(Arc<Folder>),
    Packed(Arc<PackFile>),
}

impl Image {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(ImageFile::File(path)) => Some(path),
            Self::File(ImageFile::Packed { pack, .. }) => Some(&pack.path),
            Self::File(ImageFile::Embedded(_)) | Self::Stored(_) => None,
        }
    }
}

impl ImageFile {
    /// The image's file, of which nothing has been read yet.
    pub fn open(&self) -> Result<Blob, ReadError> {
        let file = match self {
            Self::File(path) => Blob::open(path)?,
            Self::Packed { pack, index } => pack.images.image(*index)?,
            Self::Embedded(bytes) => Blob::new(bytes.to_vec())?,
        };
        if file.size() > IMAGE_LIMIT {
            return Err(litview_base::TooLarge { size: file.size(), limit: IMAGE_LIMIT }.into());
        }
        Ok(file)
    }

    pub fn read(&self) -> Result<Vec<u8>, ReadError> {
        self.open()?.read(IMAGE_LIMIT)
    }
}

/// Looks for each of the `wanted` images at and above the `starts`, and then in `embedded_pack`.
pub(crate) fn find_images(
    wanted: &[ImageRef],
    starts: &[PathBuf],
    embedded_pack: Option<&Blob>,
    log: &mut LoadLog,
) -> Vec<Option<Image>> {
    let mut levels = Vec::new();
    for level in starts.iter().flat_map(|start| levels_from(start)) {
        if !levels.contains(&level) {
            levels.push(level);
        }
    }
    let mut search = ImageSearch {
        levels,
        embedded_pack,
        folders: Folders::default(),
        packs: BTreeMap::new(),
        used_folders: BTreeSet::new(),
        log,
    };
    let found = wanted.iter().map(|image| search.find(image)).collect();
    search.finish();
    found
}

impl ImageSearch<'_> {
    /// Logs an image that is missing, unless its whole pack is or it is a stock image.
    fn find(&mut self, wanted: &ImageRef) -> Option<Image> {
        let (image, pack) = match wanted {
            ImageRef::Packed { pack, index } => {
                (self.search_pack(*pack, *index, true), Some(*pack))
            }
            ImageRef::File { path, packed } => {
                let file = self.file(path);
                let in_pack = || packed.and_then(|(id, index)| self.search_pack(id, index, true));
                (file.or_else(in_pack), packed.map(|(pack, _)| pack))
            }
            ImageRef::Embedded { bytes, .. } => (Some(ImageFile::Embedded(bytes.clone())), None),
            ImageRef::Stock(index) => {
                return self.search_pack(ImageRef::STOCK_PACK, *index, false).map(Image::File);
            }
            ImageRef::Stored(image) => return Some(Image::Stored(image.clone())),
            ImageRef::Absent(_) => (None, None),
        };
        let pack = pack.and_then(|pack| self.packs.get(&pack));
        if image.is_none() && pack.is_none_or(|pack| !pack.copies.is_empty()) {
            self.log.items.push(Item::missing(ItemKind::Texture, wanted));
        }
        image.map(Image::File)
    }

    /// Logs the packs of which there is no trace.
    fn finish(self) {
        if self.packs.len() >= MOST_PACKS {
            self.log.notes.push(format!("No more than {MOST_PACKS} packs are looked for"));
        }
        for (id, _) in self.packs.iter().filter(|(_, pack)| pack.is_needed && !pack.is_listed) {
            self.log.items.push(Item::missing(ItemKind::Textures, format!("{id:08x}.pack")));
        }
    }

    /// The extractor guesses the extension, so the other one is tried too.
    fn file(&mut self, path: &Path) -> Option<ImageFile> {
        let at = absolute(folder_of(path));
        self.log.watched.insert(at.clone());
        let folder = self.folders.get(&at)?;
        let others = IMAGE_EXTENSIONS.iter().map(|extension| path.with_extension(extension));
        let mut names = [path.to_owned()].into_iter().chain(others);
        let found = names.find_map(|name| folder.find(&name_of(&name)))?;
        if self.used_folders.insert(at.clone()) {
            self.log.list(Item::found(ItemKind::Textures, name_of(&at), at));
        }
        Some(ImageFile::File(found))
    }

    fn search_pack(&mut self, id: u32, index: u32, is_needed: bool) -> Option<ImageFile> {
        let is_full = self.packs.len() >= MOST_PACKS;
        let mut pack = self.packs.remove(&id).or_else(|| (!is_full).then(PackSearch::default))?;
        pack.is_needed |= is_needed;
        let image = loop {
            let image = pack.copies.iter().find_map(|copy| copy.image(index));
            if image.is_some() || !self.try_next_place(id, &mut pack) {
                break image;
            }
        };
        self.packs.insert(id, pack);
        image
    }

    /// False once there are no places left. Each level has three: itself and its pack folders.
    fn try_next_place(&mut self, id: u32, pack: &mut PackSearch) -> bool {
        let level = pack.places_tried / 3;
        let inner = (pack.places_tried % 3).checked_sub(1);
        let Some(level) = self.levels.get(level) else {
            let Some(blob) = self.embedded_pack.filter(|_| pack.is_needed && !pack.is_listed)
            else {
                return false;
            };
            self.open(format!("{id:08x}.pack").into(), None, Ok(blob.clone()), pack);
            return true;
        };
        pack.places_tried += 1;
        let mut place = self.folders.get(level);
        if let (Some(outer), Some(inner)) = (&place, inner) {
            let name = PACK_FOLDERS[inner];
            let path = outer.find(name).unwrap_or_else(|| outer.path.join(name));
            place = self.folders.get(&path);
            // Until it exists, the folder stands for all that may appear in it.
            self.log.watched.extend(place.is_none().then_some(path));
        }
        if let Some(place) = place {
            self.look_in(&place, id, pack);
        }
        true
    }

    fn look_in(&mut self, place: &Folder, id: u32, pack: &mut PackSearch) {
        let mut has_packed = false;
        for name in PACK_ENDINGS.map(|ending| format!("{id:08x}{ending}")) {
            let found = place.find(&name);
            self.log.watched.insert(found.clone().unwrap_or_else(|| place.path.join(&name)));
            let Some(path) = found else { continue };
            if let Some(folder) = self.folders.get(&path) {
                if self.used_folders.insert(path.clone()) {
                    self.log.list(Item::found(ItemKind::Textures, name_of(&path), path));
                }
                pack.is_listed = true;
                pack.copies.push(PackCopy::Extracted(folder));
            } else if !has_packed {
                self.log.notes.extend(self.folders.twin_note(&path));
                let stamp = Stamp::of_file(&path);
                has_packed = self.open(path.clone(), stamp, Blob::open(&path), pack);
            }
        }
    }

    /// Whether the file is a sound pack.
    fn open(
        &mut self,
        path: PathBuf,
        stamp: Option<Stamp>,
        file: Result<Blob, ReadError>,
        search: &mut PackSearch,
    ) -> bool {
        let item = Item::found(ItemKind::Textures, name_of(&path), &path);
        search.is_listed = true;
        let Some(images) = self.log.list_read(item, file.and_then(Pack::read)) else {
            return false;
        };
        search.copies.push(PackCopy::Packed(Arc::new(PackFile { path, stamp, images })));
        true
    }
}

impl PackCopy {
    fn image(&self, index: u32) -> Option<ImageFile> {
        match self {
            Self::Packed(pack) => {
                pack.images.has(index).then(|| ImageFile::Packed { pack: pack.clone(), index })
            }
            Self::Extracted(folder) => {
                let file = |index: u32| {
                    IMAGE_EXTENSIONS
                        .iter()
                        .find_map(|end| folder.find(&format!("{index:04}.{end}")))
                };
                file(index).or_else(|| file(repeated_image(folder, index)?)).map(ImageFile::File)
            }
        }
    }
}

/// The pack tool writes a slot that repeats another as a text file with that one's number.
fn repeated_image(folder: &Folder, index: u32) -> Option<u32> {
    let bytes = Blob::open(&folder.find(&format!("{index:04}.reference"))?).ok()?.read(64).ok()?;
    str::from_utf8(&bytes).ok()?.trim_start_matches('\u{FEFF}').trim().parse().ok()
}
