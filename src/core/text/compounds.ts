/**
 * Common Vietnamese words of two syllables, and pairs that stand for one English word, as `của tôi`
 * does: each first syllable, and those that may follow it.
 */
const listed = `
  ai:đó gì:đó nào:đó đâu:đó của:mình,tôi,bạn,họ,nó,ông,bà,cô,anh
  an:ninh,toàn,ủi anh:hùng ánh:sáng áp:dụng,lực,suất âm:nhạc,thanh,mưu ẩm:thực ấn:tượng,bản,độ
  bác:sĩ,bỏ bài:hát,báo,viết,học,tập,toán bàn:phím,tay,chân bán:hàng,đảo bạn:bè
  bản:đồ,sao,quyền,chất,thân,ghi,dịch,năng ban:đầu,hành,đêm,ngày bao:gồm,giờ,nhiêu
  báo:cáo,chí,động,giá bảo:vệ,mật,hiểm,tồn,tàng,đảm,trì,hành bạo:lực bắt:đầu,buộc,chước
  bằng:chứng,cách bất:kỳ,cứ,ngờ,chấp bầu:cử,trời bây:giờ bề:mặt bên:trong,ngoài,dưới,trên,cạnh
  bền:vững bệnh:viện,nhân,tật bí:mật,ẩn biên:giới,tập,lai,bản biến:đổi,mất,thể
  biểu:đồ,tượng,hiện,thức,mẫu,cảm,diễn,tình bình:thường,luận,đẳng,tĩnh,minh bổ:sung,nhiệm
  bộ:phận,nhớ,phim,lạc,lọc,trưởng,não bối:cảnh,rối bồi:thường bởi:vì bức:ảnh,tranh,thư,xạ,tường
  cá:nhân,thể cách:mạng,thức cài:đặt cải:thiện,cách,tiến cam:kết cảm:thấy,giác,xúc,ơn,hứng,biến
  can:thiệp cạnh:tranh cảnh:báo,sát,quan cánh:đồng,cửa,tay cao:cấp,đẳng căn:bệnh,hộ,cứ căng:thẳng
  cân:bằng,nhắc cần:thiết cẩn:thận cấp:độ,phép cập:nhật câu:hỏi,chuyện cấu:trúc,hình chắc:chắn
  chăm:sóc,chỉ chẩn:đoán chấp:nhận,thuận chất:lượng,thải,lỏng châu:âu,á,phi,mỹ chế:độ,tạo,biến
  chênh:lệch chi:phí,tiết,tiêu,nhánh chỉ:số,định,trích,huy chia:sẻ chiến:tranh,lược,dịch,thắng,đấu
  chiều:cao,dài,rộng chính:phủ,sách,trị,thức,xác,quyền chỉnh:sửa cho:phép chú:ý,thích,giải
  chủ:đề,yếu,tịch,nghĩa,nhật chu:kỳ chuẩn:bị chúng:tôi,ta chuyên:gia,môn,nghiệp chuyến:bay,đi
  chuyển:đổi,động chữ:ký,cái chức:năng chứng:minh,khoán,nhận,chỉ chương:trình có:thể,lẽ,vẻ
  cố:gắng,định,vấn cổ:điển,đại,phiếu,đông,tích con:người,số,đường,trai,gái côn:trùng
  công:ty,việc,nghệ,cụ,nghiệp,cộng,bố,nhân,trình,thức,bằng,dân,chúa,suất,viên,nhận
  cộng:đồng,hòa,tác cơ:sở,bản,thể,hội,quan,chế,cấu cụ:thể cung:cấp,điện
  cuộc:sống,đời,họp,chiến,gọi,thi cuối:cùng,tuần cư:dân,trú cửa:hàng,sổ cực:kỳ danh:sách,mục,tiếng
  dân:số,chủ,tộc,cư dấu:hiệu,vết dễ:dàng di:chuyển,động,sản,cư,truyền dịch:vụ,bệnh
  diễn:ra,viên,đàn,đạt diện:tích diều:hâu dinh:dưỡng doanh:nghiệp,thu,số,nhân du:lịch,khách
  duy:nhất,trì dữ:liệu dự:án,đoán,kiến,báo,luật dường:như đa:dạng,số đại:học,diện,dương,dịch
  đàm:phán đảm:bảo đàn:ông đánh:giá,dấu đào:tạo đạo:đức,luật,diễn đáp:ứng,án đau:khổ,đớn
  đặc:biệt,điểm,trưng,tính đăng:ký,nhập,xuất đất:nước,đai đầu:tiên,tư,vào,ra đầy:đủ đe:dọa
  đề:xuất,nghị,cập đến:nỗi đi:bộ địa:chỉ,điểm,phương,lý,hình điện:thoại,tử,ảnh
  điều:kiện,khiển,chỉnh,trị,tra,khoản,hành định:dạng,nghĩa,kỳ,cư đo:lường đóng:góp đô:la,thị
  đồ:họa,thị,chơi độc:lập,đáo,giả,quyền,hại đối:tượng,tác,thủ,mặt,thoại,xử đôi:khi
  động:vật,cơ,lực,đất đồng:ý,thời,hồ,nghiệp,bộ,minh đột:nhiên đơn:giản,vị,hàng đường:dẫn,phố,sắt
  gần:đây,như ghi:chú,nhận,nhớ gia:đình,tăng,súc giá:trị,cả giả:định,thuyết,sử giai:đoạn
  giải:pháp,quyết,thích,thưởng,trí,phóng giảm:thiểu giám:đốc,sát giảng:dạy,viên
  giao:dịch,diện,tiếp,thông,thức giáo:dục,viên,sư giấc:mơ,ngủ giấy:phép,tờ giới:thiệu,hạn,tính
  giúp:đỡ hạ:tầng hài:lòng,hước hải:quân,quan hạn:chế,hán hàng:hóa,ngày,năm,tháng,đầu,không,xóm
  hành:động,vi,tinh,trình,khách,chính hạnh:phúc hạt:nhân hấp:dẫn,thụ hầu:hết,như hậu:quả hệ:thống
  hiện:tại,đại,nay,tượng,thực,diện hiển:thị hiệp:hội,ước,định hiểu:biết
  hiệu:quả,suất,ứng,lực,trưởng hình:ảnh,thức,thành,dạng,thái hóa:học,đơn,chất,thạch hòa:bình họa:sĩ
  hoàn:toàn,thành,hảo,cảnh,tất hoang:dã hoạt:động,hình học:sinh,tập,giả,bổng,viện hòn:đảo hỗ:trợ
  hồ:sơ hội:nghị,đồng,thảo hôm:nay,qua hôn:nhân hợp:đồng,tác,lý,pháp,lệ,chất huấn:luyện hủy:bỏ
  huy:hiệu,chương huyền:thoại hướng:dẫn hữu:ích,cơ hy:vọng,sinh kế:hoạch,toán
  kết:quả,nối,thúc,hợp,luận,hôn khả:năng khác:nhau,biệt khách:hàng,sạn khai:thác,báo khám:phá
  khán:giả khái:niệm khắc:phục,nghiệt khẳng:định khẩn:cấp khí:hậu,quyển,thải khía:cạnh khiếu:nại
  khiêu:vũ khó:khăn,chịu khoa:học khóa:học khoảng:cách,trống khoảnh:khắc khỏe:mạnh khôi:phục
  khối:lượng không:gian,khí khổng:lồ khởi:động,đầu khu:vực khuôn:mặt,khổ khủng:hoảng,bố,khiếp
  khuyến:khích,nghị,mãi kích:thước,hoạt,thích,cỡ kiểm:tra,soát,toán kiến:thức,trúc kim:loại,cương
  kinh:tế,doanh,nghiệm,ngạc kỳ:lạ,vọng,diệu,thi kỷ:lục,niệm,nguyên,luật kỹ:thuật,năng,sư
  ký:tự,hiệu,ức lạm:phát,dụng làm:việc lãi:suất lang:thang lãng:phí,mạn lãnh:đạo,thổ lao:động
  lặp:lại lắng:nghe lập:trình,luận,tức lây:lan,nhiễm lễ:hội lịch:sử,trình
  liên:kết,hệ,quan,lạc,tục,minh,bang linh:hoạt,hồn lĩnh:vực lo:lắng,ngại loại:bỏ,trừ
  lợi:ích,nhuận,thế luật:sư,pháp luôn:luôn lục:địa lực:lượng lựa:chọn lương:thực
  lưu:trữ,ý,giữ,lượng lý:do,thuyết,tưởng mã:hóa,nguồn màn:hình mạng:lưới mạnh:mẽ màu:sắc may:mắn
  máy:tính,bay,chủ,móc,ảnh,in mặc:dù,định mặt:trời,trăng,đất mật:khẩu,độ mâu:thuẫn mệt:mỏi
  miễn:phí,dịch minh:họa,bạch mô:hình,tả,phỏng môi:trường mong:muốn,đợi mở:rộng mục:đích,tiêu,lục
  mùa:xuân,hè,thu,đông mức:độ năng:lượng,lực,suất nâng:cao,cấp nền:tảng ngạc:nhiên ngăn:chặn,ngừa
  ngân:hàng,sách ngẫu:nhiên nghệ:thuật,sĩ nghề:nghiệp nghi:ngờ nghỉ:ngơi,hưu nghĩa:vụ
  nghiêm:trọng,túc,ngặt nghiên:cứu ngoại:giao,lệ,trừ ngôn:ngữ nguồn:gốc,lực nguy:hiểm,cơ
  nguyên:nhân,tắc,liệu,tử,tố ngữ:cảnh,pháp ngược:lại người:dùng,dân,lớn
  nhà:nước,máy,hàng,văn,thờ,bếp,thơ nhạc:sĩ,cụ nhanh:chóng,nhẹn nhạy:cảm
  nhân:viên,vật,tạo,loại,dân,sự,quyền nhấn:mạnh nhận:thức,xét,dạng nhập:khẩu,cư nhật:ký,bản
  nhẹ:nhàng nhiệm:vụ,kỳ nhiên:liệu nhiệt:độ,đới nhịp:điệu nhu:cầu niềm:tin,vui nỗ:lực nổi:tiếng,bật
  nội:dung,bộ nông:nghiệp,dân,thôn,trại nước:ngoài ô:nhiễm,tô ổn:định phá:hủy,sản,vỡ phạm:vi
  phản:ứng,hồi,đối,ánh pháp:luật,lý phát:triển,hiện,hành,minh,biểu,thải,sinh
  phân:tích,loại,phối,biệt,bố,chia,tử phần:mềm,cứng,trăm,lớn,tử,thưởng phê:duyệt,bình phiên:bản
  phong:cách,trào,phú phóng:viên,xạ phổ:biến phối:hợp phù:hợp,hiệu phụ:nữ,thuộc,huynh,lục,trách
  phục:vụ,hồi phức:tạp phương:pháp,tiện,trình,thức,án,tây quá:trình,khứ
  quan:trọng,hệ,tâm,điểm,sát,chức quản:lý,trị quảng:cáo,trường quân:đội,sự quần:áo,đảo,thể
  quốc:gia,tế,hội,phòng quy:định,tắc,trình,mô,hoạch quyết:định quyền:lực,lợi,hạn riêng:tư,biệt
  rõ:ràng rộng:rãi rủi:ro sa:mạc sản:phẩm,xuất,lượng sáng:tạo,kiến,chế sao:chép,lưu sắp:xếp
  sẵn:sàng sân:bay,khấu sâu:sắc sai:lầm sinh:viên,học,vật,sản,thái,sống,nhật so:sánh
  số:lượng,liệu,phận sở:hữu,thích suy:nghĩ,giảm,thoái sử:dụng sự:kiện,thật,nghiệp,cố sửa:đổi,chữa
  sức:khỏe,mạnh sưu:tập tác:động,giả,phẩm,dụng,vụ tai:nạn tài:liệu,khoản,chính,nguyên,sản,trợ,năng
  tại:sao tạm:thời tạp:chí tăng:trưởng,cường tâm:lý,trí,hồn tầm:nhìn tấn:công
  tập:trung,hợp,đoàn,tin tất:cả,nhiên tế:bào tham:gia,khảo,số,dự,chiếu thảm:họa thanh:toán,niên
  thành:phố,công,viên,phần,lập,tích,tựu thái:độ thảo:luận thay:đổi,thế thẩm:quyền thậm:chí
  thân:thiện thần:kinh,thoại,tiên thập:kỷ thất:bại,vọng,nghiệp thật:sự theo:dõi,đuổi thế:giới,kỷ,hệ
  thể:hiện,thao,loại,chất thí:nghiệm thị:trường,trấn thích:hợp,nghi thiên:nhiên,văn,tai
  thiết:kế,bị,lập,yếu thiệt:hại thiếu:niên thỉnh:thoảng thói:quen thoải:mái thỏa:thuận
  thông:tin,báo,minh,qua,số,điệp,thường thống:kê,nhất thời:gian,điểm,tiết,kỳ,đại,hạn,trang
  thu:nhập,thập,hút,hoạch thú:vị thủ:đô,tướng,tục,công thuận:lợi,tiện thuật:toán,ngữ thúc:đẩy
  thuộc:tính,địa thuyết:phục,trình thư:viện,mục,ký thử:nghiệm,thách thứ:tự thức:ăn
  thực:hiện,tế,sự,phẩm,vật,hành,thi thương:mại,hiệu thường:xuyên tích:cực,hợp tiềm:năng
  tiến:hành,bộ,hóa,trình,sĩ tiền:tệ,lương tiếp:tục,cận,theo,xúc,thị,nhận tiết:kiệm,lộ
  tiêu:chuẩn,đề,dùng,cực,thụ,chí tiểu:thuyết,bang tìm:kiếm,thấy,hiểu tin:tức,nhắn,tưởng,cậy
  tín:hiệu,dụng tình:trạng,huống,yêu,cảm,hình,nguyện tính:năng,toán,chất,cách tòa:án,nhà toán:học
  toàn:bộ,cầu,diện tổ:chức,tiên tốc:độ tối:đa,thiểu,ưu tội:phạm tôn:giáo,trọng tồn:tại
  tổn:thương,thất tổng:thống,hợp,cộng,quan,thể trả:lời trách:nhiệm trái:đất,tim,cây trải:nghiệm,qua
  trang:web,bị,trại,trí trạng:thái tranh:luận,cãi,chấp trao:đổi trẻ:em trí:tuệ,nhớ trích:dẫn
  triển:khai,lãm triết:học,lý triệu:chứng trình:bày,duyệt,độ,tự trò:chơi,chuyện trọng:lượng,tâm,lực
  trở:thành,lại,nên trợ:giúp,lý trung:tâm,bình,quốc,ương,học,thực truy:cập,vấn
  truyền:thống,thông,hình,thuyết trực:tiếp,tuyến trường:hợp,học trưởng:thành tuân:thủ
  tùy:chọn,chỉnh tuy:nhiên tuyên:bố tuyển:dụng tuyệt:vời,đối,chủng từ:chối,khóa,điển,bỏ
  tự:động,nhiên,do,tin,hào tư:vấn,duy,nhân,tưởng tương:lai,tự,tác,ứng,đối,đương,thích tưởng:tượng
  tỷ:lệ tỉ:lệ ung:thư ủng:hộ ủy:ban,quyền ứng:dụng,viên ước:tính,mơ ưu:tiên,điểm,đãi vai:trò
  văn:bản,hóa,phòng,học,minh vấn:đề vận:chuyển,động,hành,tải vật:liệu,lý,chất,thể vệ:sinh,tinh
  vi:phạm,khuẩn ví:dụ vị:trí việc:làm viện:trợ việt:nam vĩnh:viễn vô:cùng,hiệu vũ:khí,trụ
  vui:lòng,vẻ vương:quốc xã:hội xác:định,nhận,minh,thực,suất xảy:ra xây:dựng xem:xét xin:lỗi,chào
  xinh:đẹp xu:hướng xuất:hiện,bản,khẩu,sắc,phát xung:quanh,đột xử:lý y:tế,học,tá
  ý:tưởng,nghĩa,kiến,thức,định yêu:cầu,thích yếu:tố ảnh:hưởng`

const compounds = new Set(
  listed
    .trim()
    .split(/\s+/)
    .flatMap((entry) => {
      const [first, seconds] = entry.split(':') as [string, string]
      return seconds.split(',').map((second) => `${first} ${second}`)
    }),
)

/**
 * For each syllable, whether it makes one word with the next. Vietnamese writes a space inside its
 * words, where no mark, line or cue should end.
 */
export function joinsNext(syllables: readonly string[]): boolean[] {
  let joins = false
  return syllables.map((syllable, index) => {
    const next = syllables[index + 1]?.replace(/\p{P}+$/u, '') ?? ''
    return (joins = !joins && compounds.has(`${syllable} ${next}`.toLowerCase()))
  })
}
