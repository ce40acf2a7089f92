from contextlib import closing, nullcontext

import pytest

from infra.bootstrap import connect
from infra.settings import Settings


@pytest.fixture(params=["sqlite", "postgres"], ids="into-{}".format)
def target(request, tmp_path):
    """Another empty database, of each kind in turn."""
    embedded = request.param == "sqlite"
    with (
        nullcontext() if embedded else request.getfixturevalue("postgres").database() as url,
        closing(
            connect(Settings(data_dir=tmp_path / "target", database_url=url), create=True)
        ) as database,
    ):
        yield database
