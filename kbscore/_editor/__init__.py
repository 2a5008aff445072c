"""The page, the calls that it makes, and its two hosts: a local server, and a static site. The page holds no rules."""
