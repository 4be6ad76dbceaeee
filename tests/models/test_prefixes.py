from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen.models.prefixes import pack


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), max_size=20), st.integers(6, 20))
def test_each_prompt_sees_exactly_itself(prompts, length):
    seen = {}
    for row in pack(dict(enumerate(prompts)), length):
        for key, end in row.ends.items():
            seen[key] = row.tokens[row.sees[end]].tolist()
            assert row.positions[row.sees[end]].tolist() == list(range(len(prompts[key])))
    assert seen == dict(enumerate(prompts))


def test_a_shared_beginning_is_stored_once():
    assert len(list(pack({n: [7] * 10 + [n] for n in range(6)}, 16))) == 1
