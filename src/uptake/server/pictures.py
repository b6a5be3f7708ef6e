"""Pictures to and from the wire. The work is done on a thread, as the event loop paces every call's sound."""

import asyncio

import numpy as np
import numpy.typing as npt

from uptake.errors import UptakeError
from uptake.extras import has_vision
from uptake.wire.messages import WireError, to_data_uri

Picture = npt.NDArray[np.uint8]

QUALITY = 75


async def decoded(image: bytes, param: str) -> Picture:
    if not has_vision():
        raise WireError("vision_not_installed", "For pictures, the server needs the extra uptake[vision].", param)
    from uptake.media.pictures import as_picture

    try:
        return await asyncio.to_thread(as_picture, image)
    except UptakeError as error:
        raise WireError("invalid_image", f"{param}: {error}.", param) from error


async def encoded(picture: Picture) -> str:
    from uptake.media.pictures import to_jpeg

    return to_data_uri(await asyncio.to_thread(to_jpeg, picture, QUALITY))
