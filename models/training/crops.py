"""The refiner's inputs and targets: guesses near true bases, and whatever the finder mistakes for one."""

from dataclasses import dataclass

import cv2
import numpy as np

from manifests import REFINER, Port, spans
from patches import BASE_EDGE_MM, CELLS, ENOUGH_VISIBLE, FINDER_PX_PER_MM, FINDER_STRIDE, SHIPS, Sample, frame, resample
from webcam import Image

CROP_PX = int(REFINER.scales["cropPx"])
BASE_PX = REFINER.scales["basePx"]
SHIFT_UNIT_PX = REFINER.scales["shiftUnitPx"]
TURN_UNIT = np.radians(REFINER.scales["turnUnitDeg"])
STRETCH_UNIT = REFINER.scales["stretchUnit"]

# What is asked of the refiner for one crop. The first three weigh the pose, the stretch and the mirroring.
TARGETS = Port(spans(weights=3, verdict=1, shift=2, turn=1, insert=1, stretch=3, mirrored=1))
NOT_A_BASE = 0
UNCLEAR = -1
FALSE_GUESSES = 12
CELL_MM = FINDER_STRIDE / FINDER_PX_PER_MM

# x, y, heading, size.
Guess = tuple[float, float, float, int]


@dataclass(frozen=True)
class Distortion:
    """How a wrong calibration shows a base: `matrix` takes its right and forward to what is seen."""

    matrix: Image
    mirrored: bool
    # The pose is learnt from nearly true crops, and the stretch from the others. So the first can count on a base's
    # size where a side is hidden, and the second is not drawn towards nothing.
    is_slight: bool

    @staticmethod
    def draw(random: np.random.Generator) -> "Distortion":
        kind = random.random()
        if kind < 0.5:
            size, shape, skew = random.normal(0, 0.003, 3)
        elif kind < 0.88:
            size, shape, skew = random.uniform(-1, 1, 3) * (0.045, 0.03, 0.03)
        else:
            size, shape, skew = random.uniform(-1, 1, 3) * (0.12, 0.1, 0.1)
        matrix = np.array([[1 + size + shape, skew], [skew, 1 + size - shape]])
        return Distortion(matrix, random.random() < REFINER.scales["mirroredShare"], kind < 0.5)

    @property
    def hand(self) -> int:
        return -1 if self.mirrored else 1


def near_truth(random: np.random.Generator, ship: Image) -> Guess:
    x, y, heading, size = ship[:4]
    spread = random.choice([0.25, 1.0, 2.0], p=[0.55, 0.33, 0.12])
    shift = random.normal(0, 0.035 * spread * BASE_EDGE_MM[int(size)], 2)
    heading += random.normal(0, np.radians(5) * spread)
    mistake = random.random()
    if mistake < 0.1:
        heading += np.pi / 2 * random.integers(1, 4)
    elif mistake < 0.17:
        size = (size + random.integers(1, 3)) % 3
    elif mistake < 0.2:
        shift = random.normal(0, 0.5 * BASE_EDGE_MM[int(size)], 2)
        heading = random.uniform(0, 2 * np.pi)
    return x + shift[0], y + shift[1], heading, int(size)


def false_peak(random: np.random.Generator, found: Image, targets: Image) -> Guess:
    """The finder's strongest answer where there is no base, give or take, so that the refiner learns to refuse it."""
    logits = found[SHIPS.at("heat")]
    heat = np.where((targets[0] < 0.05) & (targets[1] > 0), logits + random.normal(0, 0.5, logits.shape), -np.inf)
    row, column = divmod(int(heat.argmax()), CELLS)
    cell = found[:, row, column]
    x, y = (np.array([column, row]) + 0.5 + cell[SHIPS["offset"]] + random.normal(0, 0.15, 2)) * CELL_MM
    heading = np.arctan2(*cell[SHIPS["heading"]]) + np.pi / 2 * random.choice(4, p=[0.7, 0.1, 0.1, 0.1])
    return x, y, heading, int((cell[SHIPS["size"]] + random.gumbel(size=3)).argmax())


