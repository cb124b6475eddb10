import { devicesEn } from './devices-en.ts'

const update = 'Hãy thử cập nhật trình điều khiển đồ họa.'

export const devicesVi: typeof devicesEn = {
  title: 'Thiết bị',
  choice: 'Dịch bằng',
  choiceNote: '“Tự động” chọn thiết bị nhanh nhất mà vẫn cho kết quả đúng.',
  names: { ...devicesEn.names, auto: 'Tự động' },
  inUse: 'Đang dùng',
  trial: (milliseconds) => `Chạy thử mất ${milliseconds.toLocaleString('vi')} ms.`,
  computer: 'Máy này',
  gpu: (name, driver) => `${name}, trình điều khiển ${driver}`,
  retry: 'Kiểm tra lại',
  getCuda: 'Tải về',
  gettingCuda: 'Đang tải…',
  cudaFailed: 'Không tải được gói hỗ trợ CUDA. Hãy kiểm tra mạng và dung lượng đĩa còn trống.',
  trying: (device) => `Đang chạy thử ${device}, chỉ một lần cho mô hình này…`,
  events: {
    'passed-over': (device) => `Không dùng ${device}.`,
    'smaller-batches': (device) => `${device} tiếp tục chạy với ít câu hơn mỗi lượt.`,
    'moved-to-cpu': (device) => `CPU đã dịch tiếp thay ${device}, không mất nội dung nào.`,
  },
  reasons: {
    'other-system': 'Không dành cho hệ thống này.',
    'no-gpu': 'Không tìm thấy card đồ họa phù hợp.',
    'not-downloaded': 'Cần tải một gói từ NuGet của Microsoft và cài CUDA 13 của NVIDIA.',
    'missing-libraries':
      'Hãy cài trình điều khiển NVIDIA và CUDA 13, thêm cuDNN 9 nếu dùng LSTM. Còn thiếu:',
    'no-adapter':
      'Chưa có trình điều khiển đồ họa hỗ trợ. Hãy cài thêm, kèm Vulkan nếu dùng Linux.',
    'wrong-output': `Thiết bị cho kết quả sai. ${update}`,
    'out-of-memory': 'Card đồ họa hết bộ nhớ.',
    crashed: `Thiết bị dừng đột ngột. ${update}`,
    failed: `Thiết bị gặp lỗi. ${update}`,
    slower: 'Có thiết bị khác nhanh hơn.',
    'not-needed': 'Mô hình này chạy trên CPU đã đủ nhanh.',
    'not-chosen': 'Bạn đã chọn thiết bị khác.',
  },
}
