import pytest

from kbscore._files.text import yaml_events


@pytest.fixture(autouse=True, scope="module", params=["c", "pure"])
def parser(request):
    """Every test of the reader runs on both parsers."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "pure":
            patch.setattr(yaml_events, "CParser", None)
        elif yaml_events.CParser is None:
            pytest.skip("the C parser is not installed")
        yield
