import pytest
from documents import PARKING, filled

from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.sentences import SentenceEncoder


@pytest.fixture(scope="module")
def encoder():
    return shelf.load(CATALOG["sentences"], SentenceEncoder)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UPTAKE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def folder(tmp_path):
    return filled(tmp_path / "documents", {"parking.txt": PARKING})
