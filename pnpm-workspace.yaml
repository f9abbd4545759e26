packages:
  - packages/*
  - examples/*
  - conformance
  - bench
