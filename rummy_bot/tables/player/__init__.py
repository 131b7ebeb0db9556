"""What one player sees, and what their input means."""
