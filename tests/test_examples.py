from examples.generate import examples
from tests.support import EXAMPLES, example, totals


def test_the_examples_are_what_their_seeds_generate():
    generated = dict(examples())
    files = [path.relative_to(EXAMPLES).as_posix() for path in EXAMPLES.rglob("*") if path.suffix in (".yaml", ".json")]
    assert {name: example(name) for name in files} == generated


def test_the_three_forms_of_the_finished_game_agree():
    assert [totals(example(name)) for name in ("finished.yaml", "finished.json", "game.yaml")] == [[51, 61, 47, 64]] * 3
