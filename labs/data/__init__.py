"""Held-out predictions, written by scripts/make_predictions.py and read by labs.predictions."""
