"""A pytest plugin that fails whatever would otherwise be passed over in a run that reports success."""

import pytest


def fail(report, reason):
    report.outcome, report.longrepr = "failed", f"{reason} Every test must run and pass."


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    report = yield
    if hasattr(report, "wasxfail"):
        del report.wasxfail
        fail(report, "It is marked as expected to fail.")
    elif report.skipped:
        fail(report, f"{report.longrepr[2]}.")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    is_named_folder = isinstance(collector, pytest.Directory) and collector.session.isinitpath(collector.path)
    if report.skipped:
        fail(report, f"{report.longrepr[2]}.")
    elif collector.config.getoption("lf", False):
        pass  # --last-failed empties the files that passed
    elif report.passed and isinstance(collector, pytest.Module) and not report.result:
        fail(report, "The file holds no test.")
    elif report.passed and is_named_folder and not any(collector.path.rglob("test_*.py")):
        fail(report, "The folder holds no test.")
    return report
