"""The search for a regrouped table that takes some more cards."""
