"""Writes cellar.gltf beside this file, laid out as Blender's exporter does. Needs only Python 3."""

import base64
import json
import math
import struct
from pathlib import Path

CANDELA_PER_WATT = 683 / (4 * math.pi)
data = bytearray()
gltf = {
    "asset": {"generator": "make_cellar.py", "version": "2.0"},
    "extensionsUsed": ["KHR_lights_punctual"],
    "extensionsRequired": ["KHR_lights_punctual"],
    "extensions": {"KHR_lights_punctual": {"lights": []}},
    "scene": 0,
    "scenes": [{"name": "Scene", "nodes": []}],
    **{key: [] for key in ["nodes", "meshes", "accessors", "bufferViews"]},
}


def add(items, item):
    items.append(item)
    return len(items) - 1


def accessor(rows, code, kind):
    packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
    view = {"buffer": 0, "byteLength": len(packed), "byteOffset": len(data)}
    data.extend(packed)
    return add(gltf["accessors"], {
        "bufferView": add(gltf["bufferViews"], view),
        "componentType": {"f": 5126, "H": 5123}[code],
        "count": len(rows),
        "max": [max(column) for column in zip(*rows)],
        "min": [min(column) for column in zip(*rows)],
        "type": kind,
    })


def mesh(name, faces, cuts):
    """Unit squares, each by its axis, its side and its distance from the origin."""
    positions, normals, indices = [], [], []
    for axis, side, distance in faces:
        def turned(v):
            return v[3 - axis:] + v[:3 - axis]

        first, steps = len(positions), [i / cuts - 0.5 for i in range(cuts + 1)]
        positions += [turned([side * distance, side * u, v]) for v in steps for u in steps]
        normals += [turned([side, 0, 0])] * len(steps) ** 2
        for a in (first + y * (cuts + 1) + x for y in range(cuts) for x in range(cuts)):
            indices += [[i] for i in (a, a + 1, a + cuts + 2, a, a + cuts + 2, a + cuts + 1)]
    attributes = {"POSITION": accessor(positions, "f", "VEC3"), "NORMAL": accessor(normals, "f", "VEC3")}
    primitive = {"attributes": attributes, "indices": accessor(indices, "H", "SCALAR")}
    return add(gltf["meshes"], {"name": name, "primitives": [primitive]})


def place(**node):
    gltf["scenes"][0]["nodes"].append(add(gltf["nodes"], node))


def turn(axis, degrees):
    half = math.radians(degrees) / 2
    return [math.sin(half) * (axis == name) for name in "xyz"] + [math.cos(half)]


def light(name, **fields):
    index = add(gltf["extensions"]["KHR_lights_punctual"]["lights"], {**fields, "name": name})
    return {"extensions": {"KHR_lights_punctual": {"light": index}}, "name": name}


plane = mesh("Plane", [(1, 1, 0)], 16)
cube = mesh("Cube", [(axis, side, 0.5) for axis in range(3) for side in (1, -1)], 4)
for i, (x, z) in enumerate([(-2, -2), (2, -2), (-2, 2), (2, 2)]):
    place(mesh=plane, name=f"Floor.{i:03}", scale=[4, 1, 4], translation=[x, 0, z])
for i, along in enumerate([-2, 2]):
    place(mesh=plane, name=f"Back wall.{i:03}", rotation=turn("x", 90), scale=[4, 1, 3], translation=[along, 1.5, -4])
    place(mesh=plane, name=f"Side wall.{i:03}", rotation=turn("z", -90), scale=[3, 1, 4], translation=[-4, 1.5, along])
    place(mesh=cube, name=f"Pillar.{i:03}", scale=[0.5, 3, 0.5], translation=[along * 0.6, 1.5, -1.8])
place(mesh=cube, name="Crate", rotation=turn("y", 25), translation=[1.6, 0.5, 1.4])

candle = light("Candle", color=[1, 0.4, 0.1], intensity=60 * CANDELA_PER_WATT, type="point")
candle = add(gltf["nodes"], {**candle, "translation": [0, 1.6, 0]})
place(children=[candle], name="Candlestick", translation=[-2.8, 0, -2.6])
cone = {"innerConeAngle": math.radians(35) * 0.4, "outerConeAngle": math.radians(35)}
lamp = light("Lamp", color=[0.7, 1, 0.8], intensity=250 * CANDELA_PER_WATT, range=9, spot=cone, type="spot")
place(**lamp, rotation=turn("x", -70), translation=[1.4, 3.6, 2.4])
moon = light("Moon", color=[0.25, 0.4, 1], intensity=1.2 * 683, type="directional")
place(**moon, rotation=[-0.3536, 0.3536, 0.1464, 0.8536], translation=[3, 4, 3])

uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
gltf["buffers"] = [{"byteLength": len(data), "uri": uri}]
Path(__file__).with_name("cellar.gltf").write_text(json.dumps(gltf, indent="\t") + "\n")
