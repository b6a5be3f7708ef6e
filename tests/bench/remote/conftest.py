import pytest

from uptake.wire.client import KEY_VARIABLE, VENDORS


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    vendors = [variable for vendor in VENDORS for variable in vendor.key_variables]
    for variable in (KEY_VARIABLE, "UPTAKE_KEY", "TWILIO_AUTH_TOKEN", *vendors):
        monkeypatch.delenv(variable, raising=False)
