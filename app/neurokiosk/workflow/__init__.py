"""Whole jobs that both the window and the command line call."""
