"""A render of a whole table, with the truth about it."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator, default_rng

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.record import COLOURS, Record
from kbscore._core.setup.contents import sets_on
from kbscore._language.colours import colours_of
from kbscore._photo.vision.classes import CLASSES, EMPTY, HIDDEN, OTHERS
from kbscore._photo.vision.geometry import CENTRES, EXTENT, QUARTERS, SECTION, Array, Lattice, project, ring, scaling
from kbscore._photo.vision.pixels import sample
from kbscore._photo.vision.sections import READABLE_EXPANSIONS
from kbscore._photo.vision.terrain import TABLE

from . import figures, pieces, textures
from .camera import Camera, Conditions, develop
from .textures import HEXAGON, ON_SHEET, Printing, as_bytes, blurred, fill, noise

_SKINS = np.array([(245, 205, 180), (222, 165, 135), (190, 135, 95), (105, 68, 48)])
_CARD = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (1.05, 1.6)


class Render(NamedTuple):
    picture: Array
    lattice: Lattice
    kinds: Array
    """The terrain at each pixel."""
    covered: Array
    """For each hex, how much of a house there would be behind a hand or a card."""


def render(board: Board, standing: Array, printing: Printing, conditions: Conditions, rng: Generator) -> Render:
    """`standing` has the reader's class for each hex. `HIDDEN` is a piece from another game."""
    stage = _Stage(printing, conditions, rng)
    stage.scatter_clutter()
    centres = stage.lay_board(board)
    lattice = Lattice(stage.camera.homography, centres)
    pitch = float(np.median(lattice.pitches))
    houses = stage.stand_pieces(centres, standing, pitch)
    cover = stage.reach_over(pitch)
    spots = stage.camera.view(np.dstack([centres[:, None] + ring(0.2), np.full((len(centres), 6), 0.2)]))
    covered = sample(cover[..., None], spots).mean((1, 2))
    return Render(develop(stage.picture, houses, conditions, pitch, rng), lattice, stage.kinds, covered)


def render_game(game: Record, conditions: Conditions, seed: int) -> Render:
    """A position, in kbscore's own drawings."""
    standing = np.full(len(CENTRES), EMPTY)
    for owner, piece, covered in game.covered():
        thing = (None if owner is None else colours_of(game)[owner], piece)
        standing[_indices(covered)] = CLASSES.index(thing) if thing in CLASSES else HIDDEN
    printing = textures.own_printing(*(box for box in READABLE_EXPANSIONS if box in sets_on(game.board)))
    return render(game.board, standing, printing, conditions, default_rng(seed))


def _indices(some: hexes.Hexes) -> list[int]:
    return [hexes.index(single) for single in hexes.each(some)]


def _pose(place: Array, angle: float) -> Array:
    cosine, sine = np.cos(angle), np.sin(angle)
    return np.array([[cosine, -sine, place[0]], [sine, cosine, place[1]], [0, 0, 1]])


