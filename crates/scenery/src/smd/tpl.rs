//! The TPL: which image each texture number means.

use crate::ImageRef;

/// Texture numbers from here up are images that the game renders as it runs.
pub(super) const FIRST_RENDERED: u8 = 0xF8;

/// The image of each texture number.
pub(super) type Tpl = Vec<ImageRef>;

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
