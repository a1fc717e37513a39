- id: stet
  name: stet
  description: Check the staged lines for typos. Needs stet on the PATH.
  entry: stet scan --staged
  language: system
  pass_filenames: false
  stages: [pre-commit]
