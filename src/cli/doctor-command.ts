import type { Command } from 'commander'
import type { DoctorFlags } from './flags.ts'

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('Show the devices and versions, which device is used, and why not the others.')
    .option('--model <id|folder>', 'the model to ask about (default: see "dich models")')
    .option('--retry', 'forget earlier trials, and try the devices again')
    .option('--get-cuda', "download ONNX Runtime's CUDA support, for NVIDIA GPUs on Linux")
    .option('--json', 'print the report as JSON')
    .action(async (flags: DoctorFlags) => (await import('./doctor.ts')).doctor(flags))
}
