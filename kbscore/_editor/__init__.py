"""`kbscore edit`: a local server for one file, and its page. The page holds no rules."""
