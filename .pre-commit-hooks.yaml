- id: kbscore-validate
  name: kbscore validate
  description: Replay Kingdom Builder game files, and refuse one that breaks a rule.
  entry: kbscore validate
  language: python
  # Every YAML or JSON file that is not hidden, as `kbscore validate FOLDER` finds them. Narrow it with `files`.
  types_or: [yaml, json]
  exclude: '(^|/)\.'
  # kbscore shares a large batch between cores by itself, and prints one summary.
  require_serial: true
