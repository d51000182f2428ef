from contextlib import closing

import pytest

from tests.support.in_process import InProcess


@pytest.fixture
def server(tmp_path):
    with closing(InProcess(tmp_path, seed=1, messages_per_second=1000)) as running:
        yield running
