"""Find the lines of text in the picture of a page, and set the page straight."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from hybrid_ie.readers.ocr.networks import FINDER, run
from hybrid_ie.readers.pdf.geometry import Box

_GLANCE, _CLOSE_LOOK = 640, 1184  # pixels along the page's longer side
_INK, _SURE = 0.3, 0.5
_BORDER = 0.75  # the network marks only the core of a line; this much of its height is added all round
_STRAIGHT = 0.15  # degrees
_MOST_LINES = 1500


class Line(NamedTuple):
    """In pixels. The angle is in degrees, clockwise from level."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    @property
    def box(self) -> Box:
        across, down = self.length / 2, self.height / 2
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)

    def cut_from(self, picture: np.ndarray) -> np.ndarray:
        turn = cv2.getRotationMatrix2D((self.x, self.y), self.angle, 1)
        turn[:, 2] -= np.array(self.box[:2])
        size = math.ceil(self.length), math.ceil(self.height)
        return cv2.warpAffine(picture, turn, size, borderMode=cv2.BORDER_REPLICATE)


def straightened(picture: np.ndarray) -> np.ndarray:
    """With its lines level, though perhaps upside down."""
    cores = [core for core in _cores(picture, _GLANCE) if core.length > 4 * core.height]
    if sum(core.length if abs(core.angle) > 45 else -core.length for core in cores) > 0:
        picture = np.ascontiguousarray(np.rot90(picture))
        cores = [core for core in _cores(picture, _GLANCE) if core.length > 4 * core.height]
    longest = sorted((core for core in cores if abs(core.angle) < 45), key=lambda core: -core.length)[:15]
    angle = float(np.median([core.angle for core in longest])) if longest else 0
    if abs(angle) < _STRAIGHT:
        return picture
    height, width = picture.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    return cv2.warpAffine(picture, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def text_lines(picture: np.ndarray) -> list[Line]:
    """Of a straight page. What runs up its margin or across it is a stamp, and is left out."""
    lines = []
    for core in _cores(picture, max(_CLOSE_LOOK, max(picture.shape) // 2)):
        if core.length < 3 * core.height:  # too short to have a direction
            across, down = (core.length, core.height) if abs(core.angle) < 45 else (core.height, core.length)
            core = Line(core.x, core.y, across, down, 0)
        if abs(core.angle) < 10:
            border = 2 * _BORDER * core.height * core.length / (core.length + core.height)
            lines.append(core._replace(length=core.length + border, height=core.height + border))
    return lines


def _cores(picture: np.ndarray, side: int) -> list[Line]:
    height, width = (max(32, round(size * side / max(picture.shape) / 32) * 32) for size in picture.shape)
    chances = run(FINDER, picture, width, height)[0]
    scale = np.array([picture.shape[1] / width, picture.shape[0] / height], np.float32)
    outlines, _ = cv2.findContours((chances > _INK).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    cores = []
    for outline in outlines[:_MOST_LINES]:
        left, top, across, down = cv2.boundingRect(outline)
        patch = chances[top : top + down, left : left + across]
        if min(across, down) < 3 or patch[patch > _INK].mean() < _SURE:
            continue
        (x, y), (length, thickness), angle = cv2.minAreaRect((outline.astype(np.float32) + 0.5) * scale)
        if length < thickness:
            length, thickness, angle = thickness, length, angle + 90
        cores.append(Line(x, y, length + float(scale[0]), thickness + float(scale[1]), (angle + 90) % 180 - 90))
    return cores