def target_of(sample: Sample, guess: Guess, distortion: Distortion) -> Image:
    x, y, heading, size = guess
    target = np.zeros(TARGETS.depth, np.float32)
    for true_x, true_y, true_heading, true_size, visible, insert, exact in sample.ships:
        apart = np.hypot(true_x - x, true_y - y) / BASE_EDGE_MM[size]
        if true_size != size or apart > 0.3:
            continue
        turn = distortion.hand * (true_heading - heading)
        quarters = round(turn / (np.pi / 2))
        turn -= quarters * np.pi / 2
        if apart > 0.2 or abs(turn) > np.radians(28) or visible < ENOUGH_VISIBLE:
            target[TARGETS["verdict"]] = UNCLEAR
            return target
        right = (true_x - x) * np.cos(heading) + (true_y - y) * np.sin(heading)
        forward = (true_x - x) * np.sin(heading) - (true_y - y) * np.cos(heading)
        # An insert is read after the first look, which must be exact whichever way it faces. A pose that a player has
        # dragged into place teaches the verdict only.
        weight = exact * (1 if quarters % 4 == 0 else 0.5 if insert else 0.1)
        (wide, skew), (_, long) = distortion.matrix
        target[TARGETS["weights"]] = weight * np.array([1, 0, 1] if distortion.is_slight else [0.2, 1, 1])
        target[TARGETS["verdict"]] = 1 + quarters % 4
        shift = distortion.matrix @ (distortion.hand * right, forward)
        target[TARGETS["shift"]] = shift * BASE_PX / (sample.zoom * BASE_EDGE_MM[size]) / SHIFT_UNIT_PX
        target[TARGETS["turn"]] = turn / TURN_UNIT
        target[TARGETS["insert"]] = insert > 0
        target[TARGETS["stretch"]] = np.array([wide - 1, long - 1, skew]) / STRETCH_UNIT
        target[TARGETS["mirrored"]] = distortion.mirrored
        return target
    target[TARGETS["verdict"]] = NOT_A_BASE
    return target


def crop(sample: Sample, guess: Guess, distortion: Distortion) -> Image:
    x, y, heading, size = guess
    mm_per_px = sample.zoom * BASE_EDGE_MM[size] / BASE_PX
    undo = np.eye(3)
    # Pixels count downwards.
    undo[:2, :2] = np.diag([distortion.hand, -1]) @ np.linalg.inv(distortion.matrix) @ np.diag([1, -1])
    to_photo = sample.to_photo @ frame(x, y, heading, mm_per_px, 0) @ undo @ frame(0, 0, 0, 1, CROP_PX / 2)
    return resample(sample.photo, to_photo, CROP_PX, sample.px_per_mm * mm_per_px)


def inner_field() -> Image:
    """How far each pixel of a doubled crop moves when a token's print swells inside edges that stay where they are."""
    x, y = np.meshgrid(*[np.arange(2 * CROP_PX, dtype=np.float32) - CROP_PX + 0.5] * 2)
    reach = np.maximum(np.abs(x) / 0.85, np.abs(y)) / (BASE_PX / 2)
    field: Image = np.dstack([x, y]) * np.clip((0.93 - reach) / 0.25, 0, 1)[..., None]
    return field


INNER_FIELD = inner_field()
PIXELS = np.dstack(np.meshgrid(*[np.arange(CROP_PX, dtype=np.float32)] * 2))


def with_other_print(random: np.random.Generator, picture: Image, target: Image) -> Image:
    """Real tokens are not laid out quite as the simulator's are, so only their edges may tell their size."""
    teaches_stretch = target[TARGETS["weights"]][1] > 0
    if not teaches_stretch or target[TARGETS.at("insert")]:
        return picture
    left, top = np.rint(CROP_PX / 2 + target[TARGETS["shift"]] * (-SHIFT_UNIT_PX, SHIFT_UNIT_PX)).astype(int)
    swelling = (random.uniform(-0.08, 0.08) + random.uniform(-0.03, 0.03, 2)).astype(np.float32)
    places = PIXELS + INNER_FIELD[top : top + CROP_PX, left : left + CROP_PX] * swelling
    return cv2.remap(picture, places[..., 0], places[..., 1], cv2.INTER_CUBIC)


def refiner_batch(
    random: np.random.Generator, batch: list[Sample], found: Image, targets: Image, count: int
) -> tuple[Image, Image]:
    guesses = [
        (sample, false_peak(random, found[index], targets[index])) for index, sample in enumerate(batch[:FALSE_GUESSES])
    ]
    shown = [(sample, ship) for sample in batch for ship in sample.ships if ship[4] >= ENOUGH_VISIBLE]
    for index in np.resize(random.permutation(len(shown)), count - len(guesses)):
        sample, ship = shown[index]
        guesses.append((sample, near_truth(random, ship)))
    cases = [(sample, guess, Distortion.draw(random)) for sample, guess in guesses]
    answers = [target_of(*case) for case in cases]
    pictures = [with_other_print(random, crop(*case), answer) for case, answer in zip(cases, answers, strict=True)]
    crops = np.stack(pictures).astype(np.float32)
    crops -= crops.mean(axis=(1, 2, 3), keepdims=True)
    crops /= np.sqrt((crops**2).mean(axis=(1, 2, 3), keepdims=True)) + REFINER.scales["leastSpread"]
    return crops, np.stack(answers)
