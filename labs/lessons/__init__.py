"""One module for each lesson: its lab, and the names that its text computes with."""
