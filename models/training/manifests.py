"""What each net takes and gives, and the thresholds that were tuned on its answers.

Training reads its scales here, and writes each manifest beside the weights, where the detector reads it.
`python manifests.py FOLDER` writes them alone, after a threshold has changed.
"""

import json
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

# The first channel, and the one after the last.
Span = tuple[int, int]


def spans(**widths: int) -> dict[str, Span]:
    ends = [sum(list(widths.values())[: count + 1]) for count in range(len(widths))]
    return {name: (end - width, end) for (name, width), end in zip(widths.items(), ends, strict=True)}


@dataclass(frozen=True)
class Port:
    """An input or an output. An output has one cell for each `stride` pixels."""

    channels: dict[str, Span]
    stride: int = 1

    @property
    def depth(self) -> int:
        return max(end for _, end in self.channels.values())

    def __getitem__(self, name: str) -> slice:
        return slice(*self.channels[name])

    def at(self, name: str) -> int:
        return self.channels[name][0]


@dataclass(frozen=True)
class Manifest:
    name: str
    input: Port
    outputs: dict[str, Port]
    scales: dict[str, float]
    thresholds: dict[str, float]


# RGB, its difference from the light-matched empty mat, and 1 if that is known.
AGAINST_EMPTY_MAT = Port(spans(picture=3, difference=3, hasEmpty=1))
# Each cell holds 2 x 2 logits.
MASK = spans(logits=4)
# Added to both of two pixels, it keeps the ratio of dark ones from running wild.
PEDESTAL = 8
# Added to a crop's standard deviation, it keeps the noise of a plain one small.
LEAST_SPREAD = 4

FINDER = Manifest(
    "finder",
    AGAINST_EMPTY_MAT,
    # Logits for a base's centre and its sizes, its offset in cells, and its heading's sine and cosine.
    {"ships": Port(spans(heat=1, size=3, offset=2, heading=2), stride=8), "obstacles": Port(MASK, stride=8)},
    # The picture is RGB / pictureUnit - 1, and its side a multiple of sideStep.
    {"pxPerMm": 0.5, "sideStep": 16, "pictureUnit": 64, "differenceUnit": 32, "pedestal": PEDESTAL},
    {
        # Low on purpose: the refiner and the outliner have the last word.
        "leastHeat": 0.2,
        "leastObstacleChance": 0.2,
        # Below this, a second guess is not worth trying.
        "faintHeat": 0.3,
        # Candidates with this much are looked at before the others.
        "strongHeat": 0.55,
        # One with this much is searched for all round, if the first looks find nothing.
        "searchHeat": 0.4,
        # Below this chance of its likeliest size, the next is tried too.
        "sureSize": 0.85,
    },
)

