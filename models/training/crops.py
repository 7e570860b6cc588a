"""The refiner's inputs and targets: guesses near true bases, and whatever the finder mistakes for one."""

import numpy as np

from manifests import REFINER
from patches import BASE_EDGE_MM, CELLS, ENOUGH_VISIBLE, FINDER_PX_PER_MM, FINDER_STRIDE, SHIPS, Sample, frame, resample
from webcam import Image

CROP_PX = int(REFINER.scales["cropPx"])
BASE_PX = REFINER.scales["basePx"]
SHIFT_UNIT_PX = REFINER.scales["shiftUnitPx"]
TURN_UNIT = np.radians(REFINER.scales["turnUnitDeg"])

NOT_A_BASE = 0
UNCLEAR = -1
CELL_MM = FINDER_STRIDE / FINDER_PX_PER_MM

# x, y, heading, size.
Guess = tuple[float, float, float, int]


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


def target_of(guess: Guess, ships: Image) -> list[float]:
    """The verdict, the correction (right, forward, turn) and its weight, and whether it is an insert."""
    x, y, heading, size = guess
    for true_x, true_y, true_heading, true_size, visible, insert, exact in ships:
        apart = np.hypot(true_x - x, true_y - y) / BASE_EDGE_MM[size]
        if true_size != size or apart > 0.3:
            continue
        quarters = round((true_heading - heading) / (np.pi / 2))
        turn = true_heading - heading - quarters * np.pi / 2
        if apart > 0.2 or abs(turn) > np.radians(28) or visible < ENOUGH_VISIBLE:
            return [UNCLEAR, 0, 0, 0, 0, 0]
        scale = BASE_PX / BASE_EDGE_MM[size] / SHIFT_UNIT_PX
        right = ((true_x - x) * np.cos(heading) + (true_y - y) * np.sin(heading)) * scale
        forward = ((true_x - x) * np.sin(heading) - (true_y - y) * np.cos(heading)) * scale
        # An insert is read after the first look, which must be exact whichever way it faces.
        weight = 1 if quarters % 4 == 0 else 0.5 if insert else 0.1
        # A pose that a player has dragged into place teaches the verdict only.
        return [1 + quarters % 4, right, forward, turn / TURN_UNIT, weight * exact, insert > 0]
    return [NOT_A_BASE, 0, 0, 0, 0, 0]


def crop(sample: Sample, guess: Guess) -> Image:
    x, y, heading, size = guess
    mm_per_px = BASE_EDGE_MM[size] / BASE_PX
    to_photo = sample.to_photo @ frame(x, y, heading, mm_per_px, CROP_PX / 2)
    return resample(sample.photo, to_photo, CROP_PX, sample.px_per_mm * mm_per_px)


def refiner_batch(
    random: np.random.Generator, batch: list[Sample], found: Image, targets: Image, count: int
) -> tuple[Image, Image]:
    guesses = [(sample, false_peak(random, found[index], targets[index])) for index, sample in enumerate(batch)]
    shown = [(sample, ship) for sample in batch for ship in sample.ships if ship[4] >= ENOUGH_VISIBLE]
    for index in np.resize(random.permutation(len(shown)), count - len(guesses)):
        sample, ship = shown[index]
        guesses.append((sample, near_truth(random, ship)))
    crops = np.stack([crop(sample, guess) for sample, guess in guesses]).astype(np.float32)
    crops -= crops.mean(axis=(1, 2, 3), keepdims=True)
    crops /= np.sqrt((crops**2).mean(axis=(1, 2, 3), keepdims=True)) + REFINER.scales["leastSpread"]
    return crops, np.array([target_of(guess, sample.ships) for sample, guess in guesses], np.float32)
