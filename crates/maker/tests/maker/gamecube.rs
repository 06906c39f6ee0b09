//! Made GameCube models and images, read back.

use glam::{Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};
use litview_maker::*;
use litview_scenery::{BinFile, ImageRef, TplFile};

fn model(reach: f32) -> Model {
    let corner = |(x, z)| Vertex {
        position: vec3(x, 0.0, z) * reach,
        normal: Vec3::NEG_Y,
        uv: vec2(x, z) * 1.5,
        color: [10, 20, 30, 40],
    };
    let strips = vec![[(0.0, 0.0), (0.0, -1.0), (1.0, 0.0)].map(corner).into()];
    Model { parts: vec![Part { strips, ..Part::default() }; 2], has_colors: true }
}

#[test]
fn a_model_comes_back_whatever_its_size() {
    for reach in [0.25, 100.5, 32_767.0] {
        let model = model(reach);
        let joint = vec3(1.0, 2.0, 3.0);
        let read = BinFile::from_bytes(&gamecube_bin(&model, joint).unwrap()).unwrap();
        assert_eq!(read.root_joint(), joint);
        assert_eq!(read.mesh().triangles(), [[0, 1, 2], [3, 4, 5]]);
        for (found, written) in read.mesh().vertices().iter().zip(model.vertices()) {
            let litview_scenery::Vertex { position, normal, uv, color } = *found;
            assert_eq!(Vertex { position, normal, uv, color }, *written);
        }
    }
    assert!(gamecube_bin(&model(40_000.0), Vec3::ZERO).is_err());
}

#[test]
fn an_image_comes_back_with_its_mip_levels() {
    // Each block has two colours that CMPR holds exactly.
    let image = RgbaImage::from_fn(20, 12, |x, y| {
        let level = |is_on: bool| if is_on { 255 } else { 0 };
        Rgba([level(x % 4 == y % 3), level(x / 4 % 3 == 0), level(y / 4 == 1), 255])
    });
    let bytes = gamecube_tpl(&[CmprImage::new(&image).unwrap()]).unwrap();
    let tpl = TplFile::from_bytes(&bytes).unwrap();
    let [ImageRef::Stored(stored)] = tpl.images() else { panic!("{:?}", tpl.images()) };
    let texture = stored.decode();
    assert_eq!(texture.levels, 5);
    assert!(texture.data.starts_with(&image));
}
