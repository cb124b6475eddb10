import { limits } from '../../core/limits.ts'
import type { FailureWords } from './failures-en.ts'

export const failuresVi: FailureWords = {
  flags: {
    'number-repaired': 'Một con số bị mất hoặc sai và đã được đưa lại. Hãy kiểm tra vị trí của nó.',
    'span-repaired':
      'Một liên kết, địa chỉ hoặc mã bị mất và đã được đưa lại. Hãy kiểm tra vị trí.',
    'too-short': 'Ngắn hơn hẳn câu gốc, có thể bị sót ý.',
    'too-long': 'Dài hơn hẳn câu gốc, có thể bị thêm ý.',
    repetition: 'Có từ bị lặp trong khi câu gốc không lặp.',
    untranslated: 'Có thể vẫn còn phần chưa được dịch.',
    'ambiguous-date': 'Không rõ ngày hay tháng đứng trước nên ngày tháng được giữ như bản gốc.',
    'low-confidence': 'Mô hình không chắc chắn về câu này.',
    'doubtful-scan': 'Chữ được nhận dạng từ ảnh nên có thể sai vài từ.',
    'does-not-fit': 'Bản dịch dài quá chỗ dành cho nó trên trang.',
  },
  failures: {
    'missing-file': 'Tệp không còn ở vị trí cũ.',
    unreadable: 'Không đọc được tệp. Hãy đóng chương trình đang mở tệp rồi thử lại.',
    unsupported: 'Dịch chưa hỗ trợ loại tệp này.',
    empty: 'Tệp không có nội dung.',
    damaged: 'Tệp bị hỏng. Hãy lưu lại hoặc tải lại tệp.',
    encrypted: 'Tệp đã được mã hóa. Hãy lưu một bản không khóa rồi dịch bản đó.',
    'password-needed': 'Tệp này cần mật khẩu.',
    misnamed: 'Nội dung tệp không khớp với phần mở rộng. Hãy sửa lại đuôi tệp.',
    'old-format': 'Tệp thuộc định dạng Office cũ. Hãy lưu lại thành .docx, .xlsx hoặc .pptx.',
    'too-large': 'Tệp quá lớn. Hãy chia thành nhiều phần nhỏ hơn.',
    'no-text': 'Không tìm thấy chữ nào để dịch.',
    exists: 'Tệp này đã có bản dịch.',
    unwritable: 'Không lưu được bản dịch. Hãy kiểm tra quyền ghi và dung lượng còn trống.',
    'missing-model': 'Không tìm thấy mô hình. Hãy chọn mô hình khác trong Cài đặt.',
    'bad-model': 'Không dùng được mô hình này. Hãy chọn mô hình khác trong Cài đặt.',
    device: 'Mô hình không chạy được trên thiết bị này.',
    cancelled: 'Đã hủy dịch.',
    crashed: 'Bộ dịch liên tục bị dừng, có thể do thiếu bộ nhớ. Hãy đóng bớt chương trình khác.',
    bug: 'Dịch gặp lỗi ngoài dự kiến. Chi tiết có trong tệp dich.log ở thư mục dữ liệu.',
    'empty-clipboard': 'Chưa có gì để dịch. Hãy sao chép một đoạn văn bản hoặc một ảnh trước.',
    'too-long': `Văn bản dài quá ${limits.clipboardCharacters.toLocaleString('vi')} ký tự. Hãy lưu thành tệp rồi dịch ở mục Tài liệu.`,
    'no-documents': 'Không có tệp nào thuộc loại dịch được.',
  },
  notices: {
    'settings-damaged': 'Tệp cài đặt bị hỏng nên mọi cài đặt đã trở về mặc định. Tệp cũ vẫn còn ở:',
    'history-damaged': 'Tệp lịch sử bị hỏng nên lịch sử được ghi lại từ đầu. Tệp cũ vẫn còn ở:',
    'history-newer': 'Lịch sử thuộc phiên bản mới hơn nên được giữ nguyên. Hãy cập nhật để dùng:',
    'history-unavailable': 'Không đọc hoặc ghi được lịch sử. Hãy kiểm tra ổ đĩa và tệp này:',
  },
}
