import type { Configuration } from 'electron-builder'
import { writeFile } from 'node:fs/promises'
import { extensions, installerScript, mimeTypes } from './open-with.ts'
import { contents, visualCppRuntime } from './package-contents.ts'

const name = 'Dịch'
const installerScriptPath = 'out/open-with.nsh'

export default {
  ...contents,
  appId: 'app.dich.Dich',
  // Folders and programs are named in ASCII. What the user reads has its accent.
  productName: 'Dich',
  artifactName: 'dich-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release' },
  icon: 'build/icon.png',
  publish: null,
  electronLanguages: ['en-US', 'en', 'vi'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
  },

  win: { target: 'nsis', extraResources: visualCppRuntime() },
  beforePack: () => writeFile(installerScriptPath, installerScript),
  nsis: { include: installerScriptPath, shortcutName: name, uninstallDisplayName: name },

  mac: {
    target: 'dmg',
    category: 'public.app-category.productivity',
    // Without a certificate it is signed ad hoc, as Apple silicon runs nothing unsigned.
    ...(!process.env.CSC_LINK && { identity: '-' }),
    extendInfo: { CFBundleDisplayName: name },
    fileAssociations: {
      ext: extensions,
      name: 'Document',
      role: 'Viewer',
      rank: 'Alternate',
    },
  },

  linux: {
    // A deb is built on request, since it must name a home page and a maintainer.
    target: 'AppImage',
    // `dich` is the command line.
    executableName: 'dich-app',
    // Wayland grants the hotkey by the desktop entry's name, which package.json gives.
    syncDesktopName: true,
    category: 'Office',
    mimeTypes,
    desktop: {
      entry: { Name: name, 'Comment[vi]': 'Dịch tiếng Anh sang tiếng Việt, không cần mạng' },
    },
  },
  deb: { recommends: ['libappindicator3-1', 'libvulkan1'] },
  // The default turns the sandbox off, even where it would work.
  appImage: { executableArgs: [] },
} satisfies Configuration
