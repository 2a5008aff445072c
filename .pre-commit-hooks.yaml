- id: kbscore-validate
  name: kbscore validate
  description: Replay Kingdom Builder game files, and refuse one that breaks a rule.
  entry: kbscore validate
  args: [--]  # A file name may start with a dash.
  language: python
  # The files that `kbscore validate FOLDER` finds: YAML and JSON by their names, and none that it passes over.
  # That is all in `exclude`, so that it still holds when a project narrows the hook with `files`.
  types_or: [yaml, json]
  exclude: '(?i)(^|/)\.|\.schema\.json$|(^|/)roster\.\w+$|(?<!\.yaml)(?<!\.yml)(?<!\.json)$'
  # kbscore shares a large batch between cores by itself, and prints one summary.
  require_serial: true
