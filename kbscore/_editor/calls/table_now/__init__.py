"""Finding the turns that lead from the end of a game to the table as it is now, which is photographed or painted.

The page holds that table as a second draft, which has no turns.
"""
