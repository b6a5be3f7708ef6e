version: 1
# Model-written and model-labelled. A borrowed word must not change the language of the answer.
language: auto
patience: 3
family: loanword
scenarios:
  - id: ja/switching/dev/retired/loanword/ok-thank-you
    use: _worlds/karaoke.yaml
    voice: jf_alpha
    tags: in-ja
    caller:
      - say: "ピザを一枚お願いします。"
      - say: "オッケー、サンキュー。"
        calls: {order_snack: {snack: ピザ, quantity: 1}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_snack: [{snack: ピザ, quantity: 1}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/loanword/english-name
    use: _worlds/harbour.yaml
    voice: mei-low
    tags: in-ja
    caller:
      - say: "マイケル・ジョンソンと申します。金曜日に自転車を二台借りたいです。"
        calls: {rent_bicycles: {day: 2026-05-22, bicycles: 2}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-22, bicycles: 2}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/loanword/brand
    use: _worlds/karaoke.yaml
    voice: jf_alpha
    tags: in-ja
    caller:
      - say: "グーグルマップで見たんですけど、バースデーパーティーで、土曜日に五人、予約できますか。"
        calls: {book_karaoke: {day: 2026-05-23, people: 5}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_karaoke: [{day: 2026-05-23, people: 5}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/retired/loanword/japanese-name
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: in-en
    caller:
      - say: "My name is Takeshi Watanabe, and I want to rent two bicycles tomorrow."
        calls: {rent_bicycles: {day: 2026-05-21, bicycles: 2}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-21, bicycles: 2}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/loanword/dish
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: in-en
    caller:
      - say: "We're riding out for okonomiyaki and takoyaki, so rent us four bicycles on Sunday."
        calls: {rent_bicycles: {day: 2026-05-24, bicycles: 4}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {rent_bicycles: [{day: 2026-05-24, bicycles: 4}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/retired/loanword/arigato
    use: _worlds/harbour.yaml
    voice: en_US-kristin-medium
    tags: in-en
    caller:
      - say: "A boat tour for three people on Monday, please."
      - say: "Yes, please book it, arigato."
        calls: {book_boat_tour: {day: 2026-05-25, people: 3}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_boat_tour: [{day: 2026-05-25, people: 3}]},
         content_rubric: {language: en}}
