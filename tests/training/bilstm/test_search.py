from random import Random
from statistics import mean

import pytest

from hybrid_ie.training.bilstm.config import SearchConfig
from hybrid_ie.training.bilstm.search import Controller, search

WORTH = (3, 2, 1, 1, -1, -1, -2, -3)


def episodes(strategy, seed=0, count=30):
    noise = Random(-seed - 1)

    def score(choice, repeat):
        return 70 + sum(worth for worth, used in zip(WORTH, choice, strict=True) if used) + noise.gauss(0, 0.3)

    return list(search(SearchConfig(strategy=strategy, episodes=count), len(WORTH), seed, score))


def test_the_reward_takes_in_every_earlier_choice_at_its_best():
    controller = Controller(3, SearchConfig())
    for choice, score in [((True, True, True), 80), ((True, False, False), 74), ((True, False, False), 70)]:
        controller.learn(choice, score)
    # One away from the first, and three from the second.
    assert controller.rewards((False, True, True), 82).tolist() == [2 + 8 / 4, 8 / 4, 8 / 4]


def test_ace_finds_better_choices_than_random_search_where_there_are_some():
    best = {
        strategy: mean(max(episode.score for episode in episodes(strategy, seed)) for seed in range(20))
        for strategy in ("ace", "random")
    }
    assert best["ace"] > best["random"] + 0.5


@pytest.mark.parametrize("strategy", ["ace", "random"])
def test_a_search_starts_with_all_and_never_draws_nothing_or_the_last_again(strategy):
    choices = [episode.choice for episode in episodes(strategy, count=300)]
    assert all(choices[0]) and all(map(any, choices))
    assert all(map(tuple.__ne__, choices, choices[1:]))


def test_the_plain_strategies_spend_the_same_episodes():
    assert [(all(episode.choice), episode.repeat) for episode in episodes("all", count=2)] == [(True, 0), (True, 1)]
    alone = [(sum(e.choice), e.choice.index(True), e.repeat) for e in episodes("single", count=9)]
    assert alone == [(1, at % 8, at // 8) for at in range(9)]
    assert {chance for episode in episodes("random") for chance in episode.chances} == {0.5}
