"""Rendering a whole table, together with the right answers about it."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator, default_rng

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.record import Record
from kbscore._core.photo.result import SeenPiece
from kbscore._core.setup.contents import sets_on
from kbscore._language.colours import colours_of
from kbscore._photo.vision.classes import CLASSES, EMPTY, HIDDEN, OTHERS, OWNERS
from kbscore._photo.vision.geometry import CENTRES, EXTENT, QUARTERS, SECTION, Array, Lattice, project, ring, scaling
from kbscore._photo.vision.pixels import sample
from kbscore._photo.vision.sections import READABLE_EXPANSIONS
from kbscore._photo.vision.terrain import TABLE

from . import figures, pieces, sprites, textures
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
    paints: Array
    """The paint of each of `ALL_COLOURS`."""


def render(
    board: Board,
    classes: Array,
    printing: Printing,
    conditions: Conditions,
    rng: Generator,
    paints: Array | None = None,
) -> Render:
    """`classes` has the reader's class for each hex. `paints` has one for each of `ALL_COLOURS`, or they are chosen."""
    stage = Stage(printing, conditions, rng)
    stage.scatter_clutter()
    centres = stage.lay_board(board)
    lattice = Lattice(stage.camera.homography, centres)
    pitch = float(np.median(lattice.pitches))
    places, colours = stage.house_places(centres, classes)
    if paints is None:
        paints = pieces.paint_box(rng)
    if conditions.screen:
        taken = classes < EMPTY
        houses = sprites.draw(stage.picture, lattice.pixels[taken], paints[classes[taken]], pitch, rng)
    else:
        solids = stage.add_others(pieces.build(places, paints[colours], rng), centres, classes, paints)
        houses = stage.draw_pieces(solids, pitch)
    cover = stage.reach_over(pitch)
    spots = stage.camera.view(np.dstack([centres[:, None] + ring(0.2), np.full((len(centres), 6), 0.2)]))
    covered = sample(cover[..., None], spots).mean((1, 2))
    picture = develop(stage.picture, houses, conditions, pitch, rng)
    return Render(picture, lattice, stage.kinds, covered, paints)


def render_game(game: Record, conditions: Conditions, seed: int, printing: Printing | None = None) -> Render:
    """Render a position. The default printing is kbscore's own drawings."""
    classes = np.full(len(CENTRES), EMPTY)
    for owner, piece, covered in game.covered():
        colour = None if owner is None else colours_of(game)[owner]
        classes[hexes.indices(covered)] = CLASSES.index(SeenPiece(colour, piece))
    if printing is None:
        printing = textures.own_printing(*(box for box in READABLE_EXPANSIONS if box in sets_on(game.board)))
    return render(game.board, classes, printing, conditions, default_rng(seed))


def _pose(place: Array, angle: float) -> Array:
    cosine, sine = np.cos(angle), np.sin(angle)
    return np.array([[cosine, -sine, place[0]], [sine, cosine, place[1]], [0, 0, 1]])


