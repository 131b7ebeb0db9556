"""Reviewing a hand: one seat's costliest mistakes, judged only by what it could see."""
