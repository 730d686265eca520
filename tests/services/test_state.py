from models.piece_kinds import SERVER
from models.pieces import POOL
from models.state import State


def pool(name):
    return POOL.piece(SERVER, name)


def test_a_run_of_changes_copies_a_shelf_once():
    state = State()
    state.set(pool("first"), 1)
    shelf = state.shelves[POOL.name, SERVER]
    for number in range(10):
        state.set(pool(f"p{number}"), state.get(POOL, SERVER, "first"))
    assert state.shelves[POOL.name, SERVER] is shelf


def test_a_shelf_that_has_been_handed_out_never_changes():
    state = State()
    state.set(pool("a"), 1)
    seen = state.all(POOL)
    state.set(pool("b"), 2)
    fork = state.fork()
    state.set(pool("a"), None)
    fork.set(pool("c"), 3)
    assert (seen, state.all(POOL), fork.all(POOL)) == ({"a": 1}, {"b": 2}, {"a": 1, "b": 2, "c": 3})