class Stage:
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
            for centre in centres[hexes.indices(covered)]:
                face = textures.cave_face if marker == "cave" and rng.random() < 0.8 else textures.tile_face
                self.put(face(rng), HEXAGON * 0.92, _pose(centre + rng.normal(0, 0.05, 2), rng.uniform(0, 7)))
        return centres

    def lay_hall(self, centres: Array, paint: Array) -> None:
        face, offset = textures.hall_face(paint, self.rng), self.rng.normal(0, 0.05, 2)
        angle = self.rng.integers(6) * np.pi / 3
        for centre in centres:
            self.put(face, HEXAGON * 1.02, _pose(centre + offset, angle))

    def add_others(self, solids: pieces.Solids, centres: Array, classes: Array, paints: Array) -> pieces.Solids:
        """Add the pieces that are not houses."""
        rng = self.rng
        for number, (colour, piece) in enumerate(OTHERS, HIDDEN + 1):
            places = centres[classes == number]
            if piece is None or len(places) == 0:
                continue
            paint = figures.stone(rng) if colour is None else paints[OWNERS[number]]
            if piece.wide:
                self.lay_hall(places, paint)
            else:
                faces = figures.carve(piece.id, places + rng.normal(0, 0.08, places.shape).clip(-0.2, 0.2), rng)
                solids = solids.joined(faces, pieces.uneven(np.tile(paint, (len(places), 1)), rng))
        return solids

    def house_places(self, centres: Array, classes: Array) -> tuple[Array, Array]:
        """Return the place and the class of each house, with three heaps of spare houses beside the board."""
        rng, harsh = self.rng, self.conditions.harshness
        taken = classes < EMPTY
        offsets = rng.normal(0, 0.05 + harsh * rng.uniform(0, 0.09), (taken.sum(), 2))
        offsets *= np.minimum(1, 0.28 / np.hypot(*offsets.T))[:, None]
        places, colours = list(centres[taken] + offsets), list(classes[taken])
        heaps = [(self.beside(1.6), rng.choice(colours)) for _ in range(3)] if colours else []
        for heap, colour in heaps:
            places += list(heap + rng.uniform(-1.2, 1.2, (6, 2)))
            colours += [colour] * 6
        return np.reshape(places, (-1, 2)), np.array(colours, int)

    def draw_pieces(self, solids: pieces.Solids, pitch: float) -> Array:
        """Light the table and draw the pieces. Return where they are, from 0 to 1."""
        lighting, view = self.lights(), self.camera.view
        if self.conditions.shadows:
            self.picture = pieces.shade(self.picture, solids, view, lighting, pitch)
        else:
            self.picture = as_bytes(self.picture * np.float32(pieces.HEADROOM * self.rng.uniform(0.85, 1.1)))
        return pieces.draw(self.picture, solids, view, self.camera.eye, lighting, self.conditions.lacquer, self.rng)

    def lights(self) -> pieces.Lighting:
        rng, harsh = self.rng, self.conditions.harshness
        ambient = np.interp(rng.random() ** 1.6, (0, 1), (0.42 - 0.38 * harsh, 0.9 - 0.15 * harsh))
        lamps = []
        for share in rng.dirichlet(np.ones(rng.choice((1, 1, 2, 3)))):
            slant, turn = np.radians((50 + 20 * harsh) * rng.random() ** 0.7), rng.uniform(0, 2 * np.pi)
            direction = np.array([np.sin(slant) * np.cos(turn), np.sin(slant) * np.sin(turn), np.cos(slant)])
            tint = np.exp(harsh * rng.normal(0, 0.18) * np.array([1, 0, -1.3]))
            lamps.append(pieces.Lamp(direction, (1 - ambient) * share * tint, rng.uniform(0.015, 0.14)))
        return pieces.Lighting(ambient * np.exp(harsh * rng.normal(0.05, 0.15) * np.array([-1, 0, 1.3])), lamps)

    def reach_over(self, pitch: float) -> Array:
        """Put hands and cards over the board, and return where they are, from 0 to 1."""
        rng, cover = self.rng, np.zeros(self.picture.shape[:2], np.uint8)
        for _ in range(self.conditions.hands):
            place = rng.uniform(-0.5, 0.5, 2) * EXTENT
            if rng.random() < 0.35:
                fill(cover, self.put(self.card(), _CARD, _pose(place, rng.uniform(0, 7))), 255)
                continue
            cover |= self.draw_arm(place, pitch)
        self.kinds[cover > 127] = TABLE
        return blurred(cover, 1) / np.float32(255)

    def draw_arm(self, place: Array, pitch: float, sleeve: Array | None = None) -> Array:
        """Reach for this place from outside the board, and return where the arm is, from 0 to 255."""
        rng, cover = self.rng, np.zeros(self.picture.shape[:2], np.uint8)
        reach = self.camera.homography @ _pose(place, np.arctan2(place[1], place[0]) + rng.normal(0, 0.4))
        skin = rng.dirichlet(np.full(len(_SKINS), 0.5)) @ _SKINS * pieces.HEADROOM
        fingers = [((rng.uniform(-0.5, 1.5), 1.25 * side), (4, 0.8 * side), 0.7, skin) for side in np.r_[-1.5:2]]
        cloth = rng.uniform(10, 200, 3) if sleeve is None else sleeve
        for tip, root, width, colour in (*fingers, ((4.5, 0), (9, 0), 3, skin), ((9, 0), (20, 0), 3.4, cloth)):
            limb = np.zeros_like(cover)
            ends = project(reach, np.array([tip, root])).clip(-1e4, 1e4).astype(int).tolist()
            cv2.line(limb, ends[0], ends[1], (255,), int(width * pitch), cv2.LINE_AA)
            share = limb / np.float32(255)
            bulge = 0.35 + 0.65 * cv2.blur(share, (int(width * pitch * 0.6),) * 2)
            folds = 1 + 0.04 * noise(rng, self.conditions.size, 90)
            flesh = as_bytes((bulge * folds)[..., None] * colour.astype(np.float32))
            self.picture = cv2.blendLinear(flesh, self.picture, share, 1 - share)
            cover |= limb
        return cover
