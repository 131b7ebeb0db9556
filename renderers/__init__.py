"""Scenes in, PNG bytes out: all that knows Pillow."""
