import os

import pytest

from hybrid_ie import HybridIEError
from hybrid_ie.core.cores import core_count


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system has no CPU affinity")
def test_only_the_allowed_cores_count(monkeypatch):
    monkeypatch.delenv("HYBRID_IE_CORES", raising=False)
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert core_count() == 1
    finally:
        os.sched_setaffinity(0, allowed)
    assert core_count() == len(allowed)


def test_the_variable_gives_the_count(monkeypatch):
    monkeypatch.setenv("HYBRID_IE_CORES", " 5 ")
    assert core_count() == 5


@pytest.mark.parametrize("given", ["0", "-1", "1.5", "all"])
def test_any_other_value_is_refused(given, monkeypatch):
    monkeypatch.setenv("HYBRID_IE_CORES", given)
    with pytest.raises(HybridIEError, match="whole number"):
        core_count()
