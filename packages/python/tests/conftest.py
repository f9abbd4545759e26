import os

import pytest
from support.site import serve_site

TIER = os.environ.get("TEST_TIER", "default")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        if item.get_closest_marker("slow"):
            return TIER == "all"
        # Every test that opens a browser needs the site.
        return TIER != "fast" or "site" not in item.fixturenames

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.fixture(scope="session")
def site():
    with serve_site() as server:
        yield server
