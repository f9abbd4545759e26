import os

import pytest
from support.browser import BROWSER_TESTS
from support.site import serve_site

TIER = os.environ.get("TEST_TIER", "default")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        if item.get_closest_marker("slow"):
            return TIER == "all"
        return TIER != "fast" or not item.get_closest_marker("browser")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def pytest_runtest_setup(item):
    if item.get_closest_marker("browser") and not BROWSER_TESTS:
        pytest.skip("Set STAGEHAND_INTEGRATIONS_BROWSER_TESTS=1 to drive Chromium.")


@pytest.fixture(scope="session")
def site():
    with serve_site() as server:
        yield server
