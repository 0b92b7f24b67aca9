"""Held-out predictions, written by hooks/make_predictions.py and read by labs.predictions."""
