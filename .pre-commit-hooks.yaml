# The hook `stet` names no stage: pre-commit 3.0 and 4 have no name for it in common.
- id: stet
  name: stet
  description: Stop a commit that brings a new typo. Needs stet on the PATH.
  entry: stet scan --pre-commit
  # So that a file's name is never taken for an option.
  args: [--]
  language: system
  types: [file]
  # pre-commit would skip a push whose files are all on a branch that is not checked out.
  always_run: true
  require_serial: true

- id: stet-message
  name: stet (commit message)
  description: Stop a commit whose message has a typo. Needs stet on the PATH.
  entry: stet scan
  args: ['--kind=misspelling,variant,custom', --message]
  language: system
  stages: [commit-msg]
