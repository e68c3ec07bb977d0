"""Choose which embeddings to concatenate: ACE (Wang et al., 2021), and the plain strategies that it should beat."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from hybrid_ie.training.bilstm.config import SearchConfig

Choice = tuple[bool, ...]  # for each candidate, whether it is used
_SUREST = 5.0  # a logit; past it, drawing a choice other than the last could take for ever


class Episode(NamedTuple):
    choice: Choice
    repeat: int  # how often this choice was tried before
    score: float  # dev F1, in points
    chances: list[float]  # the controller's, afterwards


class Controller:
    """Draws each candidate on its own, and learns by policy gradient."""

    def __init__(self, count: int, config: SearchConfig) -> None:
        self._config = config
        self._logits = np.zeros(count)
        self._best: dict[Choice, float] = {}

    @property
    def chances(self) -> np.ndarray:
        return 1 / (1 + np.exp(-self._logits))

    def draw(self, last: Choice, random: Random) -> Choice:
        """Never nothing, and never the last choice again."""
        while True:
            choice = tuple(random.random() < chance for chance in self.chances.tolist())
            if any(choice) and choice != last:
                return choice

    def rewards(self, choice: Choice, score: float) -> np.ndarray:
        """A gain over each earlier choice goes to the candidates that differ, and counts less the more of them do."""
        rewards = np.zeros(len(choice))
        for earlier, its_score in self._best.items():
            changed = np.not_equal(choice, earlier)
            rewards += (score - its_score) * self._config.discount ** (changed.sum() - 1) * changed
        return rewards

    def learn(self, choice: Choice, score: float) -> None:
        gradient = (np.array(choice) - self.chances) * self.rewards(choice, score)
        self._logits = (self._logits + self._config.learning_rate * gradient).clip(-_SUREST, _SUREST)
        self._best[choice] = max(score, self._best.get(choice, score))


def search(config: SearchConfig, count: int, seed: int, score: Callable[[Choice, int], float]) -> Iterator[Episode]:
    """The same scores give the same episodes, so a search resumes by running again on the scores that it kept."""
    controller, random = Controller(count, config), Random(seed)
    tried: list[Choice] = []
    for at in range(config.episodes):
        if config.strategy == "single":
            choice = tuple(candidate == at % count for candidate in range(count))
        elif config.strategy == "all" or not tried:
            choice = (True,) * count
        else:
            choice = controller.draw(tried[-1], random)
        repeat = tried.count(choice)
        points = score(choice, repeat)
        if config.strategy == "ace":
            controller.learn(choice, points)
        tried.append(choice)
        yield Episode(choice, repeat, points, controller.chances.round(3).tolist())
