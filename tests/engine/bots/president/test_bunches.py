from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bots.president import bunches


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.integers(0, 4), min_size=13, max_size=13).filter(any), st.integers(1, 4))
def test_a_bunch_behaves_as_a_list_of_counts(sizes, least):
    def packed(counts):
        return sum(bunches.bunch(rank, size) for rank, size in enumerate(counts))

    cards, ranks = packed(sizes), [rank for rank, size in enumerate(sizes) if size]
    assert [bunches.held(cards, rank) for rank in range(13)] == sizes
    assert bunches.count(cards) == sum(sizes)
    assert (bunches.weakest(cards), bunches.strongest(cards)) == (ranks[0], ranks[-1])
    assert bunches.ranks_with(cards, least) == packed(size >= least for size in sizes)
    assert bunches.from_rank(cards, 5) == packed([0] * 5 + sizes[5:])
    assert bunches.flipped(cards) == packed(sizes[::-1])
