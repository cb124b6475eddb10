export const english = [
  'The children walked home after the rain had stopped.',
  'Nobody knew why the old bridge was closed.',
  'She asked me to bring the report to the meeting.',
  'We should think carefully before we sell the house.',
  'The river rises quickly at the end of summer.',
  'He has never seen the sea, although he lives near it.',
  'Most of the farmers here grow rice and keep a few ducks.',
  'If the train is late, I will call you from the station.',
  'The doctor said that the wound would heal within a week.',
  'They built the school with money that the village had saved.',
  'A strange noise woke the neighbours long before dawn.',
  'Our teacher often tells stories about the war.',
]

export const vietnamese = [
  'Bọn trẻ đi bộ về nhà sau khi mưa tạnh.',
  'Không ai biết vì sao cây cầu cũ bị đóng.',
  'Cô ấy nhờ tôi mang báo cáo đến cuộc họp.',
  'Chúng ta nên nghĩ kỹ trước khi bán nhà.',
  'Nước sông lên nhanh vào cuối mùa hè.',
  'Anh ấy chưa bao giờ thấy biển, dù sống gần đó.',
  'Hầu hết nông dân ở đây trồng lúa và nuôi vài con vịt.',
  'Nếu tàu trễ, tôi sẽ gọi cho bạn từ nhà ga.',
  'Bác sĩ nói vết thương sẽ lành trong vòng một tuần.',
  'Họ xây trường bằng tiền mà cả làng đã dành dụm.',
  'Một tiếng động lạ đánh thức hàng xóm từ lâu trước bình minh.',
  'Thầy giáo của chúng tôi thường kể chuyện về chiến tranh.',
]
