"""What tiles do. Each kind of effect is a class, and a set may define further kinds in its own folder."""