REFINER = Manifest(
    "refiner",
    # Less its mean, over its spread.
    Port(spans(picture=3)),
    # The correction right, forward and clockwise; the logs of the expected errors of place and heading; logits for no
    # such base and for 0 to 3 quarter turns; a logit for a printed insert; how much too wide, too long and skewed the
    # base looks, with the logs of the expected errors of these; and a logit for a mirrored token.
    {
        "pose": Port(
            spans(shift=2, turn=1, logErrors=2, verdicts=5, insert=1, stretch=3, logStretchErrors=3, mirrored=1),
            stride=64,
        )
    },
    # The guessed base spans basePx and faces up. Corrections count in the units. Training mirrors a share of crops.
    {
        "cropPx": 64,
        "basePx": 44,
        "shiftUnitPx": 2,
        "turnUnitDeg": 4,
        "stretchUnit": 0.03,
        "mirroredShare": 0.12,
        "leastSpread": LEAST_SPREAD,
    },
    {
        # Below this chance of a base, other guesses are tried too.
        "convincing": 0.9,
        # Below this chance of a base that faces as guessed, its other sides are tried too.
        "sureVerdict": 0.995,
        # A base with a larger expected error gets a second opinion.
        "vagueMm": 0.3,
        # The share of its score that an insert loses if it cannot be read.
        "unreadPenalty": 0.25,
        # Below this, the first look is no hint of where to look next.
        "faintPresence": 0.1,
        # Below this after the second guesses, a candidate is not worth the final looks.
        "hopeless": 0.4,
        # Low, because the pattern has the last word.
        "leastInsertLogit": -3,
        # Of both nets' answers together. A wing or a hull can pass for a base, so more is asked where one is expected.
        "leastScore": 0.62,
        "leastScoreAtMiniature": 0.7,
        # Cards lie over the mat's edge far more often than bases do.
        "leastScoreOverEdge": 0.75,
        # Bases with this much heat times verdict show how exact the picture allows a heading to be.
        "sure": 0.6,
        # Below this, a base's front cannot be told from its other sides.
        "sureFacing": 0.6,
        # From the mean error that the net expects to a 95% bound.
        "boundPerMm": 2.4,
        "boundPerDeg": 2.6,
        # How much too large it sees true bases, the share of a stretch that it reports, and the standard deviation for
        # each unit of error that it expects.
        "stretchBiasMm": 0.3,
        "stretchGain": 0.88,
        "spreadPerStretchError": 1.4,
        # Standard deviations of what it gets wrong in all small bases of a table alike: their size, their depth as
        # the camera sees it, and their width against their length.
        "sharedSizeError": 0.008,
        "sharedShapeError": 0.004,
        "sharedWidthError": 0.008,
        # Logarithms of odds: the most that one base can say for a mirrored picture, and what all must say together.
        "mostMirrorEvidence": 2.5,
        "leastMirrorEvidence": 6,
    },
)

OUTLINER = Manifest(
    "outliner",
    AGAINST_EMPTY_MAT,
    # The middle cell says whether there is an obstacle. The mask takes it that there is.
    {"presence": Port(spans(logit=1), stride=16), "mask": Port(MASK, stride=2)},
    # The picture is scaled as the refiner's, and the difference by differenceGain times as much.
    {"cropPx": 80, "pxPerMm": 0.76, "differenceGain": 2, "leastSpread": LEAST_SPREAD},
    {
        # The chance at which the outline runs.
        "level": 0.38,
        # Pixels with this chance are compared with the empty mat, and edges that are more alike are its artwork.
        "faintChance": 0.1,
        "mostLikeness": 0.75,
        # The finder's log odds, below which a place is not worth a look if it has compared it with the empty mat.
        "faintSpotWithEmpty": 0,
        # Log odds of an obstacle, by both nets together. More is asked where something else may pass for one: the
        # mat's artwork if the empty mat is not known, a logo at its edge, and a weathered miniature.
        "faintEvidence": -0.5,
        "leastEvidence": 2.5,
        "moreEvidenceUnaided": 1.2,
        "moreEvidenceAtEdge": 3,
        "moreEvidenceAtMiniature": 4,
        # And of the only one on a table, and of each beyond the six of a game; and less of the sixth.
        "moreEvidenceForFirst": 2.5,
        "moreEvidenceForExtra": 4,
        "lessEvidenceForLast": 1.5,
        # From the band that the net is undecided about to the distance within which 95% of the true outline lies.
        "leastBoundMm": 1,
        "boundPerBlur": 4.7,
    },
)


def write_manifest(manifest: Manifest, models: Path) -> None:
    def described(port: Port) -> dict[str, Any]:
        return {"depth": port.depth, **asdict(port)}

    outputs = {name: described(port) for name, port in manifest.outputs.items()}
    whole = asdict(manifest) | {"input": described(manifest.input), "outputs": outputs}
    (models / manifest.name / "manifest.json").write_text(json.dumps(whole, indent=2) + "\n")


if __name__ == "__main__":
    for each in (FINDER, REFINER, OUTLINER):
        write_manifest(each, Path(sys.argv[1]))
