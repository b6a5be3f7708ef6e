import pytest
from agent_events import Beta, Live, Realtime
from relay_rig import Wire


@pytest.fixture(params=[Realtime, Beta, Live])
def dialect(request):
    return request.param()


@pytest.fixture
def wire(dialect):
    return Wire(dialect)
