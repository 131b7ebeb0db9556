"""The computer players and Suggest. They see one seat's view and nothing else."""
