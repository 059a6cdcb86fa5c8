import contextlib

import pytest

from support.mirror import Mirror
from support.pc import RTX_3060, Pc
from support.projects import publish_for_projects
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


@pytest.fixture(scope="session")
def project_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("project-site")
    publish_for_projects(root)
    return root


@pytest.fixture
def lab(tmp_path, serve, project_site):
    """A PC with an RTX 3060, and an index that has several releases of torch and of other packages."""
    machine = Pc(tmp_path)
    machine.use(serve(project_site, json_pages=True, upload_times=True))
    machine.plug_in("580.65", RTX_3060)
    return machine


def pytest_itemcollected(item):
    """pip is the slow stand-in for uv, so its half of a test that runs on both is marked as slow."""
    if hasattr(item, "callspec") and any(value == "pip" for value in item.callspec.params.values()):
        item.add_marker(pytest.mark.slow)
