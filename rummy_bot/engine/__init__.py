"""The rules. Everything here is immutable, and seats and melds count from 0."""
