"""A learner's own predictions: from a file to a table, to cases, to a report."""
