"""What any long-running program needs. Nothing here knows of rummy."""
