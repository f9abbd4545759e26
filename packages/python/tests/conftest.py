import pytest
from support.site import serve_site


@pytest.fixture(scope="session")
def site():
    with serve_site() as server:
        yield server
