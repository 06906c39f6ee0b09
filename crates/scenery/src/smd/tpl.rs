//! The TPL: which image of which pack each texture number means.

use litview_base::{ByteError, ByteReader};

use crate::ImageRef;

const MAGICS: [u32; 2] = [0x7856_3412, 0x1234_5678];
/// Texture numbers from here up are images that the game renders as it runs.
const FIRST_RENDERED: u8 = 0xF8;

#[derive(Clone, Debug)]
pub(super) struct Tpl {
    pub images: Vec<ImageRef>,
}

impl Tpl {
    pub fn read(file: ByteReader, start: u64) -> Result<Self, ByteError> {
        let at = |offset: u32| start + u64::from(offset);
        let [magic, count, list]: [u32; 3] = file.read(start, "the TPL header")?;
        if !MAGICS.contains(&magic) {
            return Err(ByteError::new(start, "no TPL starts here"));
        }
        let image = |descriptor| {
            let [_size, _format, reference] = file.read(at(descriptor), "its descriptor")?;
            let [pack, index] = file.read(at(reference), "its pack reference")?;
            Ok(ImageRef::Packed { pack, index })
        };
        let items =
            file.words(at(list), count.min(FIRST_RENDERED.into()).into(), "the TPL's list")?;
        let images = items.enumerate().map(|(number, [descriptor, _palette])| {
            image(descriptor).unwrap_or_else(|error: ByteError| {
                ImageRef::Absent(format!("texture {number} ({error})"))
            })
        });
        Ok(Self { images: images.collect() })
    }
}

/// The texture numbers of one entry: its own list, then the shared one. `None` is a broken list.
#[derive(Clone, Copy)]
pub(super) struct TextureNumbers<'a> {
    pub own: Option<&'a [ImageRef]>,
    pub shared: Option<&'a [ImageRef]>,
}

impl TextureNumbers<'_> {
    pub fn image(self, number: u8) -> ImageRef {
        let absent = |why| ImageRef::Absent(format!("texture {number} ({why})"));
        if number >= FIRST_RENDERED {
            return absent("the game makes it as it runs");
        }
        let mut index = usize::from(number);
        for list in [self.own, self.shared] {
            let Some(list) = list else { return absent("its TPL cannot be read") };
            match list.get(index) {
                Some(image) => return image.clone(),
                None => index -= list.len(),
            }
        }
        absent("past the end of the TPL")
    }
}
