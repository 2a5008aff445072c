"""Many games taken together: who is who, when each was played, and the tables and the page of a season."""
