"""How the panel does on a phone: its height, and the taps that a turn takes."""
