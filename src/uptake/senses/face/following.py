"""Following a face and its hands from picture to picture, so that the costly searches are seldom needed."""

import math

import numpy as np
from PIL import Image

from uptake.senses.face.landmarks import Landmarker, face_region, hand_region
from uptake.senses.face.regions import Points, Region, distance

FACE_SEARCH = 0.45  # Seconds between searches for a second face. A lost face is sought in every picture.
HAND_SEARCH = 0.28  # Seconds. This is the costliest model, and its wait adds to the time to notice a raised hand.
BACKGROUND = 0.5  # Of the largest face's size. A smaller one is twice as far off, or is a picture on the wall.
MOST_FACES, MOST_PALMS = 6, 3  # Candidates that are checked in one search, which bounds the cost of a crowd.
REACH = 4.0  # Times the face's region: the square round it in which hands are sought.
SAME_PLACE = 0.3  # Of a region's side.
SETTLED = 0.06  # Of a region's side. A face that is further from its middle is fitted again, as the fit would lag.


class FaceFollower:
    def __init__(self, landmarker: Landmarker) -> None:
        self.has_company = False
        self._landmarker = landmarker
        self._mesh: Points | None = None
        self._searched = -math.inf

    def follow(self, image: Image.Image, at: float) -> Points | None:
        """The mesh of the nearest face."""
        mesh = None if self._mesh is None else self._fitted(image, face_region(self._mesh))
        if mesh is None or at - self._searched >= FACE_SEARCH:
            self._searched = at
            meshes = sorted(self._search(image, mesh), key=_size, reverse=True)
            self.has_company = len(meshes) > 1 and _size(meshes[1]) > BACKGROUND * _size(meshes[0])
            if meshes and (mesh is None or _size(mesh) <= BACKGROUND * _size(meshes[0])):
                mesh = meshes[0]
        self._mesh = mesh
        return mesh

    def _search(self, image: Image.Image, known: Points | None) -> list[Points]:
        """The detector also fires on fruit and on shirts, so only what takes a mesh is a face."""
        meshes = [] if known is None else [known]
        for region in self._landmarker.faces(image)[:MOST_FACES]:
            taken = [face_region(mesh) for mesh in meshes]
            mesh = self._fitted(image, region) if _is_new(region, taken) else None
            if mesh is not None and _is_new(face_region(mesh), taken):
                meshes.append(mesh)
        return meshes

    def _fitted(self, image: Image.Image, region: Region) -> Points | None:
        if (mesh := self._landmarker.mesh(image, region)) is None:
            return None
        found = face_region(mesh)
        astray = distance(found.centre, region.centre) + abs(found.side - region.side)
        return mesh if astray < SETTLED * region.side else self._landmarker.mesh(image, found)


class HandFollower:
    def __init__(self, landmarker: Landmarker) -> None:
        self._landmarker = landmarker
        self._hands: list[Points] = []
        self._searched = -math.inf

    def follow(self, image: Image.Image, mesh: Points, at: float) -> list[Points]:
        """The hands that are near this face."""
        regions, near = [hand_region(hand) for hand in self._hands], _surroundings(image, mesh)
        if len(regions) < 2 and at - self._searched >= HAND_SEARCH:
            self._searched = at
            regions += self._landmarker.palms(image, near)[:MOST_PALMS]
        self._hands = []
        for region in regions:
            wanted = len(self._hands) < 2 and np.abs(region.centre - near.centre).max() < near.side / 2
            new = wanted and _is_new(region, [hand_region(hand) for hand in self._hands])
            if new and (hand := self._landmarker.hand(image, region)) is not None:
                self._hands.append(hand)
        return self._hands


def _surroundings(image: Image.Image, mesh: Points) -> Region:
    face = face_region(mesh)
    return min(Region(face.centre, REACH * face.side), Region.whole(image), key=lambda region: region.side)


def _is_new(region: Region, known: list[Region]) -> bool:
    return all(distance(region.centre, other.centre) > SAME_PLACE * max(region.side, other.side) for other in known)


def _size(mesh: Points) -> float:
    return face_region(mesh).side
