"""Searching the rules on the page."""

from tests.browser.table import only
from tests.support import POSITION


@only("phone", "offline")
def test_a_question_finds_its_rule(open_table):
    table = open_table(POSITION)
    table.press("Rules")
    table.expect_text("#rules-found", "Show your terrain card")
    field = table.page.get_by_label("Ask about the rules")
    field.press_sequentially("quien empieza")
    table.expect_text("#rules-found", "Who starts")
    field.fill("<i>xyzzy")
    table.expect_text("#rules-found", 'No rule matches "<i>xyzzy"')
