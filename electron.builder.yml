# Used only with `--config electron.builder.yml`; without the flag, electron-builder ignores it silently.
appId: org.holotable.app
productName: Holotable
directories:
  output: dist
# The window's code is all bundled. The dependencies in package.json serve the command line alone.
files:
  - out/**
  - '!node_modules/**'
npmRebuild: false
linux:
  target: AppImage
  category: Game
win:
  target: nsis
mac:
  target: dmg
  category: public.app-category.board-games
  entitlements: electron/shell/entitlements.plist
  entitlementsInherit: electron/shell/entitlements.plist
  extendInfo:
    NSCameraUsageDescription: Holotable looks at your play mat to find the ships. / Holotable sucht die Schiffe auf deiner Spielmatte.
