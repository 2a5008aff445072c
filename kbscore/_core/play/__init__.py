"""Playing turns: judging each action, carrying it out, and replaying a log."""
