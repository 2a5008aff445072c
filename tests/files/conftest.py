import pytest

from kbscore._files.text import events


@pytest.fixture(autouse=True, scope="module", params=["c", "pure"])
def parser(request):
    """Every test of the reader runs on both parsers."""
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "pure":
            patch.setattr(events, "CParser", None)
        elif events.CParser is None:
            pytest.skip("the C parser is not installed")
        yield
