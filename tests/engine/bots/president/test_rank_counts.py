from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bots.president import rank_counts


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.integers(0, 8), min_size=14, max_size=14).filter(any), st.integers(1, 12))
def test_rank_counts_behave_as_a_list_of_counts(sizes, least):
    def packed(counts):
        return sum(rank_counts.of_rank(rank, size) for rank, size in enumerate(counts))

    cards, ranks = packed(sizes), [rank for rank, size in enumerate(sizes) if size]
    assert [rank_counts.held(cards, rank) for rank in range(14)] == sizes
    assert rank_counts.count(cards) == sum(sizes)
    assert (rank_counts.weakest(cards), rank_counts.strongest(cards)) == (ranks[0], ranks[-1])
    assert rank_counts.ranks_with(cards, least) == packed(size >= least for size in sizes)
    assert rank_counts.from_rank(cards, 5) == packed([0] * 5 + sizes[5:])
    assert rank_counts.below_rank(cards, 5) == packed(sizes[:5])
    assert rank_counts.flipped(cards) == packed([*sizes[12::-1], sizes[13]])
