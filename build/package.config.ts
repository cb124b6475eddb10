import type { Configuration } from 'electron-builder'
import { formats } from '../src/core/formats/registry.ts'
import { contents, visualCppRuntime } from './package-contents.ts'

const name = 'Dịch'
const office = 'application/vnd.openxmlformats-officedocument'
const openDocument = 'application/vnd.oasis.opendocument'

/** Linux knows a file by its type, and not by its extension. */
const mimeTypes = [
  ...['plain', 'html', 'markdown', 'vtt', 'x-ssa'].map((type) => `text/${type}`),
  ...['xhtml+xml', 'epub+zip', 'x-subrip', 'pdf'].map((type) => `application/${type}`),
  `${office}.wordprocessingml.document`,
  `${office}.presentationml.presentation`,
  `${office}.spreadsheetml.sheet`,
  ...['text', 'presentation', 'spreadsheet'].map((type) => `${openDocument}.${type}`),
  'image/png',
  'image/jpeg',
]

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
  // The builder's own `fileAssociations` would make Dịch the default program for every document.
  nsis: { include: 'build/open-with.nsh', shortcutName: name, uninstallDisplayName: name },

  mac: {
    target: 'dmg',
    category: 'public.app-category.productivity',
    // Without a certificate it is signed ad hoc, as Apple silicon runs nothing unsigned.
    ...(!process.env.CSC_LINK && { identity: '-' }),
    extendInfo: { CFBundleDisplayName: name },
    fileAssociations: {
      ext: Object.keys(formats),
      name: 'Document',
      role: 'Viewer',
      rank: 'Alternate',
    },
  },

  linux: {
    target: ['AppImage', 'deb'],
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
} satisfies Configuration
