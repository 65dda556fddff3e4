"""Apply patient merges and erasures to a store.

Both are kept for ever as facts, and a store's patients follow from the facts alone. Laptops that
have exchanged them therefore agree, in whatever order they did so.
"""

from neurokiosk.records.database import Database


def reconcile(database: Database) -> list[str]:
    """Returns the record numbers that it deleted."""
    survivors = _survivors(database)
    database.run_many(
        "UPDATE patients SET survivor = ?1 WHERE record_number = ?2 AND survivor != ?1",
        ((survivor, number) for number, survivor in survivors.items()),
    )
    # The same person under another laptop's number; one who registered again later is spared.
    database.run(
        """INSERT OR IGNORE INTO erasures (record_number, at)
        SELECT patients.record_number, at FROM erasures JOIN patients USING (identity)
        WHERE created <= at"""
    )
    erased_at = {
        survivors.get(number, number): at_us
        for number, at_us in database.rows("SELECT record_number, at FROM erasures")
    }
    database.run_many(
        "INSERT OR IGNORE INTO erasures (record_number, at) VALUES (?, ?)",
        ((number, erased_at[root]) for number, root in survivors.items() if root in erased_at),
    )
    database.run("DELETE FROM media WHERE visit_id IN (SELECT visit_id FROM withdrawals)")
    database.run("DELETE FROM visits WHERE id IN (SELECT visit_id FROM withdrawals WHERE whole)")
    database.run("DELETE FROM home_pairings WHERE id IN (SELECT pairing FROM home_erasures)")
    database.run(
        """UPDATE visits INDEXED BY visits_home SET home = NULL, home_pairings = NULL
        WHERE home_pairings NOTNULL
        AND EXISTS (SELECT 1 FROM home_erasures WHERE instr(home_pairings, pairing))"""
    )
    return database.column(
        """DELETE FROM patients WHERE record_number IN (SELECT record_number FROM erasures)
        RETURNING record_number"""
    )


def _survivors(database: Database) -> dict[str, str]:
    """Each linked record's survivor. Where two laptops merged opposite ways, the earlier wins."""
    parents: dict[str, str] = {}

    def root(number: str) -> str:
        while (parent := parents.setdefault(number, number)) != number:
            number = parent
        return number

    for duplicate, kept in database.rows("SELECT duplicate, kept FROM links ORDER BY at, 1, 2"):
        parents[root(duplicate)] = root(kept)
    return {number: root(number) for number in parents}
