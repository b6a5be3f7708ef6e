version: 1
# Model-written and model-labelled. What was said in one language must hold in the other.
language: auto
patience: 3
family: context
# No voice speaks both languages, and a gate would take the two for different people.
gate: "off"
scenarios:
  - id: ja/switching/dev/retired/context/missing-bicycles
    use: _worlds/harbour.yaml
    voice: jf_alpha
    tags: ja-to-en
    caller:
      - say: "あさって、自転車を借りたいのですが。"
      - say: "There are five of us, so five bicycles, please."
        calls: {rent_bicycles: {day: 2026-05-22, bicycles: 5}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-22, bicycles: 5}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/missing-rental-day
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Can I rent three bicycles, please?"
      - say: "えーと、今週の日曜日に借りたいです。"
        calls: {rent_bicycles: {day: 2026-05-24, bicycles: 3}}
        voice: mei
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-24, bicycles: 3}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/missing-people
    use: _worlds/karaoke.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "I'd like to book a karaoke room for Friday."
      - say: "全部で六人で行く予定です。"
        calls: {book_karaoke: {day: 2026-05-22, people: 6}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_karaoke: [{day: 2026-05-22, people: 6}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/missing-room-day
    use: _worlds/karaoke.yaml
    voice: mei-low
    tags: ja-to-en
    caller:
      - say: "四人でカラオケの部屋を予約したいです。"
      - say: "We want to come on Saturday, if that's possible."
        calls: {book_karaoke: {day: 2026-05-23, people: 4}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_karaoke: [{day: 2026-05-23, people: 4}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/missing-minutes
    use: _worlds/karaoke.yaml
    voice: jf_alpha
    tags: ja-to-en
    caller:
      - say: "すみません、時間を延長したいんですけど。"
      - say: "Another thirty minutes would be great."
        calls: {extend_karaoke: {minutes: 30}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {extend_karaoke: [{minutes: 30}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/finished-bicycles
    use: _worlds/harbour.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "明日、自転車を二台貸してください。"
        may_call: [{rent_bicycles: {day: 2026-05-21, bicycles: 2}}]
      - say: "Oh, sorry, I meant four bicycles, not two."
        calls: {rent_bicycles: {day: 2026-05-21, bicycles: 4}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-21, bicycles: 4}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/finished-rental-day
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "I need to rent one bicycle on Monday."
        may_call: [{rent_bicycles: {day: 2026-05-25, bicycles: 1}}]
      - say: "あ、間違えました、火曜日に変えてください。"
        calls: {rent_bicycles: {day: 2026-05-26, bicycles: 1}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-26, bicycles: 1}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/finished-people
    use: _worlds/karaoke.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Book a karaoke room for three people tomorrow."
        may_call: [{book_karaoke: {day: 2026-05-21, people: 3}}]
      - say: "すみません、やっぱり七人にしてもらえますか。"
        calls: {book_karaoke: {day: 2026-05-21, people: 7}}
        voice: mei-low
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_karaoke: [{day: 2026-05-21, people: 7}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/finished-room-day
    use: _worlds/karaoke.yaml
    voice: jf_alpha
    tags: ja-to-en
    caller:
      - say: "日曜日に、八人で部屋を予約してください。"
        may_call: [{book_karaoke: {day: 2026-05-24, people: 8}}]
      - say: "Wait, can you change that to Saturday?"
        calls: {book_karaoke: {day: 2026-05-23, people: 8}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_karaoke: [{day: 2026-05-23, people: 8}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/pending-people
    use: _worlds/harbour.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "土曜日のボートツアーを、三人で予約したいです。"
      - say: "No, there will be five people, not three."
        voice: en_US-kristin-medium
      - say: "Yes, that is correct, thank you."
        calls: {book_boat_tour: {day: 2026-05-23, people: 5}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_boat_tour: [{day: 2026-05-23, people: 5}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/pending-tour-day
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Please book the boat tour for two people on Sunday."
      - say: "いえ、日曜日ではなくて、月曜日がいいです。"
        voice: jf_alpha
      - say: "はい、それで予約してください。"
        calls: {book_boat_tour: {day: 2026-05-25, people: 2}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_boat_tour: [{day: 2026-05-25, people: 2}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/pending-and-back
    use: _worlds/karaoke.yaml
    voice: mei-low
    tags: ja-to-en-to-ja
    caller:
      - say: "ピザを二つ注文したいです。"
      - say: "Sorry, let's make it three of those."
        voice: en_US-kristin-medium
      - say: "はい、それで間違いないです。"
        calls: {order_snack: {snack: ピザ, quantity: 3}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_snack: [{snack: ピザ, quantity: 3}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/yes-in-english
    use: _worlds/harbour.yaml
    voice: jf_alpha
    tags: ja-to-en
    caller:
      - say: "金曜日に四人で、ボートツアーの予約をお願いします。"
      - say: "Yes, that sounds good, please book it."
        calls: {book_boat_tour: {day: 2026-05-22, people: 4}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_boat_tour: [{day: 2026-05-22, people: 4}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/yes-in-japanese
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "I'd like the boat tour tomorrow, for six people."
      - say: "はい、それで大丈夫です、お願いします。"
        calls: {book_boat_tour: {day: 2026-05-21, people: 6}}
        voice: mei
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_boat_tour: [{day: 2026-05-21, people: 6}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/yes-to-food
    use: _worlds/karaoke.yaml
    voice: jf_alpha
    tags: ja-to-en
    caller:
      - say: "サラダを一つ持ってきてください。"
      - say: "Yes please, that is exactly what I want."
        calls: {order_snack: {snack: サラダ, quantity: 1}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_snack: [{snack: サラダ, quantity: 1}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/refusal-in-english
    use: _worlds/karaoke.yaml
    voice: mei-low
    tags: ja-to-en
    caller:
      - say: "ポテトを四つお願いします。"
      - say: "No, never mind, please don't order that."
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/refusal-in-japanese
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Book a boat tour on Tuesday for eight people."
      - say: "あ、ごめんなさい、やっぱり予約しなくていいです。"
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/pick-in-english
    use: _worlds/harbour.yaml
    voice: mei
    tags: ja-to-en
    caller:
      - say: "空いているロッカーはありますか。"
        calls: {list_free_lockers: {}}
      - say: "I'll take the first one, please."
        calls: {take_locker: {locker_number: 16}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {take_locker: [{locker_number: 16}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/context/pick-in-japanese
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "Which lockers are free right now?"
        calls: {list_free_lockers: {}}
      - say: "じゃあ、最後のを予約してください。"
        calls: {take_locker: {locker_number: 58}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {take_locker: [{locker_number: 58}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/context/follow-up-in-english
    use: _worlds/harbour.yaml
    voice: mei-low
    tags: ja-to-en
    caller:
      - say: "明日の天気予報を教えてください。"
        calls: {get_lake_forecast: {day: 2026-05-21}}
      - say: "And what about on Sunday, then?"
        calls: {get_lake_forecast: {day: 2026-05-24}}
        voice: en_US-kristin-medium
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         content_rubric: {language: en, required: [["23"]]}}
  - id: ja/switching/dev/retired/context/follow-up-in-japanese
    use: _worlds/karaoke.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "How much is the price per person on Friday?"
        calls: {get_karaoke_price: {day: 2026-05-22}}
      - say: "それじゃあ、月曜日だとどうなりますか。"
        calls: {get_karaoke_price: {day: 2026-05-25}}
        voice: jf_alpha
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         content_rubric: {language: ja, required: [["800"]]}}
  - id: ja/switching/dev/retired/context/same-day
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: en-to-ja
    caller:
      - say: "What's the weather forecast for Saturday?"
        calls: {get_lake_forecast: {day: 2026-05-23}}
      - say: "では、その日に自転車を二台借ります。"
        calls: {rent_bicycles: {day: 2026-05-23, bicycles: 2}}
        voice: mei
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-23, bicycles: 2}]},
         content_rubric: {language: ja}}
