appId: org.gridcade.arcade
artifactName: gridcade-${version}-${os}-${arch}.${ext}
directories:
  buildResources: scripts/package
# Everything is bundled into out/, so no npm package is shipped or rebuilt.
files:
  - out
  - LICENSE
npmRebuild: false
extraResources:
  - { from: node_modules/@fontsource, to: font-licenses, filter: '*/LICENSE' }
electronLanguages: [en-US]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and their key would cost a keychain prompt.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: gridcade
    name: Gridcade replay
    mimeType: application/x-gridcade-replay
    role: Viewer

linux:
  # scripts/package/linux.js makes the tar.gz and the .deb of this folder.
  target: dir
  executableName: gridcade
  category: Game

win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file types only in an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target: dmg
  electronLanguages: [en]
  category: public.app-category.arcade-games
