import os
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Tests share one cache of readings, which starts empty and is not the user's."""
    os.environ["IMITGEN_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("the benchmark data sets are not in ../shared/data")
    return DATA


@pytest.fixture(scope="session")
def readers():
    from imitgen.readers import Readers

    return Readers.of()


@pytest.fixture(scope="session")
def prior():
    from imitgen.prior.model import PriorModel

    return PriorModel.load()


@pytest.fixture(scope="module")
def one_prior(prior):
    """Has every run use the same copy of the prior model, so that its language model is loaded only once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("imitgen.prior.model.PriorModel.load", lambda folder=None: prior)
        yield
