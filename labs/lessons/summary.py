"""What the summary's tables and its mixed test compute with."""

from labs.metrics import Counts
from silseup.kit.markup import fraction, stack

# Only the lesson's text uses these.
__all__ = ["fraction", "stack"]

PARTS = ("불량", "정상")
DEFECTS = Counts(tp=14, fp=10, fn=4, tn=172)
ALL_PASSED = Counts(tp=0, fp=0, fn=DEFECTS.positives, tn=DEFECTS.negatives)
