"""Diagnosed answers, and the generators of drills."""
