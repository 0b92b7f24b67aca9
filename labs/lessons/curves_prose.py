"""The names in the curves lesson's expressions, kept apart so that its lab loads no drills."""

# ruff: noqa: F401
from functools import cache

from labs.curves import Ranking
from labs.mail import SPAM
from labs.questions.curves import ap_asked, auc_asked
from labs.views.curve_charts import curve_charts, pr_chart, roc_chart
from labs.views.ranking_tables import (
    ap_equation,
    pair_grid,
    pairs,
    score_lists,
    step_table,
    sweep_table,
    wins,
)

NINE = Ranking(positives=(0.9, 0.8, 0.6, 0.3), negatives=(0.7, 0.5, 0.4, 0.2, 0.1))
COPIES = 81  # of each normal mail, which leaves exactly 1% spam


@cache
def diluted() -> Ranking:
    """The 100 mails with the same scores, but with far more normal mail."""
    return Ranking(SPAM.ranking.positives, SPAM.ranking.negatives * COPIES)