class _Stage:
    def __init__(self, printing: Printing, conditions: Conditions, rng: Generator) -> None:
        self.printing, self.conditions, self.rng = printing, conditions, rng
        self.camera = Camera.framing(conditions)
        top = textures.table_top(printing, rng) if conditions.cloth else textures.wood(rng)
        laid = self.camera.homography @ _pose(np.zeros(2), rng.uniform(0, 7)) @ scaling(1 / 14, (-27, -27))
        self.picture: Array = cv2.warpPerspective(top, laid, conditions.size, borderMode=cv2.BORDER_REFLECT)
        self.kinds: Array = np.full(self.picture.shape[:2], TABLE, np.uint8)

    def beside(self, room: float) -> Array:
        """A place on the table that is this far from the board, at least."""
        while True:
            place: Array = self.rng.uniform(-1, 1, 2) * (EXTENT / 2 + room + 5)
            if (np.abs(place) > EXTENT / 2 + room).any():
                return place

    def put(self, face: Array, outline: Array, pose: Array) -> Array:
        """Lay a convex piece of card, and return its outline in the picture."""
        seen = project(self.camera.homography @ pose, outline)
        left, top = seen.min(0).clip(0).astype(int).tolist()
        right, bottom = (seen.max(0).clip(0) + 3).astype(int).tolist()
        window = self.picture[top:bottom, left:right]
        if window.size:
            stretch = np.diag([*(np.ptp(outline, axis=0) / face.shape[1::-1]), 1])
            to_window = scaling(1, (-left, -top)) @ self.camera.homography @ pose @ scaling(1, outline.min(0)) @ stretch
            mask = np.zeros(window.shape[:2], np.uint8)
            fill(mask, seen - (left, top), 255)
            self.blend(window, face, mask, to_window)
        return seen

    def blend(self, window: Array, face: Array, mask: Array, to_window: Array) -> None:
        """Cover the masked part of the window, and darken what lies just below, as a cut edge does."""
        warped = cv2.warpPerspective(face, to_window, window.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
        share = mask / np.float32(255)
        below = 1 - 0.5 * np.vstack([share[:1], share[:-1]])
        window[:] = cv2.blendLinear(warped, as_bytes(window * below[..., None]), share, 1 - share)

    def put_sheet(self, sheet: Array, kinds: Array, pose: Array, *, face_up: bool) -> None:
        to_picture = self.camera.homography @ pose @ np.linalg.inv(ON_SHEET)
        size = self.conditions.size
        self.blend(
            self.picture, sheet, cv2.warpPerspective((kinds != TABLE) * np.uint8(255), to_picture, size), to_picture
        )
        if face_up:
            seen = cv2.warpPerspective(kinds, to_picture, size, flags=cv2.INTER_NEAREST, borderValue=(TABLE,))
            self.kinds = np.minimum(self.kinds, seen)

    def card(self) -> Array:
        face = textures.scrap(self.printing, self.rng, (42, 64), 12, 50)
        if self.rng.random() < 0.5:
            face[self.rng.integers(20, 50) :] = self.rng.uniform(60, 250) + self.rng.normal(0, 2, 3)
        return np.pad(face, ((2, 2), (2, 2), (0, 0)), constant_values=230)

    def scatter_clutter(self) -> None:
        rng = self.rng
        if rng.random() < 0.4:  # The gold track, on the back of a spare section.
            back = as_bytes(rng.uniform(150, 220) * np.array([1, 0.95, 0.75]) + np.zeros((*textures.SHEET[::-1], 1)))
            for centre in SECTION:
                spot = project(ON_SHEET, centre + ring(0.35, count=12))
                fill(back, spot, (rng.uniform(190, 225),) * 3)
                fill(back, spot.mean(0) + rng.normal(0, 5, (3, 2)), (70, 60, 45))
            place = np.array([rng.choice((-1, 1)) * (15.1 + rng.exponential(0.7)), rng.choice((-4.33, 4.33))])
            self.put_sheet(back, textures.sheet_kinds(next(iter(self.printing))), _pose(place, 0), face_up=False)
        for _ in range(rng.integers(3, 9)):
            self.put(self.card(), _CARD, _pose(self.beside(1.8), rng.uniform(0, 7)))
        for _ in range(rng.integers(4, 16)):
            self.put(textures.tile_face(rng), HEXAGON * 0.95, _pose(self.beside(0.4), rng.uniform(0, 7)))

    def lay_board(self, board: Board) -> Array:
        """Lay the sections and the tiles that are left on them, and return the middle of each hex."""
        rng, harsh, centres = self.rng, self.conditions.harshness, CENTRES.copy()
        sheets = textures.reprinted(self.printing, board.sections, rng, harsh)
        for section, sheet, quarter in zip(board.sections, sheets, QUARTERS, strict=True):
            middle = CENTRES[quarter].mean(0)
            pose = _pose(middle + np.sign(middle) * self.conditions.gap / 2, rng.normal(0, 0.003))
            centres[quarter] = project(pose, SECTION)
            turned = scaling(-1 if section in board.rotated else 1)
            self.put_sheet(sheet, textures.sheet_kinds(section), pose @ turned, face_up=True)
        for centre in centres[[letter in "LN" for letter in board.letters]]:
            for _ in range(rng.integers(3)):
                pose = _pose(centre + rng.normal(0, 0.04 + harsh * rng.exponential(0.12), 2), rng.uniform(0, 7))
                self.put(textures.tile_face(rng), HEXAGON * 0.92, pose)
        for marker, covered in board.markers.items():
            for centre in centres[_indices(covered)]:
                face = textures.cave_face if marker == "cave" and rng.random() < 0.8 else textures.tile_face
                self.put(face(rng), HEXAGON * 0.92, _pose(centre + rng.normal(0, 0.05, 2), rng.uniform(0, 7)))
        return centres

    def lay_hall(self, centres: Array, paint: Array) -> None:
        face, slip = textures.hall_face(paint, self.rng), self.rng.normal(0, 0.05, 2)
        angle = self.rng.integers(6) * np.pi / 3
        for centre in centres:
            self.put(face, HEXAGON * 1.02, _pose(centre + slip, angle))

    def add_others(self, solids: pieces.Solids, centres: Array, standing: Array, paints: Array) -> pieces.Solids:
        """The pieces that are not houses."""
        rng = self.rng
        for number, (colour, piece) in enumerate(OTHERS, HIDDEN + 1):
            if piece is None or not len(places := centres[standing == number]):
                continue
            paint = figures.stone(rng) if colour is None else paints[COLOURS.index(colour)]
            if piece.wide:
                self.lay_hall(places, paint)
            else:
                faces = figures.carve(piece.id, places + rng.normal(0, 0.08, places.shape).clip(-0.2, 0.2), rng)
                solids = solids.joined(faces, pieces.uneven(np.tile(paint, (len(places), 1)), rng))
        return solids

    def stand_pieces(self, centres: Array, standing: Array, pitch: float) -> Array:
        rng, harsh = self.rng, self.conditions.harshness
        taken = (standing != EMPTY) & (standing <= HIDDEN)
        offsets = rng.normal(0, 0.05 + harsh * rng.uniform(0, 0.09), (taken.sum(), 2))
        offsets *= np.minimum(1, 0.28 / np.hypot(*offsets.T))[:, None]
        heaps = [(self.beside(1.6), rng.choice(standing[taken])) for _ in range(3 * taken.any())]
        spares = [(heap + spot, colour) for heap, colour in heaps for spot in rng.uniform(-1.2, 1.2, (6, 2))]
        places = np.vstack([centres[taken] + offsets, *(place for place, _ in spares)])
        colours = np.array([*standing[taken], *(colour for _, colour in spares)], int)
        paints = pieces.paint_box(rng)
        solids = self.add_others(pieces.build(places, paints[colours], rng), centres, standing, paints)
        ambient, lamps = self.lights()
        self.picture = pieces.shade(self.picture, solids, self.camera.view, ambient, lamps, pitch)
        return pieces.draw(self.picture, solids, self.camera.view, self.camera.eye, ambient, lamps, rng)

    def lights(self) -> tuple[Array, list[pieces.Lamp]]:
        rng, harsh = self.rng, self.conditions.harshness
        ambient = rng.uniform(0.45 - 0.38 * harsh, 0.9 - 0.15 * harsh)
        lamps = []
        for share in rng.dirichlet(np.ones(rng.choice((1, 1, 2, 3)))):
            slant, turn = np.radians((50 + 20 * harsh) * rng.random() ** 0.7), rng.uniform(0, 2 * np.pi)
            direction = np.array([np.sin(slant) * np.cos(turn), np.sin(slant) * np.sin(turn), np.cos(slant)])
            tint = np.exp(harsh * rng.normal(0, 0.18) * np.array([1, 0, -1.3]))
            lamps.append(pieces.Lamp(direction, (1 - ambient) * share * tint, rng.uniform(0.015, 0.14)))
        return ambient * np.exp(harsh * rng.normal(0.05, 0.15) * np.array([-1, 0, 1.3])), lamps

    def reach_over(self, pitch: float) -> Array:
        """Put hands and cards over the board, and return where they are, from 0 to 1."""
        rng, cover = self.rng, np.zeros(self.picture.shape[:2], np.uint8)
        for _ in range(self.conditions.hands):
            place = rng.uniform(-0.5, 0.5, 2) * EXTENT
            if rng.random() < 0.35:
                fill(cover, self.put(self.card(), _CARD, _pose(place, rng.uniform(0, 7))), 255)
                continue
            reach = self.camera.homography @ _pose(place, np.arctan2(place[1], place[0]) + rng.normal(0, 0.4))
            skin = rng.dirichlet(np.full(len(_SKINS), 0.5)) @ _SKINS * pieces.HEADROOM
            fingers = [((rng.uniform(-0.5, 1.5), 1.25 * side), (4, 0.8 * side), 0.7, skin) for side in np.r_[-1.5:2]]
            sleeve = rng.uniform(10, 200, 3)
            for tip, root, width, colour in (*fingers, ((4.5, 0), (9, 0), 3, skin), ((9, 0), (20, 0), 3.4, sleeve)):
                limb = np.zeros_like(cover)
                ends = project(reach, np.array([tip, root])).clip(-1e4, 1e4).astype(int).tolist()
                cv2.line(limb, ends[0], ends[1], (255,), int(width * pitch), cv2.LINE_AA)
                share = limb / np.float32(255)
                bulge = 0.35 + 0.65 * cv2.blur(share, (int(width * pitch * 0.6),) * 2)
                folds = 1 + 0.04 * noise(rng, self.conditions.size, 90)
                flesh = as_bytes((bulge * folds)[..., None] * colour.astype(np.float32))
                self.picture = cv2.blendLinear(flesh, self.picture, share, 1 - share)
                cover |= limb
        self.kinds[cover > 127] = TABLE
        return blurred(cover, 1) / np.float32(255)
