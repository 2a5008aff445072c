import json

import pytest

from tests.snapshots.series import SET_UP


@pytest.fixture
def snapshots(write):
    """Writes a file for each table, and returns their names. A table lists only the hexes that change."""

    def snapshots(*tables, head=SET_UP):
        houses, names = {}, []
        for number, table in enumerate(tables, 1):
            for player, new in table.items():
                houses[player] = houses.get(player, set()) ^ set(new.split())
            listed = json.dumps({player: sorted(own) for player, own in houses.items()})
            names.append(write(f"{head}settlements: {listed}\n", f"{number}.yaml"))
        return names

    return snapshots
