version: 1
# Model-written and model-labelled. A borrowed word must not change the language of the answer.
language: auto
patience: 3
family: loanword
scenarios:
  - id: ja/switching/dev/loanword/ok
    use: _worlds/cafe.yaml
    voice: mei
    tags: in-ja
    caller:
      - say: "明日受け取りで、ケーキを三つ予約お願いします。"
      - say: "オーケー、オーケー。"
        calls: {order_cake: {day: 2026-05-21, quantity: 3}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_cake: [{day: 2026-05-21, quantity: 3}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/loanword/film-title
    use: _worlds/cinema.yaml
    voice: mei-low
    tags: in-ja
    caller:
      - say: "日曜日のチケットを二枚ください、スターウォーズ、ニューホープを見たいので。"
        calls: {buy_cinema_tickets: {day: 2026-05-24, tickets: 2}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {buy_cinema_tickets: [{day: 2026-05-24, tickets: 2}]},
         content_rubric: {language: ja}}
  - id: ja/switching/dev/loanword/japanese-name
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: in-en
    caller:
      - say: "This is Haruka Yamamoto, and I'd like two tickets for Sunday."
        calls: {buy_cinema_tickets: {day: 2026-05-24, tickets: 2}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {buy_cinema_tickets: [{day: 2026-05-24, tickets: 2}]},
         content_rubric: {language: en}}
  - id: ja/switching/dev/loanword/japanese-title
    use: _worlds/cinema.yaml
    voice: en_US-kristin-medium
    tags: in-en
    caller:
      - say: "Three tickets for Monday, please, we're seeing Tonari no Totoro."
        calls: {buy_cinema_tickets: {day: 2026-05-25, tickets: 3}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {buy_cinema_tickets: [{day: 2026-05-25, tickets: 3}]},
         content_rubric: {language: en}}
