import pytest

from underform.dataset.features import panphon


@pytest.fixture(scope="session")
def features():
    return panphon().of("aeiouyøɯptkbdɡszmnŋlrj")
