import gc

import pytest


@pytest.fixture(autouse=True)
def no_client_left_over(request):
    """An SDK's client closes itself on whichever loop is running when it is collected, and fails that loop's test."""
    if request.node.get_closest_marker("anyio"):
        gc.collect()
