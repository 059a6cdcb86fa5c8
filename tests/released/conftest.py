import pytest

from released.sample_pc import SamplePc, gather_code
from released.snapshots import unpack


@pytest.fixture(scope="session")
def standin_code(tmp_path_factory):
    return gather_code(tmp_path_factory.mktemp("code"))


@pytest.fixture(scope="session")
def sample_site(tmp_path_factory):
    """The very wheels that the samples were installed from."""
    root = tmp_path_factory.mktemp("site")
    unpack("site", root)
    return root


@pytest.fixture
def pc(tmp_path, serve, sample_site, standin_code):
    return SamplePc(tmp_path, serve(sample_site), standin_code)
