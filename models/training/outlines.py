"""The outliner's inputs and targets: obstacles, and whatever the finder mistakes for one."""

import cv2
import numpy as np

from manifests import AGAINST_EMPTY_MAT, OUTLINER
from patches import FINDER_PX_PER_MM, MASK_CELL_PX, Sample, frame, match_exposure, resample
from webcam import Image

OUTLINE_PX = int(OUTLINER.scales["cropPx"])
OUTLINE_PX_PER_MM = OUTLINER.scales["pxPerMm"]
MASK_CELL_MM = MASK_CELL_PX / FINDER_PX_PER_MM

# The net's input, and the share of each pixel that is obstacle.
Outline = tuple[Image, Image]


def outline_crop(random: np.random.Generator, sample: Sample, x: float, y: float) -> Outline:
    x, y = np.array([x, y]) + random.normal(0, 4.5, 2)
    to_crop = frame(x, y, random.uniform(0, 2 * np.pi), 1 / OUTLINE_PX_PER_MM, OUTLINE_PX / 2)
    if random.random() < 0.5:
        to_crop = to_crop @ np.array([[-1, 0, OUTLINE_PX], [0, 1, 0], [0, 0, 1]])
    footprint = sample.px_per_mm / OUTLINE_PX_PER_MM
    picture = resample(sample.photo, sample.to_photo @ to_crop, OUTLINE_PX, footprint).astype(np.float32)
    middle, spread = picture.mean(), picture.std() + OUTLINER.scales["leastSpread"]
    inputs = np.zeros((OUTLINE_PX, OUTLINE_PX, AGAINST_EMPTY_MAT.depth), np.float32)
    inputs[..., AGAINST_EMPTY_MAT["picture"]] = (picture - middle) / spread
    if sample.before is not None:
        before = resample(sample.before, sample.to_before @ to_crop, OUTLINE_PX, footprint)
        difference = picture - match_exposure(before, picture)
        inputs[..., AGAINST_EMPTY_MAT["difference"]] = OUTLINER.scales["differenceGain"] * difference / spread
        inputs[..., AGAINST_EMPTY_MAT["hasEmpty"]] = 1
    return inputs, resample(sample.photo_mask, sample.to_photo @ to_crop, OUTLINE_PX, 1) / np.float32(255)


def true_outlines(random: np.random.Generator, batch: list[Sample], count: int) -> list[Outline]:
    shown = [(sample, x, y) for sample in batch for x, y in sample.obstacles]
    chosen = np.resize(random.permutation(len(shown)), count if shown else 0)
    return [outline_crop(random, *shown[index]) for index in chosen]


def false_outlines(random: np.random.Generator, batch: list[Sample], logits: Image, count: int) -> list[Outline]:
    """Where the finder is surest of an obstacle with none near."""
    peaks = []
    for sample, logit in zip(batch, logits, strict=True):
        near = cv2.dilate(sample.mask, np.ones((5, 5), np.uint8)) > 0
        chances = cv2.blur(np.where(near, 0, 1 / (1 + np.exp(-logit.clip(-20, 20)))).astype(np.float32), (3, 3))
        row, column = np.unravel_index(chances.argmax(), chances.shape)
        peaks.append((chances.max(), sample, float(column + 0.5) * MASK_CELL_MM, float(row + 0.5) * MASK_CELL_MM))
    return [outline_crop(random, *peak[1:]) for peak in sorted(peaks, key=lambda peak: -peak[0])[:count]]
