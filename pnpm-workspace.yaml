packages:
  - packages/*
  - examples/*
  - conformance
  - bench
  - scripts

skills:
  dirs: []
