import pytest

from kbscore._files.text import events


@pytest.fixture(scope="module", params=["c", "pure"])
def each_yaml_parser(request):
    """Runs a test with the C parser, and again with only the Python one, as in a browser."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "pure":
            patch.setattr(events, "CParser", None)
        elif events.CParser is None:
            pytest.skip("the C parser is not installed")
        yield
