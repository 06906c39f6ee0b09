//! The limits on placed geometry, which are 100,000 parts and 10,000,000 triangles by default.

use litview_scenery::{Budget, Mesh, Vertex};

fn mesh(parts: usize, triangles_in_each: usize) -> Mesh {
    Mesh::new(vec![Vertex::default(); 3], vec![vec![[0, 1, 2]; triangles_in_each]; parts], false)
}

#[test]
fn a_piece_that_is_refused_leaves_room_for_a_smaller_one() {
    let mut budget = Budget::default();
    let large = mesh(1000, 300);
    let placed = (0..200).filter(|_| budget.place(&large).is_ok()).count();
    assert_eq!(placed, 33);
    budget.place(&mesh(1000, 100)).unwrap();
    assert!(budget.place(&mesh(1, 1)).is_err(), "that one took the last triangles");
}
