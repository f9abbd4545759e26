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

overrides:
  # PDF.js draws with it in Node. We only read text, in the browser.
  "pdfjs-dist>@napi-rs/canvas": "-"

skills:
  dirs: []
