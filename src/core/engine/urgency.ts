/** The urgent calls in progress, to which all other decoding gives way between its steps. */
export class Urgency {
  /** Their number, where other threads can see it. */
  readonly count = new Int32Array(new SharedArrayBuffer(4))
  private readonly calls = new Set<Promise<void>>()

  async during(call: Promise<void>): Promise<void> {
    this.calls.add(call)
    this.publish()
    await call.finally(() => {
      this.calls.delete(call)
      this.publish()
    })
  }

  async giveWay(): Promise<void> {
    while (this.calls.size > 0) await Promise.allSettled(this.calls)
  }

  private publish(): void {
    Atomics.store(this.count, 0, this.calls.size)
    Atomics.notify(this.count, 0)
  }
}

/** Gives way from another thread, which sleeps and so leaves its core. */
export function sleepWhileUrgent(count: Int32Array): void {
  for (let calls; (calls = Atomics.load(count, 0)) > 0;) Atomics.wait(count, 0, calls)
}
