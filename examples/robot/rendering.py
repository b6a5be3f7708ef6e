"""The simulator's camera. It casts rays, so it needs no display and no OpenGL."""

import math
import threading
from typing import TypeVar

import mujoco
import numpy as np
import numpy.typing as npt
from simulator import Simulator

Picture = npt.NDArray[np.uint8]
Floats = npt.NDArray[np.float64]
T = TypeVar("T", bound=np.generic)

WIDTH, HEIGHT = 480, 360
BLOCK = 3  # Pixels each way. One ray serves a whole block, unless an edge runs through it.
EDGE = 10  # Of 255, between the colours of neighbouring blocks.
AMBIENT, LAMP, HEADLIGHT = 0.38, 0.46, 0.22  # Shares of full brightness.


class Camera:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator, self._model = simulator, simulator.model
        self._data = mujoco.MjData(self._model)  # Its own, so that the physics never waits for a picture.
        self._lock = threading.Lock()
        self._picture: Picture | None = None
        mujoco.mj_forward(self._model, self._data)
        self._eye, self._lamp = self._data.camera("eyes").xpos, self._data.light("lamp").xpos
        self._rays = _rays(self._model.camera("eyes").fovy[0], self._data.camera("eyes").xmat.reshape(3, 3))

    def picture(self) -> Picture:
        """The same array for as long as nothing moves."""
        with self._lock:
            state = self._simulator.state()
            if self._picture is None or not np.array_equal(state, self._data.qpos):
                self._data.qpos = state
                mujoco.mj_kinematics(self._model, self._data)
                self._picture = self._render()
            return self._picture

    def _render(self) -> Picture:
        coarse = self._shade(_blocks(self._rays)[:, :, BLOCK // 2, BLOCK // 2])
        picture, edges = coarse.repeat(BLOCK, axis=1).repeat(BLOCK, axis=0), _edges(coarse)
        _blocks(picture)[edges] = self._shade(_blocks(self._rays)[edges])
        return picture

    def _shade(self, directions: Floats) -> Picture:
        """The colour that each ray sees. The camera looks down, so every ray meets something."""
        rays = np.ascontiguousarray(directions.reshape(-1, 3))
        normals = np.empty_like(rays)
        geoms, distances = self._cast(self._eye, rays, normals)
        from_lamp = rays * distances[:, None] + (self._eye - self._lamp)
        lit = self._cast(self._lamp, from_lamp)[1] > 0.999
        facing_lamp = (-_dots(normals, from_lamp) / np.sqrt(_dots(from_lamp, from_lamp))).clip(0)
        light = AMBIENT + LAMP * lit * facing_lamp - HEADLIGHT * _dots(normals, rays)
        colours: Floats = (255 * self._model.geom_rgba[:, :3]).take(geoms, axis=0)
        return np.asarray(colours * light.clip(0, 1)[:, None], np.uint8).reshape(directions.shape)

    def _cast(self, start: Floats, rays: Floats, normals: Floats | None = None) -> tuple[npt.NDArray[np.int32], Floats]:
        """What each ray meets first, and at what multiple of its length. MuJoCo releases the GIL meanwhile."""
        geoms, distances = np.empty(len(rays), np.int32), np.empty(len(rays))
        flat = None if normals is None else normals.ravel()
        mujoco.mj_multiRay(
            self._model, self._data, start, rays.ravel(), None, True, -1, geoms, distances, flat, len(rays), math.inf
        )
        return geoms, distances


def _rays(field_of_view: float, axes: Floats) -> Floats:
    """The direction that each pixel looks in."""
    focal_length = HEIGHT / 2 / math.tan(math.radians(field_of_view) / 2)
    rows, columns = np.indices((HEIGHT, WIDTH))
    rays = np.dstack([columns - WIDTH / 2, HEIGHT / 2 - rows, np.full(rows.shape, -focal_length)]) @ axes.T
    return np.asarray(rays / np.linalg.norm(rays, axis=2, keepdims=True))


def _blocks(pixels: npt.NDArray[T]) -> npt.NDArray[T]:
    """A view, by the block's row and column and then by the pixel's."""
    return pixels.reshape(HEIGHT // BLOCK, BLOCK, WIDTH // BLOCK, BLOCK, 3).swapaxes(1, 2)


def _edges(picture: Picture) -> npt.NDArray[np.bool_]:
    """Both sides of each step in colour."""
    channels = np.moveaxis(picture, 2, 0).astype(np.int16, order="C")
    down, across = (abs(np.diff(channels, axis=axis)).max(axis=0) > EDGE for axis in (1, 2))
    edges = np.zeros(picture.shape[:2], bool)
    edges[1:] |= down
    edges[:-1] |= down
    edges[:, 1:] |= across
    edges[:, :-1] |= across
    return edges


def _dots(a: Floats, b: Floats) -> Floats:
    return np.asarray(np.einsum("ni,ni->n", a, b))
