//! A good place to stand in a camera area: clear of walls, with something to look at.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, Vec3, Vec3Swizzles};
use litview_camera::{Attributes, Player, Search};
use litview_scenery::{Bounds, Ray};

use crate::{Room, has_real_position};

/// Places are tried on a grid of this many steps across the area.
const GRID: u8 = 8;
/// In millimetres. More room than this is no better.
const ENOUGH_ROOM: f32 = 1500.0;
const ENOUGH_VIEW: f32 = 6000.0;
const KNEE_HEIGHT: f32 = 400.0;

impl Room {
    /// `player` in the lowest-numbered camera area, or else beside the most central lamp.
    pub fn first_place(&self, player: Player) -> Player {
        let walkable = self.cam().areas.iter().enumerate().filter(|(_, area)| area.is_walkable());
        let Some((index, _)) = walkable.min_by_key(|(_, area)| area.number) else {
            return Player { feet: beside_a_lamp(self), ..player };
        };
        // Some areas exist for other characters only, which is no reason to become one.
        let Player { feet, yaw, .. } = self.stand_in_area(index, player);
        Player { feet, yaw, ..player }
    }

    /// `player` in the area with this index, where the game's search would choose it if it ever does.
    pub fn stand_in_area(&self, index: usize, player: Player) -> Player {
        let cam = self.cam();
        let middle = cam.player_in(index, self.floor(), player);
        let area = cam.areas.get(index).filter(|_| !self.player_walls().is_empty());
        let Some((area, (min, max))) = area.and_then(|area| Some((area, area.extent()?))) else {
            return middle;
        };
        let found = Search::placed(cam, &middle).area();
        let grid = (1..GRID).flat_map(|x| (1..GRID).map(move |z| Vec2::new(x.into(), z.into())));
        let places = grid.filter_map(|step| {
            let place = min + (max - min) * step / f32::from(GRID);
            let feet = Vec3::new(place.x, middle.feet.y, place.y).round();
            let player = Player { feet: feet.with_y(self.floor_under(feet)?), ..middle };
            (area.holds(player.feet) && Search::placed(cam, &player).area() == found)
                .then_some(player)
        });
        let best = places.chain([middle]).max_by_key(|player| {
            let clearance = turns(*player).map(|turned| free_ahead(self, turned));
            (clearance.fold(ENOUGH_ROOM, f32::min) - 0.1 * player.feet.distance(middle.feet)) as i32
        });
        let best = best.unwrap_or(middle);
        if area.attributes.contains(Attributes::DIRECTION) {
            best
        } else {
            facing_the_room(self, best)
        }
    }
}

fn beside_a_lamp(room: &Room) -> Vec3 {
    let lights = room.groups().take(1).flat_map(|(_, group)| &group.lights);
    let lamps: Vec<_> = lights
        .filter(|light| light.is_on() && has_real_position(light))
        .map(|light| light.position)
        .collect();
    let mean = lamps.iter().sum::<Vec3>() / lamps.len().max(1) as f32;
    let central = lamps.into_iter().min_by_key(|lamp| lamp.xz().distance(mean.xz()) as u32);
    let beside = central.unwrap_or_default() + Vec3::new(700.0, 0.0, -700.0);
    let nearest_floor = || {
        let middles = room.floor().iter().map(|corners| corners.iter().sum::<Vec3>() / 3.0);
        middles.min_by(|a, b| a.distance(beside).total_cmp(&b.distance(beside)))
    };
    let feet = room.floor_under(beside).map(|height| beside.with_y(height));
    feet.or_else(nearest_floor).filter(|feet| feet.is_finite()).unwrap_or_default().round()
}

fn facing_the_room(room: &Room, player: Player) -> Player {
    let lights = room.groups().take(1).flat_map(|(_, group)| &group.lights);
    let lit = Bounds::around(lights.map(|light| light.position)).unwrap_or_default();
    let inwards = (lit.centre() - player.feet).normalize_or_zero();
    let best = turns(player).max_by_key(|turned| {
        let view = free_ahead(room, *turned).min(ENOUGH_VIEW);
        (view + ENOUGH_VIEW / 2.0 * turned.forward().dot(inwards)) as i32
    });
    best.unwrap_or(player)
}

fn turns(player: Player) -> impl Iterator<Item = Player> {
    (0..8u8).map(move |turn| Player { yaw: f32::from(turn) * FRAC_PI_4, ..player })
}

fn free_ahead(room: &Room, player: Player) -> f32 {
    let ray = Ray { origin: player.feet + Vec3::Y * KNEE_HEIGHT, direction: player.forward() };
    let hits = room.player_walls().iter().filter_map(|&wall| ray.hit(wall));
    hits.fold(f32::INFINITY, |nearest, (distance, _)| nearest.min(distance))
}
