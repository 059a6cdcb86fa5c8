"""Two environments' folders, for the tests in which a run on one must spare the other."""

import pytest


@pytest.fixture
def a(pc):
    return pc.home / "环境 a"


@pytest.fixture
def b(pc):
    return pc.home / "环境 b"
