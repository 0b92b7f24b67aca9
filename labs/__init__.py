"""The course's Python: metrics, data, labs, questions and exercises."""
