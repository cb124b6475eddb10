// Loaded into each thread, this ends every worker in the middle of its second batch, as WORKER_DEATH
// says, and leaves a file to show it.
const { isMainThread, parentPort } = process.getBuiltinModule('node:worker_threads')
const { writeFileSync } = process.getBuiltinModule('node:fs')

if (!isMainThread) {
  const post = parentPort.postMessage.bind(parentPort)
  let answers = 0
  parentPort.postMessage = (message) => {
    // The first answer says that it is ready.
    if (++answers < 3) return post(message)
    writeFileSync('died', '')
    if (process.env.WORKER_DEATH === 'exit') process.exit(1)
    setImmediate(() => {
      throw new Error('The worker has failed.')
    })
  }
}
