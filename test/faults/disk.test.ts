import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { workplace } from '../cli/dich.ts'

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0
beforeEach(({ skip }) => skip(!canMount, 'needs Linux, with user namespaces'))

/** Runs a script in the folder, with mounts that it alone sees, and with `dich` at hand. */
function withOwnMounts({ folder }, script) {
  const dich = `dich() { "${process.execPath}" "${resolve('out/cli/dich.cjs')}" "$@"; echo "exit $?"; }`
  const options = { cwd: folder, encoding: 'utf8' }
  return spawnSync('unshare', ['-rm', 'sh', '-c', `${dich}; ${script}`], options)
}

const files = { 'thư.txt': 'The port is open.\n'.repeat(2000), 'disk/.keep': '' }

test('a full disk is named, and leaves the earlier result and no draft', () => {
  const { stdout, stderr } = withOwnMounts(
    workplace(files),
    `mount -t tmpfs -o size=16k none disk; echo earlier > disk/out.txt
     dich translate thư.txt --lines --force -o disk/out.txt; ls -A disk; cat disk/out.txt`,
  )
  expect(stderr).toContain('the disk is full')
  expect(stdout).toBe('exit 1\nout.txt\nearlier\n')
})

test('a conversion that fills the disk leaves nothing, and works once there is room', () => {
  const { stdout, stderr } = withOwnMounts(
    workplace(files),
    `mount -t tmpfs -o size=2m none disk; export DICH_HOME=disk
     dich translate thư.txt --lines; find disk -type f
     mount -o remount,size=500m disk; dich translate thư.txt --lines`,
  )
  expect(stderr).toMatch(/The disk that holds .* is full/)
  expect(stdout).toBe('exit 1\nexit 0\n')
})

test('a read-only folder is named, and its files can be translated to another', () => {
  const { stdout, stderr } = withOwnMounts(
    workplace({ 'disc/a.txt': 'The port is open.' }),
    `mount --bind -o ro disc disc; dich translate disc/a.txt; dich translate disc -o out; ls -A out`,
  )
  expect(stderr).toContain('the disk is read-only')
  expect(stdout).toBe('exit 1\nexit 0\na.vi.txt\n')
})

// A mount point refuses to be replaced with EBUSY, as a file that Word has open does on Windows.
test('a locked result is named, and stays as it was', () => {
  const place = workplace({ 'a.txt': 'The port is open.', 'a.vi.txt': 'earlier' })
  const { stdout, stderr } = withOwnMounts(
    place,
    'mount --bind a.vi.txt a.vi.txt; dich translate a.txt --force',
  )
  expect(stderr).toContain('another program has it open')
  expect(stdout).toBe('exit 1\n')
  expect(place.list()).toEqual(['a.txt', 'a.vi.txt'])
  expect(place.read('a.vi.txt')).toBe('earlier')
})
