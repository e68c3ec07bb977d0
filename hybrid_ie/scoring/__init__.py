"""Score predicted spans against gold ones.

counts = count_matches(gold, predicted)     # by document id
summarise(counts.values())                  # or any resample of them
"""

from hybrid_ie.scoring.matching import Counts, count_matches
from hybrid_ie.scoring.predictions import Predictions, read_predictions
from hybrid_ie.scoring.summary import Report, Scores, score, summarise

__all__ = ["Counts", "Predictions", "Report", "Scores", "count_matches", "read_predictions", "score", "summarise"]
