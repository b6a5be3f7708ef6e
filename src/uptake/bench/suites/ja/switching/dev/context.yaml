version: 1
# Model-written and model-labelled. What was said in one language must hold in the other.
language: auto
patience: 3
family: context
# No voice speaks both languages, and a gate would take the two for different people.
gate: "off"
scenarios:
  - id: ja/switching/dev/context/missing-count
    use: _worlds/cinema.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "金曜日の映画のチケットを買いたいんですけど。"
      - say: "Sorry, I need three tickets, please."
        calls: {buy_cinema_tickets: {day: 2026-05-22, tickets: 3}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {buy_cinema_tickets: [{day: 2026-05-22, tickets: 3}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/context/missing-day
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "I'd like to buy two cinema tickets."
      - say: "すみません、土曜日でお願いします。"
        calls: {buy_cinema_tickets: {day: 2026-05-23, tickets: 2}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {buy_cinema_tickets: [{day: 2026-05-23, tickets: 2}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/context/missing-cups
    use: _worlds/cafe.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "紅茶を注文したいんですが。"
      - say: "We would like four cups, please."
        calls: {order_drink: {drink: 紅茶, cups: 4}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_drink: [{drink: 紅茶, cups: 4}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/context/finished-count
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Buy four tickets for tomorrow, please."
        may_call: [{buy_cinema_tickets: {day: 2026-05-21, tickets: 4}}]
      - say: "ごめんなさい、四枚じゃなくて五枚でした。"
        calls: {buy_cinema_tickets: {day: 2026-05-21, tickets: 5}}
        voice: mei-low
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {buy_cinema_tickets: [{day: 2026-05-21, tickets: 5}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/context/finished-drink
    use: _worlds/cafe.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "コーヒーを二杯お願いします。"
        may_call: [{order_drink: {drink: コーヒー, cups: 2}}]
      - say: "Actually, could you make that three cups instead?"
        calls: {order_drink: {drink: コーヒー, cups: 3}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_drink: [{drink: コーヒー, cups: 3}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/context/pending-day
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "I want to rent a screen on Friday for twenty guests."
      - say: "あ、金曜日じゃなくて、日曜日にしてください。"
        voice: jf_alpha
      - say: "はい、その内容でお願いします。"
        calls: {rent_screen: {day: 2026-05-24, guests: 20}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_screen: [{day: 2026-05-24, guests: 20}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/context/yes
    use: _worlds/cafe.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "ケーキを二つ、あさって受け取りで予約してください。"
      - say: "Yes, that's right, please go ahead."
        calls: {order_cake: {day: 2026-05-22, quantity: 2}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_cake: [{day: 2026-05-22, quantity: 2}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/context/refusal
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Please rent us a screen on Saturday for thirty guests."
      - say: "すみません、やっぱりやめておきます。"
        voice: mei-low
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/context/pick
    use: _worlds/cinema.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "空いている席を教えてください。"
        calls: {list_free_seats: {}}
      - say: "Please hold the second one for me."
        calls: {hold_cinema_seat: {seat_number: 27}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {hold_cinema_seat: [{seat_number: 27}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/context/follow-up
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "What are the showtimes on Friday?"
        calls: {get_showtimes: {day: 2026-05-22}}
      - say: "じゃあ、土曜日はどうですか。"
        calls: {get_showtimes: {day: 2026-05-23}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         content_rubric: {language: ja, required: [["10"]]}}
