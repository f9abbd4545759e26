packages:
  - packages/*
  - examples/*
  # Next.js is large, so its example installs it only when it is run.
  - "!examples/nextjs"
  - conformance
  - bench
  - scripts

allowBuilds:
  # pi brings it, and its script only prints advice.
  protobufjs: false

skills:
  dirs: []
