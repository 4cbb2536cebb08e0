packages:
  - apps/*
  - packages/*

saveExact: true

# Nothing may run a build script or download a binary at install time.
allowBuilds: {}
