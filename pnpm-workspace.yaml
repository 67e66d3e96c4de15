packages:
  - apps/*
  - packages/*
verifyDepsBeforeRun: install
engineStrict: true
updateNotifier: false
allowBuilds:
  esbuild: false
  unrs-resolver: false
  "@parcel/watcher": false
