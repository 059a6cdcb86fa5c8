import contextlib

import pytest

from support.mirror import Mirror
from support.pc import Pc
from support.wheels import publish_site

pytest.register_assert_rewrite("support.runs")


@pytest.fixture
def serve():
    """Starts mirrors that last for the test."""
    with contextlib.ExitStack() as stack:
        yield lambda root, **behaviour: stack.enter_context(Mirror(root, **behaviour))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    publish_site(root)
    return root


@pytest.fixture
def pc(tmp_path, serve, site):
    """A PC whose pip and catalog know only a loopback server."""
    machine = Pc(tmp_path)
    machine.use(serve(site))
    return machine


def pytest_itemcollected(item):
    """pip is the slow stand-in for uv, so its half of a test that runs on both is marked as slow."""
    if hasattr(item, "callspec") and any(value == "pip" for value in item.callspec.params.values()):
        item.add_marker(pytest.mark.slow)
