import { limits } from '../../core/limits.ts'
import type { FailureWords } from './failures-en.ts'

export const failuresVi: FailureWords = {
  flags: {
    'number-repaired': 'Một con số bị sót hoặc sai đã được khôi phục. Hãy xem nó đã đúng chỗ chưa.',
    'span-repaired':
      'Một liên kết hoặc đoạn mã bị sót đã được khôi phục. Hãy xem nó đã đúng chỗ chưa.',
    'too-short': 'Ngắn hơn hẳn câu gốc, có thể bị sót ý.',
    'too-long': 'Dài hơn hẳn câu gốc, có thể bị thêm ý.',
    repetition: 'Có từ bị lặp trong khi câu gốc không lặp.',
    untranslated: 'Có thể vẫn còn phần chưa được dịch.',
    'ambiguous-date': 'Không rõ là ngày/tháng hay tháng/ngày, nên được giữ như bản gốc.',
    'date-changed': 'Tháng hoặc thứ trong tuần có thể bị sai hoặc thiếu.',
    'low-confidence': 'Mô hình không chắc chắn về câu này.',
    'doubtful-scan': 'Chữ được nhận dạng từ ảnh nên có thể sai vài từ.',
    'does-not-fit': 'Bản dịch dài quá chỗ dành cho nó trên trang.',
  },
  failures: {
    'missing-file': 'Tệp không còn ở vị trí cũ.',
    unreadable: 'Không đọc được tệp. Hãy đóng chương trình đang mở tệp rồi thử lại.',
    unsupported: 'Ứng dụng chưa hỗ trợ loại tệp này.',
    empty: 'Tệp không có nội dung.',
    damaged: 'Tệp bị hỏng. Hãy lưu lại hoặc tải lại tệp.',
    encrypted: 'Tệp đã được mã hóa. Hãy lưu một bản không khóa rồi dịch bản đó.',
    'password-needed': 'Tệp này cần mật khẩu.',
    misnamed: 'Nội dung tệp không khớp với phần mở rộng. Hãy sửa lại đuôi tệp.',
    'old-format': 'Tệp thuộc định dạng Office cũ. Hãy lưu lại thành .docx, .xlsx hoặc .pptx.',
    'too-large': 'Tệp quá lớn. Hãy chia thành nhiều phần nhỏ hơn.',
    'no-text': 'Không tìm thấy chữ nào để dịch.',
    conflict: 'Trong tệp có thuật ngữ được dịch theo hai cách. Hãy chỉ giữ lại một cách.',
    exists: 'Tệp này đã có bản dịch.',
    unwritable:
      'Không lưu được tệp. Hãy đóng chương trình đang mở tệp đó, rồi kiểm tra quyền ghi và dung lượng trống của thư mục.',
    'missing-model': 'Không tìm thấy mô hình. Hãy kiểm tra tên, hoặc chọn mô hình khác.',
    'bad-model': 'Mô hình bị hỏng hoặc thiếu tệp. Hãy cài lại, hoặc chọn mô hình khác.',
    'unsupported-model': 'Ứng dụng không chạy được loại mô hình này.',
    'shipped-model': 'Mô hình này có sẵn trong ứng dụng nên không thể thêm hay gỡ.',
    'model-busy': 'Mô hình này đang được cài hoặc gỡ. Hãy chờ đến khi xong.',
    offline: 'Không kết nối được tới kho mô hình. Hãy kiểm tra mạng hoặc proxy rồi thử lại.',
    'not-on-hub': 'Kho mô hình không có mô hình nào mang tên này.',
    'hub-refused': 'Kho từ chối truy cập. Có thể tên sai, mô hình là riêng tư hoặc mạng chặn kho.',
    'hub-busy': 'Kho mô hình đang bận. Hãy thử lại sau; phần đã tải vẫn được giữ.',
    checksum: 'Tệp tải về bị lỗi nên đã bị xóa. Hãy thử lại.',
    'disk-full': 'Ổ đĩa không đủ chỗ trống. Hãy dọn bớt rồi thử lại.',
    device:
      'Mô hình không chạy được trên thiết bị đã chọn. Hãy xem lý do và chọn lại trong Cài đặt.',
    cancelled: 'Đã hủy dịch.',
    crashed: 'Bộ dịch liên tục bị dừng, có thể do thiếu bộ nhớ. Hãy đóng bớt chương trình khác.',
    bug: 'Ứng dụng gặp lỗi ngoài dự kiến. Chi tiết có trong tệp dich.log ở thư mục dữ liệu.',
    'empty-clipboard': 'Chưa có gì để dịch. Hãy sao chép một đoạn văn bản hoặc một ảnh trước.',
    'too-long': `Văn bản dài quá ${limits.clipboardCharacters.toLocaleString('vi')} ký tự. Hãy lưu thành tệp rồi dịch ở mục Tài liệu.`,
    'no-documents': 'Không có tệp nào thuộc loại dịch được.',
  },
  notices: {
    'settings-damaged': 'Tệp cài đặt bị hỏng nên mọi cài đặt đã trở về mặc định. Tệp cũ vẫn còn ở:',
    'history-damaged': 'Tệp lịch sử bị hỏng nên đã được tạo mới. Tệp cũ được giữ tại:',
    'history-newer':
      'Lịch sử thuộc phiên bản Dịch mới hơn nên được để nguyên. Hãy cập nhật để dùng:',
    'history-unavailable': 'Không đọc hoặc ghi được lịch sử. Hãy kiểm tra ổ đĩa và tệp này:',
    'aids-damaged':
      'Tệp chứa thuật ngữ và bộ nhớ dịch bị hỏng nên đã được tạo mới. Tệp cũ được giữ tại:',
    'aids-newer':
      'Thuật ngữ và bộ nhớ dịch thuộc phiên bản Dịch mới hơn nên được để nguyên. Hãy cập nhật để dùng:',
    'aids-unavailable':
      'Không đọc hoặc ghi được thuật ngữ và bộ nhớ dịch. Hãy kiểm tra ổ đĩa và tệp này:',
  },
}
