/** Everyday English with one fair translation each. The translations are model-written. */
export const selfTestSentences: readonly (readonly [english: string, vietnamese: string])[] = [
  [
    'My mother works at a hospital near our house.',
    'Mẹ tôi làm việc tại một bệnh viện gần nhà chúng tôi.',
  ],
  [
    'The meeting will start at nine tomorrow morning.',
    'Cuộc họp sẽ bắt đầu lúc chín giờ sáng mai.',
  ],
  ['How many students are there in your class?', 'Có bao nhiêu học sinh trong lớp của bạn?'],
  ['I have never seen such a beautiful city.', 'Tôi chưa bao giờ thấy một thành phố đẹp như vậy.'],
  ['Please send me the report before Friday.', 'Vui lòng gửi cho tôi bản báo cáo trước thứ Sáu.'],
  [
    'We need more time to solve this problem.',
    'Chúng tôi cần thêm thời gian để giải quyết vấn đề này.',
  ],
  ['The price of rice has risen this year.', 'Giá gạo đã tăng trong năm nay.'],
  [
    'She is learning English because she wants to study abroad.',
    'Cô ấy đang học tiếng Anh vì cô ấy muốn đi du học.',
  ],
  ['If it rains, the children will stay at home.', 'Nếu trời mưa, bọn trẻ sẽ ở nhà.'],
  [
    'The government is building a new bridge over the river.',
    'Chính phủ đang xây dựng một cây cầu mới qua sông.',
  ],
  ['Do not share your password with anyone.', 'Đừng chia sẻ mật khẩu của bạn với bất kỳ ai.'],
  [
    'Scientists have discovered a new species of fish.',
    'Các nhà khoa học đã phát hiện ra một loài cá mới.',
  ],
  ['He forgot his phone on the bus.', 'Anh ấy để quên điện thoại trên xe buýt.'],
  [
    'Our company has 250 employees in three countries.',
    'Công ty chúng tôi có 250 nhân viên ở ba quốc gia.',
  ],
  [
    'Climate change affects millions of farmers.',
    'Biến đổi khí hậu ảnh hưởng đến hàng triệu nông dân.',
  ],
  ['Thank you very much for your help.', 'Cảm ơn bạn rất nhiều vì sự giúp đỡ của bạn.'],
  ['The doctor told me to drink more water.', 'Bác sĩ bảo tôi uống nhiều nước hơn.'],
  [
    'This book changed the way I think about history.',
    'Cuốn sách này đã thay đổi cách tôi nghĩ về lịch sử.',
  ],
  ['Where can I buy a train ticket?', 'Tôi có thể mua vé tàu ở đâu?'],
  [
    'They did not understand why the machine had stopped.',
    'Họ không hiểu tại sao chiếc máy đã dừng lại.',
  ],
  [
    'Education is the most important thing for a child.',
    'Giáo dục là điều quan trọng nhất đối với một đứa trẻ.',
  ],
  ['You can save the file in another folder.', 'Bạn có thể lưu tệp vào một thư mục khác.'],
  [
    'My father was born in a small village in 1962.',
    'Cha tôi sinh ra ở một ngôi làng nhỏ vào năm 1962.',
  ],
  [
    'The results of the study will be published next month.',
    'Kết quả của nghiên cứu sẽ được công bố vào tháng tới.',
  ],
  ['I like coffee, but my wife prefers tea.', 'Tôi thích cà phê, nhưng vợ tôi thích trà hơn.'],
  ['Both sides must sign the contract.', 'Cả hai bên phải ký hợp đồng.'],
  [
    'Many young people move to big cities to find work.',
    'Nhiều người trẻ chuyển đến các thành phố lớn để tìm việc làm.',
  ],
  ['The library is closed on Sunday.', 'Thư viện đóng cửa vào Chủ nhật.'],
  ['What happened after you left the room?', 'Chuyện gì đã xảy ra sau khi bạn rời khỏi phòng?'],
  [
    'Technology helps us talk to friends all over the world.',
    'Công nghệ giúp chúng ta nói chuyện với bạn bè trên khắp thế giới.',
  ],
]
