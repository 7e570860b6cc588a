"""Reads the simulator's shards, and makes the finder's inputs and targets from them."""

import json
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from manifests import AGAINST_EMPTY_MAT, FINDER, PEDESTAL
from webcam import Image, Webcam, decode, field, relight

# As patch-scene.ts draws them.
PATCH_MM = 288
SHIPS = FINDER.outputs["ships"]
FINDER_PX_PER_MM = FINDER.scales["pxPerMm"]
FINDER_STRIDE = SHIPS.stride
BASE_EDGE_MM = np.array([40.0, 60.0, 80.0])

CROP_PX = 128
CELLS = CROP_PX // FINDER_STRIDE
MASK_CELL_PX = FINDER.outputs["obstacles"].stride // 2
# A base that shows less of its token is neither asked for nor held against the net.
ENOUGH_VISIBLE = 0.22
# Taking a photo costs several times what cropping it does, so each is kept for a while and cropped this often.
CROPS_OF_A_PHOTO = 5
PHOTOS_KEPT = 400


@dataclass(frozen=True)
class Photos:
    """A patch through a random webcam."""

    label: dict[str, Any]
    now: Image
    empty: Image | None
    mask: Image


@dataclass(frozen=True)
class Sample:
    """Lengths are millimetres from the top-left of the finder's crop, y down; headings are clockwise from up."""

    photo: Image
    to_photo: Image
    px_per_mm: float
    # How much too large the crop shows the table, as a calibration that is a little off would.
    zoom: float
    # The empty mat, if it is known.
    before: Image | None
    to_before: Image
    photo_mask: Image
    # One row a ship: x, y, heading in radians, size, visible share, its insert or 0, whether the pose is exact.
    ships: Image
    obstacles: Image
    inputs: Image
    mask: Image


