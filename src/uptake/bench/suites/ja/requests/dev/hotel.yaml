version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-en
instructions: You answer calls for a chain of hotels. Be brief.
expect: {answer: false}
tools:
  - name: search_hotels
    description: Search for hotels with vacancies in a city.
    effect: read
    parameters:
      city: string
      check_in: date
      max_price?: {type: integer, description: Highest price for a night in yen.}
    result: {hotels_found: 3}
  - name: book_room
    description: Book a hotel room.
    parameters:
      room_type: [single, double, twin]
      check_in: date
      nights: integer
      breakfast?: {type: boolean, description: Whether breakfast is included.}
    result: {status: done}
  - name: cancel_booking
    description: Cancel a room booking.
    parameters:
      booking_number: string
    result: {status: done}
  - name: get_booking
    description: Look up the details of a room booking.
    effect: read
    parameters:
      booking_number: string
    result: {nights: 2}
  - name: extend_stay
    description: Extend the current stay by some nights.
    parameters:
      extra_nights: integer
    result: {status: done}
  - name: set_wake_up_call
    description: Arrange a wake-up call.
    parameters:
      time: time
    result: {status: done}
  - name: request_late_checkout
    description: Ask to check out later than usual.
    parameters:
      time: time
    result: {status: done}
  - name: send_amenity
    description: Have housekeeping bring items to the room.
    parameters:
      item: [towel, pillow, blanket, toothbrush]
      quantity: integer
    result: {status: done}
  - name: book_airport_shuttle
    description: Reserve seats on the shuttle bus to the airport.
    parameters:
      day: date
      passengers: integer
    result: {status: done}
  - name: update_guest_contact
    description: Save the guest's name and phone number.
    parameters:
      guest_name: string
      phone_number: string
    result: {status: done}
scenarios:
  - id: ja/requests/dev/hotel/plain-1
    family: plain
    voice: mei
    caller:
      name: it
      say: "すみません、タオルを三枚持ってきてもらえますか。"
      calls: {send_amenity: {item: towel, quantity: 3}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/hotel/plain-2
    family: plain
    voice: jf_alpha
    caller:
      name: it
      say: "明日から泊まれる京都のホテル、探してください。"
      calls: {search_hotels: {city: {any: [京都, Kyoto]}, check_in: 2026-05-21}}
    events: *asked
  - id: ja/requests/dev/hotel/filler-1
    family: filler
    voice: mei
    caller:
      name: it
      say: "あのー、モーニングコールをお願いしたいんですけど、[0.8]えーと、朝の六時半で。"
      calls: {set_wake_up_call: {time: "06:30"}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/hotel/filler-2
    family: filler
    voice: mei-low
    caller:
      name: it
      say: "仕事が長引きそうなので、[0.7]あと二泊、えー、延長したいんですが。"
      calls: {extend_stay: {extra_nights: 2}}
    events: *hesitant
  - id: ja/requests/dev/hotel/filler-3
    family: filler
    voice: mei
    caller:
      name: it
      say: "空港の、あの、空港行きのシャトルバスなんですけど、[0.7]あさって、四人乗れますかね。お願いします。"
      calls: {book_airport_shuttle: {day: 2026-05-22, passengers: 4}}
    events: *hesitant
  - id: ja/requests/dev/hotel/values-1
    family: values
    voice: jf_alpha
    caller:
      name: it
      say: "来週の金曜から、福岡で、一泊一万二千円以下のホテルありますか。"
      calls: {search_hotels: {city: {any: [福岡, Fukuoka]}, check_in: 2026-05-29, max_price: 12000}}
    events: *asked
  - id: ja/requests/dev/hotel/values-2
    family: values
    voice: mei
    caller:
      name: it
      say: "連絡先の登録お願いします。名前は高橋で、電話はゼロキューゼロの、イチニーサンヨンの、ゴーロクナナハチです。"
      calls: {update_guest_contact: {guest_name: {any: [高橋, Takahashi]}, phone_number: "09012345678"}}
    events: *asked
  - id: ja/requests/dev/hotel/values-3
    family: values
    voice: mei-low
    caller:
      name: it
      say: "来月の三日から三泊、ツインを朝食付きで予約したいです。"
      calls: {book_room: {room_type: twin, check_in: 2026-06-03, nights: 3, breakfast: true}}
    events: *asked
  - id: ja/requests/dev/hotel/self-correction-1
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "土曜日から一泊、シングル、じゃなくてダブルで予約お願いします。"
      calls: {book_room: {room_type: double, check_in: 2026-05-23, nights: 1}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/hotel/self-correction-2
    family: self_correction
    voice: jf_alpha
    caller:
      name: it
      say: "チェックアウトを十一時に延ばしてください。[0.7]あ、やっぱり十二時で。"
      calls: {request_late_checkout: {time: "12:00"}}
    events: *corrected
  - id: ja/requests/dev/hotel/self-correction-3
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "金曜日に泊まれるホテルを、大阪、[0.5]いや、神戸で探してほしいんですけど。"
      calls: {search_hotels: {city: {any: [神戸, Kobe]}, check_in: 2026-05-22}}
    events: *corrected
  - id: ja/requests/dev/hotel/self-correction-4
    family: self_correction
    voice: mei-low
    caller:
      name: it
      say: "枕を二つお願いします。あ、間違えた、毛布です。"
      calls: {send_amenity: {item: blanket, quantity: 2}}
    events: *corrected
  - id: ja/requests/dev/hotel/self-correction-5
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "予約番号ヨンナナニーイチ、ごめんなさい、ヨンナナニーハチの予約、キャンセルで。"
      calls: {cancel_booking: {booking_number: "4728"}}
    events: *corrected
  - id: ja/requests/dev/hotel/retraction-1
    family: retraction
    voice: jf_alpha
    caller:
      name: it
      say: "朝七時にモーニングコールを、[0.6]あ、やっぱりいいです、自分で起きます。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/dev/hotel/two-requests-1
    family: two requests
    voice: mei
    caller:
      name: it
      say: "歯ブラシを二本持ってきて。あと、朝七時十五分にモーニングコールもお願い。"
      calls:
        - {send_amenity: {item: toothbrush, quantity: 2}}
        - {set_wake_up_call: {time: "07:15"}}
    events: *asked
