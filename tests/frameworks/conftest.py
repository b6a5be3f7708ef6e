import pytest
from framework_rig import EXAMPLES, Rig


@pytest.fixture(params=list(EXAMPLES))
def rig(request, tmp_path, monkeypatch):
    return Rig(request.param, tmp_path, monkeypatch)