def resample(photo: Image, to_photo: Image, size: int, px_per_mm: float) -> Image:
    """A square of `size` pixels; `to_photo` takes its pixels to the photo's, both counted from the corner."""
    samples = int(np.clip(round(px_per_mm / 1.3), 1, 3))
    centres = np.array([[1 / samples, 0, 0.5 / samples], [0, 1 / samples, 0.5 / samples], [0, 0, 1]])
    matrix = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]]) @ to_photo @ centres
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    fine = cv2.warpPerspective(photo, matrix, (size * samples,) * 2, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return fine if samples == 1 else cv2.resize(fine, (size, size), interpolation=cv2.INTER_AREA)


def frame(x: float, y: float, turn: float, scale: float, half: float) -> Image:
    """Takes a square's own coordinates, with (half, half) in its middle, to a frame centred on (x, y) and turned."""
    sin, cos = scale * np.sin(turn), scale * np.cos(turn)
    return np.array([[cos, -sin, x - half * (cos - sin)], [sin, cos, y - half * (sin + cos)], [0, 0, 1]])


def take_photos(random: np.random.Generator, label: dict[str, Any], jpeg: Image) -> Photos:
    clean, empty, mask = np.split(cv2.cvtColor(decode(jpeg), cv2.COLOR_BGR2RGB), 3)
    webcam = Webcam.draw(random)
    before = None
    if label["hasEmpty"] and random.random() < 0.6:
        # The empty mat was taken earlier: the light and the focus have changed since.
        if random.random() < 0.12:
            empty = cv2.GaussianBlur(empty, (0, 0), random.uniform(0.5, 1.5))
        earlier = webcam if random.random() < (0.4 if webcam.harsh else 0.85) else Webcam.draw(random)
        before = earlier.shoot(random, empty)
    return Photos(label, webcam.shoot(random, relight(random, clean)), before, cv2.cvtColor(mask, cv2.COLOR_RGB2GRAY))


def make_sample(random: np.random.Generator, photos: Photos) -> Sample:
    label, photo, mask = photos.label, photos.now, photos.mask
    edge = PATCH_MM / 2
    square = np.array([[-edge, edge], [edge, edge], [edge, -edge], [-edge, -edge]], np.float32)
    patch_to_photo = cv2.getPerspectiveTransform(square, np.array(label["corners"], np.float32))

    turn = np.pi / 2 * random.integers(4) + random.uniform(-0.1, 0.1)
    shift = random.uniform(-12, 12, 2)
    zoom = random.uniform(0.96, 1.04)
    crop_to_patch = frame(shift[0], shift[1], turn, 1 / zoom, CROP_PX / FINDER_PX_PER_MM / 2)
    to_photo = patch_to_photo @ crop_to_patch

    def in_crop(points: Image) -> Image:
        moved: Image = np.column_stack([points * (1, -1), np.ones(len(points))]) @ np.linalg.inv(crop_to_patch).T
        return moved[:, :2]

    ships = np.array(label["ships"], np.float64).reshape(-1, 7)
    ships[:, :2] = in_crop(ships[:, :2])
    obstacles = in_crop(np.array(label["obstacles"], np.float64).reshape(-1, 2))
    ships[:, 2] = np.radians(ships[:, 2]) - turn

    pixels_to_photo = to_photo @ np.diag([1 / FINDER_PX_PER_MM, 1 / FINDER_PX_PER_MM, 1])
    footprint = label["pxPerMm"] / FINDER_PX_PER_MM * random.uniform(0.8, 1.3)
    picture = resample(photo, pixels_to_photo, CROP_PX, footprint)
    inputs = np.zeros((CROP_PX, CROP_PX, AGAINST_EMPTY_MAT.depth), np.float32)
    inputs[..., AGAINST_EMPTY_MAT["picture"]] = picture / np.float32(FINDER.scales["pictureUnit"]) - 1
    before, to_before = None, to_photo
    if photos.empty is not None and random.random() < 0.8:
        before = photos.empty
        # The tripod has crept.
        right, down = random.normal(0, 0.2 if random.random() < 0.85 else 0.8, 2)
        to_before = to_photo @ frame(right / FINDER_PX_PER_MM, down / FINDER_PX_PER_MM, 0, 1, 0)
        earlier = resample(before, pixels_to_photo @ frame(right, down, 0, 1, 0), CROP_PX, footprint)
        earlier = cv2.multiply(earlier, field(random, earlier, 3, 122, 134), scale=1 / 128)
        difference = picture - match_exposure(earlier, picture)
        inputs[..., AGAINST_EMPTY_MAT["difference"]] = difference / FINDER.scales["differenceUnit"]
        inputs[..., AGAINST_EMPTY_MAT["hasEmpty"]] = 1
    to_cells = pixels_to_photo @ np.diag([MASK_CELL_PX, MASK_CELL_PX, 1])
    target = resample(mask, to_cells, CROP_PX // MASK_CELL_PX, 4) / np.float32(255)
    return Sample(photo, to_photo, label["pxPerMm"], zoom, before, to_before, mask, ships, obstacles, inputs, target)


def match_exposure(empty: Image, picture: Image) -> Image:
    """As renderer/vision/obstacles/empty-mat.ts does it: each colour scaled by its median ratio."""
    ratios = (picture[::7, ::7] + float(PEDESTAL)) / (empty[::7, ::7] + float(PEDESTAL))
    gain = np.sort(ratios.reshape(-1, 3), axis=0)[ratios.size // 6]
    return cv2.transform(empty.astype(np.float32), np.column_stack([np.diag(gain), PEDESTAL * (gain - 1)]))


def finder_targets(ships: Image) -> Image:
    """Per cell: heat, the weight of its heat, the weight of the rest, size, offset x and y, sine and cosine."""
    targets = np.zeros((8, CELLS, CELLS), np.float32)
    targets[1] = 1
    rows, columns = np.mgrid[:CELLS, :CELLS] + 0.5
    for x, y, heading, size, visible in ships[:, :5]:
        right, down = x * FINDER_PX_PER_MM / FINDER_STRIDE - columns, y * FINDER_PX_PER_MM / FINDER_STRIDE - rows
        squared = right**2 + down**2
        heat = np.exp(-squared / (2 * (0.52 + 0.13 * size) ** 2))
        if visible < ENOUGH_VISIBLE or squared.min() > 0.5:
            targets[1][heat > 0.05] = 0
            continue
        targets[0] = np.maximum(targets[0], heat / heat.max())
        near = squared < 1.5
        for plane, value in enumerate(
            (heat * min(1, 2 * visible), size, right, down, np.sin(heading), np.cos(heading)), 2
        ):
            targets[plane] = np.where(near, value, targets[plane])
    return targets


def samples(folder: Path, random: np.random.Generator) -> Iterator[Sample]:
    """Endless random samples. Shards that are finished meanwhile join in."""
    shards: dict[Path, list[dict[str, Any]]] = {}
    kept: deque[Photos] = deque(maxlen=PHOTOS_KEPT)
    while True:
        for path in sorted(set(folder.glob("*.json")) - shards.keys()):
            shards[path] = json.loads(path.read_text())
        paths = sorted(shards)
        for _ in range(500):
            path = paths[random.integers(len(paths))]
            index = random.integers(len(shards[path]))
            start = sum(label["bytes"] for label in shards[path][:index])
            label = shards[path][index]
            jpeg = np.fromfile(path.with_suffix(".bin"), np.uint8, label["bytes"], offset=start)
            kept.append(take_photos(random, label, jpeg))
            for _ in range(CROPS_OF_A_PHOTO if len(kept) == PHOTOS_KEPT else 1):
                yield make_sample(random, kept[random.integers(len(kept))])
