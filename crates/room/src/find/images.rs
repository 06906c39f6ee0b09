//! Finds images in packs, in extracted packs and as files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use litview_archive::{Blob, Error as ReadError, Pack};
use litview_scenery::{ImageRef, StoredImage};

use super::folder::{Folder, Folders, absolute};
use super::folder_of;
use super::name_of;
use crate::digest::Stamp;
use crate::inventory::LoadLog;
use crate::{Item, ItemKind};

/// The deepest extractor leaves a room three folders below `BIO4`.
const LEVELS_UP: usize = 4;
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
    Packed { path: PathBuf, stamp: Option<Stamp>, pack: Arc<Pack>, index: u32 },
    Embedded(Arc<[u8]>),
}

/// The search for the images of one room. It lists each folder and opens each pack once.
pub(crate) struct ImageSearch<'a> {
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
    Packed { path: PathBuf, stamp: Option<Stamp>, pack: Arc<Pack> },
}

impl Image {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(file) => file.path(),
            Self::Stored(_) => None,
        }
    }
}

impl ImageFile {
    fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Packed { path, .. } => Some(path),
            Self::Embedded(_) => None,
        }
    }

    /// The image's file, of which nothing has been read yet.
    pub fn open(&self) -> Result<Blob, ReadError> {
        let file = match self {
            Self::File(path) => Blob::open(path)?,
            Self::Packed { pack, index, .. } => pack.image(*index)?,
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

impl<'a> ImageSearch<'a> {
    pub fn new(starts: &[&Path], embedded_pack: Option<&'a Blob>, log: &'a mut LoadLog) -> Self {
        let mut levels: Vec<PathBuf> = Vec::new();
        for start in starts.iter().map(|start| absolute(start)) {
            for level in start.ancestors().take(LEVELS_UP + 1) {
                if !levels.iter().any(|known| known == level) {
                    levels.push(level.to_owned());
                }
            }
        }
        let (folders, packs, used_folders) = Default::default();
        Self { levels, embedded_pack, folders, packs, used_folders, log }
    }

    /// Logs an image that is missing, unless its whole pack is or it is a stock image.
    pub fn find(&mut self, wanted: &ImageRef) -> Option<Image> {
        let (image, pack) = match wanted {
            ImageRef::Packed { pack, index } => (self.packed(*pack, *index), Some(*pack)),
            ImageRef::File { path, packed } => {
                let in_pack = |search: &mut Self| packed.and_then(|(id, n)| search.packed(id, n));
                (self.file(path).or_else(|| in_pack(self)), packed.map(|(pack, _)| pack))
            }
            ImageRef::Embedded { bytes, .. } => (Some(ImageFile::Embedded(bytes.clone())), None),
            ImageRef::Stock(index) => return self.stock(*index).map(Image::File),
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
    pub fn finish(self) {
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

    fn stock(&mut self, index: u32) -> Option<ImageFile> {
        self.search_pack(ImageRef::STOCK_PACK, index, false)
    }

    fn packed(&mut self, id: u32, index: u32) -> Option<ImageFile> {
        self.search_pack(id, index, true)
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
                self.log.notes.extend(place.twin_note(&path));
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
        let pack = file.and_then(Pack::read);
        let item = Item::found(ItemKind::Textures, name_of(&path), &path);
        self.log.list(item.with_problem(pack.as_ref().err()));
        search.is_listed = true;
        let copy = pack.map(|pack| PackCopy::Packed { path, stamp, pack: Arc::new(pack) });
        copy.map(|copy| search.copies.push(copy)).is_ok()
    }
}

impl PackCopy {
    fn image(&self, index: u32) -> Option<ImageFile> {
        match self {
            Self::Packed { path, stamp, pack } => pack.has(index).then(|| ImageFile::Packed {
                path: path.clone(),
                stamp: *stamp,
                pack: pack.clone(),
                index,
            }),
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
