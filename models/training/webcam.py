"""Turns the simulator's clean pictures into what a cheap webcam in a living room delivers."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]

# Drawing fresh noise for every picture would cost more than all the rest.
NOISE = np.random.default_rng(0).standard_normal((1536, 1536, 3), np.float32)
NOISE = (32 * (0.75 * NOISE[..., :1] + 0.55 * NOISE)).clip(-127, 127).astype(np.int8)
COLOUR_ONLY = (2.2 * (np.eye(3) - 1 / 3)).astype(np.float32)


def noise_like(random: np.random.Generator, image: Image) -> Image:
    height, width = image.shape[:2]
    top, left = random.integers(0, np.maximum(1, np.array(NOISE.shape[:2]) - (height, width)))
    noise: Image = NOISE[top : top + height, left : left + width]
    # A patch right under a low camera can be larger than the stock.
    return noise if noise.shape == image.shape else np.resize(noise, image.shape)


def field(random: np.random.Generator, image: Image, cells: int, low: float, high: float) -> Image:
    """Smooth random bytes as large as the image."""
    coarse = random.uniform(low, high, (cells, cells, 1)).repeat(3, 2).clip(0, 255).astype(np.uint8)
    return cv2.resize(coarse, image.shape[1::-1], interpolation=cv2.INTER_LINEAR)


@dataclass(frozen=True)
class Webcam:
    harsh: bool
    tone: Image
    colours: Image
    blur: float
    # As a lens does, which lets bright lines grow. Scaling a picture down blurs its levels instead.
    blurs_light: bool
    sharpening: float
    noise: float
    # A sensor's colour noise in dim light, which is coarser than its pixels.
    blotches: float
    quality: int
    full_chroma: bool

    @staticmethod
    def draw(random: np.random.Generator) -> "Webcam":
        harsh = random.random() < 0.25
        gain = np.exp(random.uniform(-1.3, 0.5) if harsh else random.uniform(-0.45, 0.35))
        warmth = random.normal(0.03, 0.16 if harsh else 0.08)
        balance = gain * np.exp(np.array([warmth, 0, -1.3 * warmth]) + random.normal(0, 0.03, 3))
        black = random.uniform(0, 0.2) if random.random() < 0.75 else random.uniform(-0.03, 0.03)
        levels = (np.arange(256)[:, None] / 255) ** np.exp(random.normal(-0.05, 0.16))
        saturation = random.uniform(0.5, 1.25)
        return Webcam(
            harsh=harsh,
            tone=(255 * balance * (black + (1 - black) * levels)).clip(0, 255).astype(np.uint8).reshape(1, 256, 3),
            colours=(saturation * np.eye(3) + (1 - saturation) / 3).astype(np.float32),
            blur=random.uniform(0.8, 2.3) if random.random() < 0.17 else random.uniform(0.2, 0.85),
            blurs_light=random.random() < 0.65,
            sharpening=random.uniform(0, 1.1) if random.random() < 0.5 else 0,
            noise=random.uniform(2, 9) if harsh else random.uniform(0.3, 4),
            blotches=random.uniform(0, 9) if harsh and random.random() < 0.5 else 0,
            quality=int(random.integers(25, 70) if harsh else random.integers(65, 97)),
            full_chroma=random.random() < 0.3,
        )

    def shoot(self, random: np.random.Generator, clean: Image) -> Image:
        if self.blurs_light:
            light = cv2.GaussianBlur(cv2.multiply(clean, clean, dtype=cv2.CV_32F), (0, 0), self.blur)
            blurred = cv2.convertScaleAbs(cv2.sqrt(light))
        else:
            blurred = cv2.GaussianBlur(clean, (0, 0), self.blur)
        image = cv2.LUT(cv2.transform(blurred, self.colours), self.tone)
        noise = noise_like(random, image)
        image = cv2.addWeighted(image, 1, noise, self.noise / 32, 0, dtype=cv2.CV_8U)
        if self.blotches:
            coarse = cv2.resize(noise_like(random, image[::2, ::2]).astype(np.int16), image.shape[1::-1])
            colours = cv2.transform(coarse, COLOUR_ONLY)
            image = cv2.addWeighted(image, 1, colours, self.blotches / 32, 0, dtype=cv2.CV_8U)
        if self.sharpening:
            image = cv2.addWeighted(
                image, 1 + self.sharpening, cv2.GaussianBlur(image, (5, 5), 1.2), -self.sharpening, 0
            )
        sampling = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444 if self.full_chroma else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
        settings = [cv2.IMWRITE_JPEG_QUALITY, self.quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, sampling]
        return decode(cv2.imencode(".jpg", image, settings)[1])


def decode(jpeg: Image) -> Image:
    image = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    if image is None:
        raise ValueError("A training picture is damaged: delete its shard and run again.")
    return image


def relight(random: np.random.Generator, image: Image) -> Image:
    """Uneven light, a lamp's glare and flicker, and the hard shadow of someone standing at the table."""
    if random.random() < 0.4:
        image = cv2.multiply(image, field(random, image, 3, 100, 150), scale=1 / 128)
    if random.random() < 0.15:
        image = cv2.addWeighted(image, 0.9, field(random, image, 3, -40, random.uniform(40, 150)), 1, 0)
    if random.random() < 0.08:
        phase = np.arange(len(image)) / random.uniform(8, 60) + random.uniform(0, 7)
        bands = (128 + random.uniform(4, 25) * np.sin(phase)).astype(np.uint8)[:, None, None]
        image = cv2.multiply(image, np.ascontiguousarray(np.broadcast_to(bands, image.shape)), scale=1 / 128)
    if random.random() < 0.12:
        light = np.full_like(image, 255)
        corners = (random.uniform(-0.5, 1.5, (3, 2)) * image.shape[1::-1]).astype(np.int32)
        cv2.fillConvexPoly(light, corners, (random.uniform(90, 190),) * 3)
        softness = int(random.integers(2, 25))
        image = cv2.multiply(image, cv2.blur(light, (softness, softness)), scale=1 / 255)
    return image
