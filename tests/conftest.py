import os
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, so that no test touches a player's games."""
    monkeypatch.setenv("KLONDIKE_HOME", str(tmp_path / "home"))
    for sign_of_a_reader in ("ACCESSIBLE", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(sign_of_a_reader, raising=False)
    return tmp_path / "home"


def pytest_collection_modifyitems(config, items):
    if sys.platform != "linux":
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("linux")])
        items[:] = [item for item in items if not item.get_closest_marker("linux")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _skip_fails_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skip_fails_in_ci((yield))


def _skip_fails_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
