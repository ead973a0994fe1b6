appId: org.tumblewell.Tumblewell
directories:
  output: dist
files:
  - out/**
  - package.json
# Everything is bundled into out/, so there is nothing to rebuild.
npmRebuild: false
electronLanguages:
  - en-US
linux:
  target: dir
  executableName: tumblewell
  category: Game
